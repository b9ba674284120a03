// npm runs the benchmark from the root of the repository.
import { resolve } from 'node:path';

export const CLI = resolve('dist/server/cli.js');
export const BUILT = resolve('tools/bench/node_modules/.cache');
export const PROBE = resolve(BUILT, 'probe.mjs');

export const peerScript = (name: string): string => resolve(BUILT, `${name}.cjs`);
