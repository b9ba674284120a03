// Compiles the driver and the peers with our rules as the server is compiled. A loader would slow the rules down.
import { build } from 'esbuild';
import { serverBundle } from '../scripts/server-bundle.js';
import { BUILT } from './support/paths.js';

const common = {
  outdir: BUILT,
  bundle: true,
  platform: 'node',
  target: serverBundle.target,
  alias: serverBundle.alias,
};

await build({
  ...common,
  entryPoints: ['tools/bench/main.js'],
  format: 'esm',
  outExtension: { '.js': '.mjs' },
  banner: serverBundle.banner,
  external: ['libsql', 'msgpackr', 'ws'],
});
// Node can only `require` boardgame.io's entry points.
await build({
  ...common,
  entryPoints: ['tools/bench/peers/*.js'],
  outExtension: { '.js': '.cjs' },
  external: ['boardgame.io', 'immer', 'msgpackr', 'ws'],
});
