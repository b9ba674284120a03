import type { ChatChange, MatchRecord, RecordChange } from '@tabletop-tanks/shared/match';
import type { MatchServices } from '../services';
import type { SqlMatchStore } from '../store/matches';
import { withMerges } from '../store/merged-players';
import { localRooms } from './match-room';

/** Changes whose a match's seats are, through its room if that is here. A room on another node is loaded afresh. */
export async function reviseMatch(
  { store }: MatchServices,
  code: string,
  change: RecordChange,
  changeChat?: ChatChange,
): Promise<MatchRecord | null> {
  const isDone = await localRooms.get(code)?.revise(change, changeChat);
  return isDone ? store.find(code) : store.revise(code, change, changeChat);
}

/** Tells one of this node's rooms that the player `id` has been merged into `player`. Nobody is disconnected. */
export async function applyMerge(code: string, id: string, player: string): Promise<void> {
  await localRooms.get(code)?.revise(
    (record) => withMerges(record, [{ id, player }]),
    (lines) => lines.map((line) => (line.player === id ? { ...line, player } : line)),
  );
}

/** As the store's own methods, but whoever is at a match on this node sees the change at once. */
export function servedMatches(services: MatchServices): Pick<SqlMatchStore, 'revise' | 'delete'> {
  return {
    revise: (...revision) => reviseMatch(services, ...revision),
    async delete(code) {
      const isDeleted = await services.store.delete(code);
      await localRooms.get(code)?.audit();
      return isDeleted;
    },
  };
}
