import { measureArchive } from './growth-archive';
import { measureLongMatch } from './growth-long-match';
import type { Figures, Flags } from './measure';

export async function measureGrowth(flags: Flags): Promise<Figures> {
  return { ...(await measureArchive(flags)), ...(await measureLongMatch(flags)) };
}
