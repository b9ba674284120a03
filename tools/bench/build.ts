// Bundles the benchmark and the comparison servers the same way as our server. A runtime loader would slow the rules.
import { build, type BuildOptions } from 'esbuild';
import { serverBundle } from '../scripts/server-bundle';
import { BUILT } from './support/paths';

const common: BuildOptions = {
  outdir: BUILT,
  bundle: true,
  platform: 'node',
  target: serverBundle.target,
  alias: serverBundle.alias,
};

await build({
  ...common,
  entryPoints: ['tools/bench/main.ts'],
  format: 'esm',
  outExtension: { '.js': '.mjs' },
  banner: serverBundle.banner,
  external: ['libsql', 'msgpackr', 'ws'],
});
await build({
  ...common,
  entryPoints: ['tools/bench/support/probe.ts'],
  format: 'esm',
  outExtension: { '.js': '.mjs' },
});
// Node can only `require` boardgame.io's entry points.
await build({
  ...common,
  entryPoints: ['tools/bench/peers/*.ts'],
  outExtension: { '.js': '.cjs' },
  external: ['boardgame.io', 'immer', 'msgpackr', 'ws'],
});
