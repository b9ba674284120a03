import type { BuildOptions } from 'esbuild';

// The server is bundled because the root's `overrides` do not reach people who install the package.
export const serverBundle = {
  entryPoints: {
    cli: 'server/src/cli/main.ts',
    'bot-worker': 'server/src/match/bots/worker.ts',
    'sqlite-worker': 'server/src/platform/db/sqlite/worker.ts',
    'backup-process': 'server/src/admin/backups/process.ts',
  },
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: ['libsql', 'pg-native'],
  alias: {
    // Its default build hides its own imports from bundlers.
    'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
    '@pm2/io': './tools/scripts/no-pm2.ts',
  },
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
} satisfies BuildOptions;
