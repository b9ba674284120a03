import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { gzipAsync as zopfli } from '@gfx/zopfli';

/** Large, and never between a link and the first move. */
const SELDOM_LOADED = /^(daily|decode|worker|es|zh|browserAll)-/;
/** Zopfli's gzip is 4% smaller than zlib's, and much slower to make, so only the large scripts of a match get it. */
const LARGE_BYTES = 30_000;

/** Browsers ask for Brotli only over HTTPS, so gzip is needed too. */
export async function compressAssets(folder: string): Promise<void> {
  const compress = async (name: string) => {
    const path = join(folder, name);
    const content = await readFile(path);
    const [brotli, gzipped] = await Promise.all([
      promisify(brotliCompress)(content),
      SELDOM_LOADED.test(name) || content.length < LARGE_BYTES
        ? promisify(gzip)(content, { level: 9 })
        : zopfli(content, { numiterations: 1 }),
    ]);
    await Promise.all([writeFile(`${path}.br`, brotli), writeFile(`${path}.gz`, gzipped)]);
  };
  await Promise.all((await readdir(folder)).filter((name) => /\.(js|css)$/.test(name)).map(compress));
}
