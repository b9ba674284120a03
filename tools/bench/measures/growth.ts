import { measureArchive } from './growth-archive.js';
import { measureLongMatch } from './growth-long-match.js';

export async function measureGrowth(flags) {
  return { ...(await measureArchive(flags)), ...(await measureLongMatch(flags)) };
}
