import { setImmediate as nextTurn } from 'node:timers/promises';
import { DamagedMatchError, type MatchRecord } from '@tabletop-tanks/shared/match';
import type { PlayerStore } from './store/players';

/**
 * Runs a task on each match that a player has a part in or has chatted in. If it gives the match, a rematch that began
 * meanwhile is visited too. One damaged match does not stop the rest.
 */
export async function forEachMatch(
  players: PlayerStore,
  player: string,
  task: (code: string) => Promise<MatchRecord | null>,
): Promise<void> {
  const codes = new Set(await players.matchesOf(player));
  for (const code of codes) {
    const record = await task(code).catch((error: unknown) => {
      if (error instanceof DamagedMatchError) return null;
      throw error;
    });
    if (record?.rematchCode) codes.add(record.rematchCode);
    await nextTurn();
  }
}
