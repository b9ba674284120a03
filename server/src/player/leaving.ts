// Signing out and deleting a player. Each starts with one transaction that ends the devices and notes what is left to do,
// so the work on their matches is finished by a sweep if it is cut off.
import { isDeserted, withoutDevice, withoutLinesOf, withoutPlayer } from '@tabletop-tanks/shared/match';
import type { SqlMatchStore } from '../match/store/matches';
import type { PlayerServices } from './services';
import type { PlayerStores } from './store';
import { forEachMatch } from './own-matches';

/** How matches are changed: a server goes through those that it has loaded, and a command straight to the store. */
export type Matches = Pick<SqlMatchStore, 'revise' | 'delete'>;

/** Takes signed-out devices' tokens out of the matches of one player, or of all. */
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
