// Fails on an import that breaks the layers in `layers.ts`, or on a cycle of files or features. Type imports count too.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import ts from 'typescript';
import { circlesIn, folderOf, importProblem, packageProblem } from './layers';

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler };

const inRepository = (path: string): string => relative('.', path).replaceAll('\\', '/');
const sources = ['shared', 'server', 'client']
  .flatMap((name) => ts.sys.readDirectory(`${name}/src`, ['.ts', '.tsx']))
  .map(inRepository);

const problems: string[] = [];
const fileImports = new Map<string, Set<string>>();
const folderImports = new Map<string, Set<string>>();

function addEdge(edges: Map<string, Set<string>>, from: string, to: string): void {
  if (from !== to) edges.set(from, (edges.get(from) ?? new Set<string>()).add(to));
}

function folderName(file: string): string {
  const { workspace, name } = folderOf(file);
  return `${workspace}/${name}`;
}

for (const file of sources) {
  for (const { fileName: name } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
    const found = ts.resolveModuleName(name, resolve(file), RESOLUTION, ts.sys).resolvedModule;
    const target = sources.find((source) => found && source === inRepository(found.resolvedFileName));
    const problem = target ? importProblem(file, target) : packageProblem(file, name);
    if (problem) problems.push(`${file} imports ${name}, but ${problem}.`);
    if (!target) continue;
    addEdge(fileImports, file, target);
    addEdge(folderImports, folderName(file), folderName(target));
  }
}

for (const circle of [...circlesIn(fileImports), ...circlesIn(folderImports)])
  problems.push(`A circle: ${circle.join(' → ')}`);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
