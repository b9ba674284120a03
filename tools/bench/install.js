// The benchmark's packages stay out of the normal install, so `npm run bench` fetches them. Needs nothing but Node.
import { isInstalled, runNpm } from '../scripts/npm.js';

if (!isInstalled(import.meta.dirname)) {
  console.log('Installing the benchmark’s packages…');
  runNpm('ci --no-audit --no-fund', import.meta.dirname);
}
