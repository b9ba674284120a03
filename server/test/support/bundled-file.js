// Stands in for `server/src/platform/bundled-file.ts` when a test runs the server's sources in its own process.
import { resolve } from 'node:path';

export const bundledFile = (name) => resolve('dist/server', name);
