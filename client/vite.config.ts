import { fileURLToPath } from 'node:url';
import hasPseudo from 'css-has-pseudo';
import { defineConfig, type Plugin } from 'vite';
import { hollow } from './hollow-plugin.ts';
import { markdown } from './markdown-plugin.ts';
import { noEvalProbe } from './no-eval-plugin.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

// These two offer browsers a CommonJS build, from which unused code cannot be dropped. Node is given ES modules.
const asModules = ['colyseus.js', '@colyseus/schema'].map((name) => ({
  find: name,
  replacement: fileURLToPath(import.meta.resolve(name)),
}));

/** Pixi registers its sprite sheets, and with them its loader of assets. All our art is drawn by code. */
const noSpriteSheets: Plugin = {
  name: 'no-sprite-sheets',
  transform: {
    filter: { id: /pixi\.js\/lib\/spritesheet\// },
    handler: () => ({ moduleSideEffects: false }),
  },
};

/** The stage never asks for WebGPU, and nearly always gets WebGL, whose code is smaller in one chunk with the stage's. */
const webGlInStage: Plugin = {
  name: 'webgl-in-stage',
  transform: {
    filter: { id: /pixi\.js\/.*autoDetectRenderer/ },
    handler: (code) =>
      "import * as webGl from './gl/WebGLRenderer.mjs';\n" +
      code
        .replace("import('./gl/WebGLRenderer.mjs')", 'webGl')
        .replace("import('./gpu/WebGPURenderer.mjs')", '{}'),
  },
};

const noJsonSchema = hollow(/zod\/v4\/core\/.*json-schema/, /\w+Processor|create\w+JSONSchemaMethod/);
const noSvgOrParticles = hollow(
  /pixi\.js\/.*(svg|Svg|particle)/,
  /SVGParser|parseSVGPath|buildArcToSvg|ParticleBuffer|generateParticleUpdatePolyfill/,
);
const noFancyFills = hollow(
  /pixi\.js\/.*(Fill(Gradient|Pattern)|roundShape)/,
  /_FillGradient|FillPattern|roundedShape\w+/,
);
const noWebTransportOrSignIn = hollow(/colyseus\.js\/.*\/(H3Transport|Auth)/, /H3TransportTransport|Auth/);
const noPixiEval = hollow(/pixi\.js\/.*unsafeEvalSupported/, /unsafeEvalSupported/);
// A page only ever decodes the room's state.
const noStateEncoder = hollow(/@colyseus\/schema\//, /Encoder|StateView|encode\w+Operation|encodeArray/);

export default defineConfig({
  root: import.meta.dirname,
  plugins: [
    markdown,
    noSpriteSheets,
    webGlInStage,
    noJsonSchema,
    noSvgOrParticles,
    noFancyFills,
    noWebTransportOrSignIn,
    noStateEncoder,
    noPixiEval,
    noEvalProbe,
  ],
  resolve: { alias: asModules },
  // Copies each rule with `:has()` into a form that `main.tsx` switches on where the browser lacks it.
  css: { postcss: { plugins: [hasPseudo()] } },
  worker: { format: 'es' },
  // Addresses are relative to the page's <base>.
  base: './',
  // The largest chunk is the detector of encodings, which loads only when a file is opened.
  // Inlined fonts would need a looser Content-Security-Policy.
  build: {
    target: OLDEST_BROWSERS,
    outDir: '../dist/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1300,
  },
});
