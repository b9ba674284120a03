import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const BUILD_STAMP = 'dist/.fingerprint';

const SOURCES = [
  'package.json',
  'tools/scripts/build.ts',
  'tools/scripts/compress-assets.ts',
  'tools/scripts/server-bundle.ts',
  'tools/scripts/worker-bundle.ts',
  'shared/src',
  'server/src',
  'client/src',
  'client/worker',
  'client/public',
  'client/index.html',
  'client/vite.config.ts',
  'client/markdown-plugin.ts',
  'client/oldest-browsers.ts',
  'docs/rules',
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** A hash of the build's input files. Modification times would not work, because a checkout changes them. */
export function sourceFingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesAt)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}
