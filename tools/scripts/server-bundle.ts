import type { BuildOptions } from 'esbuild';

// The server is bundled because package.json's `overrides` do not apply when someone installs the package.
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
    // Use the ESM build, because bundlers cannot follow the imports in the default build.
    'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
    '@pm2/io': './tools/scripts/no-pm2.ts',
  },
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
} satisfies BuildOptions;
