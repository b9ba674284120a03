import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

/** Done once, this can afford the highest levels. Browsers ask for Brotli only over HTTPS, so gzip is needed too. */
export async function compressAssets(folder: string): Promise<void> {
  const compress = async (path: string) => {
    const content = await readFile(path);
    await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
    await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  };
  await Promise.all(
    (await readdir(folder))
      .filter((name) => /\.(js|css)$/.test(name))
      .map((name) => compress(join(folder, name))),
  );
}
