import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import { DamagedMatchError } from '@tabletop-tanks/shared/match/stored-data';
import type { PlayerStore } from './store/players';

/**
 * Runs a task on each match that a player takes part in or has chatted in, skipping damaged matches. If the task returns
 * the record, the match's rematch is visited too, in case it was created after the list was read.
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
