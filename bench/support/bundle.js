import { join } from 'node:path';
import { build } from 'esbuild';
import { serverBundle } from '../../scripts/server-bundle.js';

const BENCH = join(import.meta.dirname, '..');

/** Compiles a peer with our rules as our own server is compiled, so that no loader slows it. Gives the script. */
export async function bundlePeer(name) {
  const outfile = join(BENCH, 'node_modules/.cache', `${name}.cjs`);
  await build({
    entryPoints: [join(BENCH, 'peers', `${name}.js`)],
    outfile,
    bundle: true,
    platform: 'node',
    target: serverBundle.target,
    alias: serverBundle.alias,
    external: ['boardgame.io', 'immer', 'msgpackr', 'ws'],
  });
  return outfile;
}
