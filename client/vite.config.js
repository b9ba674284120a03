import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  // Addresses are relative to the page's <base>.
  base: './',
  // Inlined fonts would need a looser Content-Security-Policy.
  build: { outDir: '../dist/client', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
});
