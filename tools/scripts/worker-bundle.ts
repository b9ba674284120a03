import type { BuildOptions } from 'esbuild';
import { OLDEST_BROWSERS } from '../../client/oldest-browsers';

// Apart from the page's build, since a service worker needs one fixed address and no imports.
export const workerBundle = {
  entryPoints: ['client/worker/sw.ts'],
  outdir: 'dist/client',
  bundle: true,
  minify: true,
  target: OLDEST_BROWSERS,
} satisfies BuildOptions;
