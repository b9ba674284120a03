import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../../server/test/support/server';
import { writeOfflineList } from '../../../tools/scripts/offline-list';

/** Runs in a page or a worker: makes its random numbers the same in every run. */
export function seedRandomness() {
  let state = 7;
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) bytes[index] = state = (state * 48271) % 2147483647;
    return bytes;
  };
}

/** Runs in a worker: shortens its timers, so that bots move without their usual pause. */
function hurry() {
  const start = setTimeout;
  self.setTimeout = (run, milliseconds) => start(run, milliseconds / 100);
}

const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

/** Copies the built client with seeded workers. Each version renames every script, as a real upgrade may. */
export async function copyOfSite(version) {
  const folder = temporaryFolder();
  cpSync('dist/client', folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const assets = join(folder, 'assets');
  const renamed = (text) =>
    text.replace(/(-[\w-]{8})\.js\b/g, (all, hash) => (names.has(hash) ? `${hash}.${version}.js` : all));
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const names = new Set(scripts.map((name) => name.slice(-12, -3)));
  for (const name of scripts) {
    const prelude = name.startsWith('worker-') ? `(${seedRandomness})();(${hurry})();` : '';
    rewrite(join(assets, name), (code) => prelude + renamed(code));
    renameSync(join(assets, name), join(assets, renamed(name)));
  }
  rewrite(join(folder, 'index.html'), renamed);
  rmSync(join(folder, 'offline.json'));
  await writeOfflineList(folder);
  return folder;
}
