// Signing out and deleting a player. Each starts with one transaction that ends the devices and notes what is left to do,
// so the work on their matches is finished by a sweep if it is cut off.
import {
  isDeserted,
  keyOfPlayer,
  withoutDevice,
  withoutLinesOf,
  withoutPlayer,
} from '@tabletop-tanks/shared/match';
import type { SqlStore } from '../match/store/matches';
import { forEachMatch } from './own-matches';

/** How matches are changed: a server goes through those that it has loaded, and a command straight to the store. */
export type Matches = Pick<SqlStore, 'revise' | 'delete'>;

/** Takes signed-out devices' tokens out of the matches of one player, or of all. */
export async function finishSignOuts(store: SqlStore, matches: Matches, onlyPlayer?: string): Promise<void> {
  for (const { token_hash, device, reason, player } of await store.signOuts.unfinished(onlyPlayer)) {
    const keys = (await store.players.aliasesOf(player)).map(keyOfPlayer);
    const signOut = { device, keys, isRemote: reason === 'remote' };
    await forEachMatch(store, player, (code) =>
      matches.revise(code, (record) => withoutDevice(record, signOut)),
    );
    await store.signOuts.finish(token_hash);
  }
}

export function finishDeletion(store: SqlStore, matches: Matches, player: string): Promise<void> {
  return store.erasing(async () => {
    const ids = await store.players.aliasesOf(player);
    await forEachMatch(store, player, async (code) => {
      const record = await matches.revise(code, (stored) => withoutPlayer(stored, ids), withoutLinesOf(ids));
      if (record && isDeserted(record)) await matches.delete(code);
      return record;
    });
    await store.players.finishDeleting(player);
  });
}
