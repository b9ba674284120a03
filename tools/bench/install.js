// The benchmark's packages stay out of the normal install, so `npm run bench` fetches them. Needs nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function packagesIn(lockFile) {
  const path = join(import.meta.dirname, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isInstalled = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);

if (!isInstalled) {
  console.log('Installing the benchmark’s packages…');
  const { status } = spawnSync('npm ci --no-audit --no-fund', {
    cwd: import.meta.dirname,
    stdio: 'inherit',
    shell: true,
  });
  process.exit(status ?? 1);
}
