import { rm, writeFile } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { compressAssets } from './compress-assets';
import { BUILD_STAMP, sourceFingerprint } from './fingerprint.js';
import { writeOfflineList } from './offline-list';
import { serverBundle } from './server-bundle';
import { workerBundle } from './worker-bundle';

const fingerprint = sourceFingerprint();
await rm('dist', { recursive: true, force: true });

await esbuild.build(serverBundle);
await vite.build({ configFile: 'client/vite.config.ts', logLevel: 'warn' });
await esbuild.build(workerBundle);
await writeOfflineList('dist/client');
await compressAssets('dist/client/assets');
await writeFile(BUILD_STAMP, fingerprint);
