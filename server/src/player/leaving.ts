// The second step of signing out a device or deleting a player: updating the player's matches. The first step marks this work
// as pending in the database, so that the sweeper can finish it after a crash.
import { isDeserted, withoutLinesOf, withoutPlayer } from '@tabletop-tanks/shared/match/seats/deleted-player';
import { withoutDevice } from '@tabletop-tanks/shared/match/seats/sign-out';
import type { SqlMatchStore } from '../match/store/matches';
import { forEachMatch } from './own-matches';
import type { PlayerServices } from './services';
import type { PlayerStores } from './store';

/** The server changes matches through their rooms. The command line changes them directly in the store. */
export type Matches = Pick<SqlMatchStore, 'revise' | 'delete'>;

/** Revokes signed-out devices' tokens in the matches of one player, or of all players. */
export async function finishSignOuts(
  { players, signOuts }: PlayerStores,
  matches: Matches,
  onlyPlayer?: string,
): Promise<void> {
  for (const { token_hash, device, reason, player } of await signOuts.unfinished(onlyPlayer)) {
    const signOut = { device, player, isRemote: reason === 'remote' };
    await forEachMatch(players, player, (code) =>
      matches.revise(code, (record) => withoutDevice(record, signOut)),
    );
    await signOuts.finish(token_hash);
  }
}

export function finishDeletion(
  { db, players }: Pick<PlayerServices, 'db' | 'players'>,
  matches: Matches,
  player: string,
): Promise<void> {
  return db.erasing(async () => {
    const ids = await players.idsOf(player);
    await forEachMatch(players, player, async (code) => {
      const record = await matches.revise(
        code,
        (stored) => withoutPlayer(stored, player),
        withoutLinesOf(ids),
      );
      if (record && isDeserted(record)) await matches.delete(code);
      return record;
    });
    await players.finishDeleting(player);
  });
}
