// Serves the sources as they are: the server restarts and the client is rebuilt on every change.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'vite';
import { BUILD_STAMP } from './fingerprint.js';

rmSync(BUILD_STAMP, { force: true });
const watcher = await build({
  configFile: 'client/vite.config.js',
  build: { watch: {}, minify: false, sourcemap: true, emptyOutDir: false },
});
const server = spawn(process.execPath, ['--import', 'tsx', '--watch', 'server/src/cli/main.ts'], {
  stdio: 'inherit',
  env: { ...process.env, CLIENT_DIR: 'dist/client' },
});
server.on('exit', () => watcher.close());
