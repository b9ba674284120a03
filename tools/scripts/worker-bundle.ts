import type { BuildOptions } from 'esbuild';

// Apart from the page's build, since a service worker needs one fixed address and no imports.
export const workerBundle = {
  entryPoints: ['client/worker/sw.ts'],
  outdir: 'dist/client',
  bundle: true,
  minify: true,
  target: 'es2022',
} satisfies BuildOptions;
