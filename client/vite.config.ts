import hasPseudo from 'css-has-pseudo';
import { defineConfig } from 'vite';
import { markdown } from './markdown-plugin.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

/**
 * Left alone, the bundler makes a chunk of each set of modules that two pages share, and a match then needs 80
 * requests. Each group here takes the modules that it matches, and what they import, unless an earlier group has.
 */
const CHUNKS = [
  { name: 'index', tags: ['$initial' as const] },
  { name: 'covers', test: /art\/cover\.ts|es-toolkit/ },
  { name: 'colyseus', test: /node_modules\/colyseus\.js\// },
  { name: 'engine', test: /shared\/src\/(engine|geometry)\/|\/json-map|\/map-chooser/ },
  { name: 'match', test: /features\/match\/match-page/ },
  // With its imports, this group would take every part of Pixi, since they all come through one index.
  {
    name: 'board',
    test: /src\/(board\/(stage|world)|games\/common\/scene)\/|animejs/,
    includeDependenciesRecursively: false,
  },
];

export default defineConfig({
  root: import.meta.dirname,
  plugins: [markdown],
  // MessagePack's build for strict security policies. Its usual one tries `eval`, which browsers report.
  resolve: { alias: { '@colyseus/msgpackr': '@colyseus/msgpackr/index-no-eval' } },
  // Copies each rule with `:has()` into a form that `main.tsx` switches on where the browser lacks it.
  css: { postcss: { plugins: [hasPseudo()] } },
  worker: { format: 'es' },
  // Addresses are relative to the page's <base>.
  base: './',
  build: {
    target: OLDEST_BROWSERS,
    outDir: '../dist/client',
    emptyOutDir: true,
    // Inlined fonts would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    // The largest chunk is the detector of encodings, which loads only when a file is opened.
    chunkSizeWarningLimit: 1300,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
});
