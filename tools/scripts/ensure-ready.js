// Lets `npm start` and `npm test` work on a fresh clone, and after a pull. Needs nothing but Node.
import { existsSync, readFileSync } from 'node:fs';
import { BUILD_STAMP, sourceFingerprint } from './fingerprint.js';
import { isInstalled, runNpm } from './npm.js';

if (!isInstalled('.')) {
  console.log('Installing packages…');
  runNpm('ci --include=dev --no-audit --no-fund');
}
if (!existsSync(BUILD_STAMP) || readFileSync(BUILD_STAMP, 'utf8') !== sourceFingerprint()) {
  console.log('Building…');
  runNpm('run --silent build');
}
