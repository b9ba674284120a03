import { defineConfig } from 'vite';
import { markdown } from './markdown-plugin.ts';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [markdown],
  worker: { format: 'es' },
  // Addresses are relative to the page's <base>.
  base: './',
  // The largest chunk is the detector of encodings, which loads only when a file is opened.
  // Inlined fonts would need a looser Content-Security-Policy.
  build: { outDir: '../dist/client', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1300 },
});
