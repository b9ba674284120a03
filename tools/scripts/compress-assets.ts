import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

/** Browsers ask for Brotli only over HTTPS, so gzip is needed too. */
export async function compressAssets(folder: string): Promise<void> {
  const compress = async (name: string) => {
    const path = join(folder, name);
    const content = await readFile(path);
    const [brotli, gzipped] = await Promise.all([
      promisify(brotliCompress)(content),
      promisify(gzip)(content, { level: 9 }),
    ]);
    await Promise.all([writeFile(`${path}.br`, brotli), writeFile(`${path}.gz`, gzipped)]);
  };
  await Promise.all((await readdir(folder)).filter((name) => /\.(js|css)$/.test(name)).map(compress));
}
