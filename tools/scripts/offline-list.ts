// Lists the files that the service worker caches for offline play.
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const NOT_COPIED = /^(index\.html|sw\.js|assets|previews)$|\.(br|gz)$/;

export async function writeOfflineList(folder: string): Promise<void> {
  const assets = (await readdir(join(folder, 'assets'))).map((name) => `assets/${name}`);
  const files = [...(await readdir(folder)), ...assets].filter((file) => !NOT_COPIED.test(file)).sort();
  const page = await readFile(join(folder, 'index.html'), 'utf8');
  const hash = createHash('sha256').update(page);
  for (const file of files) hash.update(file).update(await readFile(join(folder, file)));
  const list = {
    version: hash.digest('hex').slice(0, 16),
    entry: /assets\/[^"]+\.js/.exec(page)?.[0],
    files,
  };
  await writeFile(join(folder, 'offline.json'), JSON.stringify(list));
}
