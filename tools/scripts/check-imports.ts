// Fails on an import that runs against the layers, or in a circle. Imports of types count too.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import ts from 'typescript';
import { importFault, packageFault } from './layers';

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler };

const inRepository = (path: string): string => relative('.', path).replaceAll('\\', '/');
const sources = ['shared', 'server', 'client']
  .flatMap((name) => ts.sys.readDirectory(`${name}/src`, ['.ts', '.tsx']))
  .map(inRepository);

const faults: string[] = [];
const importsOf = new Map<string, string[]>();

for (const file of sources) {
  const imports: string[] = [];
  for (const { fileName: name } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
    const found = ts.resolveModuleName(name, resolve(file), RESOLUTION, ts.sys).resolvedModule;
    const target = sources.find((source) => found && source === inRepository(found.resolvedFileName));
    const fault = target ? importFault(file, target) : packageFault(file, name);
    if (fault) faults.push(`${file} imports ${name}, but ${fault}.`);
    if (target) imports.push(target);
  }
  importsOf.set(file, imports);
}

const cleared = new Set<string>();

function findCircles(file: string, trail: readonly string[]): void {
  if (trail.includes(file)) {
    faults.push(`A circle: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}`);
  } else if (!cleared.has(file)) {
    for (const next of importsOf.get(file) ?? []) findCircles(next, [...trail, file]);
    cleared.add(file);
  }
}

for (const file of sources) findCircles(file, []);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
