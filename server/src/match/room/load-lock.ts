import { matchMaker } from '@colyseus/core';

const PERIOD_SECONDS = 2;

/**
 * Lets one node at a time load a match. Gives the function that unlocks it, or null if another node has it.
 * Every claim renews a lock's expiry, so a dead holder's would last for ever: the period in its name ends it.
 * The next period is claimed too, or two nodes could each get one as the period changes.
 */
export async function lockLoading(code: string): Promise<(() => void) | null> {
  const period = Math.floor(Date.now() / 1000 / PERIOD_SECONDS);
  const held: string[] = [];
  const unlock = (): void => held.forEach((lock) => matchMaker.presence.del(lock));
  for (const lock of [period, period + 1].map((each) => `loading:${code}:${each}`)) {
    if ((await matchMaker.presence.hincrbyex(lock, 'claims', 1, 2 * PERIOD_SECONDS)) !== 1) {
      unlock();
      return null;
    }
    held.push(lock);
  }
  return unlock;
}
