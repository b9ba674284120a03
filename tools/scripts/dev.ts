// The development server: restarts the server and rebuilds the client on every change.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { context } from 'esbuild';
import { build } from 'vite';
import { serverBundle } from './server-bundle';
import { workerBundle } from './worker-bundle';

rmSync('dist', { recursive: true, force: true });
const watcher = await build({
  configFile: 'client/vite.config.ts',
  build: { watch: {}, minify: false, sourcemap: true, emptyOutDir: false },
});
if (!('close' in watcher)) throw new Error('Vite did not start watching');
const bundlers = await Promise.all(
  [serverBundle, workerBundle].map((bundle) => context({ ...bundle, sourcemap: true })),
);
for (const bundler of bundlers) {
  await bundler.rebuild();
  await bundler.watch();
}
const server = spawn(process.execPath, ['--enable-source-maps', '--watch', 'dist/server/cli.js'], {
  stdio: 'inherit',
});
server.on('exit', () => void Promise.all([watcher.close(), ...bundlers.map((bundler) => bundler.dispose())]));
