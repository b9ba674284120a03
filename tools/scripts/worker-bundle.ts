import type { BuildOptions } from 'esbuild';
import { OLDEST_BROWSERS } from '../../client/oldest-browsers';

// Built separately from the page, because a service worker needs a fixed URL and no imports.
export const workerBundle = {
  entryPoints: ['client/worker/sw.ts'],
  outdir: 'dist/client',
  bundle: true,
  minify: true,
  target: OLDEST_BROWSERS,
} satisfies BuildOptions;
