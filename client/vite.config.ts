import { defineConfig } from 'vite';
import { markdown } from './markdown-plugin.ts';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [markdown],
  worker: { format: 'es' },
  // Addresses are relative to the page's <base>.
  base: './',
  // Inlined fonts would need a looser Content-Security-Policy.
  build: { outDir: '../dist/client', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
});
