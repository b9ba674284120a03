// npm runs the benchmark from the root of the repository.
import { resolve } from 'node:path';

export const CLI = resolve('dist/server/cli.js');
export const PROBE = resolve('tools/bench/support/probe.js');
export const BUILT = resolve('tools/bench/node_modules/.cache');

export const peerScript = (name) => resolve(BUILT, `${name}.cjs`);
