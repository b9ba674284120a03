// npm runs the benchmark from the root of the repository.
import { resolve } from 'node:path';

export const CLI = resolve('dist/server/cli.js');
export const PROBE = resolve('bench/support/probe.js');
export const BUILT = resolve('bench/node_modules/.cache');

export const peerScript = (name) => resolve(BUILT, `${name}.cjs`);
