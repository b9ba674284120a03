import { matchMaker } from '@colyseus/core';

const PERIOD_SECONDS = 2;

/**
 * Lets one node at a time load a match. Returns the function that unlocks it, or null if another node has it.
 * Every attempt renews a key's expiry, so the key includes a time period, or a dead node's lock would never end.
 * The next period is locked too, or two nodes could each get a lock as the period changes.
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
