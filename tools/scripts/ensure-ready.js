// Lets `npm start` and `npm test` work on a fresh clone, and after a pull. Needs nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { BUILD_STAMP, sourceFingerprint } from './fingerprint.js';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);
const packagesIn = (lockFile) => JSON.parse(read(lockFile) ?? '{}').packages ?? {};

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function run(why, command) {
  console.log(why);
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (!isInstalled()) run('Installing packages…', 'npm ci --include=dev --no-audit --no-fund');
if (read(BUILD_STAMP) !== sourceFingerprint()) run('Building…', 'node tools/scripts/build.js');
