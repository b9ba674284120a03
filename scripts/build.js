import { rm, writeFile } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { BUILD_STAMP, sourceFingerprint } from './fingerprint.js';

const fingerprint = sourceFingerprint();
await rm('dist', { recursive: true, force: true });

// The server is bundled because the root's `overrides` do not reach people who install the package.
await esbuild.build({
  entryPoints: { cli: 'server/src/cli/main.ts' },
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: ['libsql', '@pm2/io', 'pg-native'],
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
});
await vite.build({ configFile: 'client/vite.config.js', logLevel: 'warn' });
await writeFile(BUILD_STAMP, fingerprint);
