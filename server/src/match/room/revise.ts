import type { ChatChange } from '@tabletop-tanks/shared/match/connections/chat';
import type { MatchRecord, RecordChange } from '@tabletop-tanks/shared/match/record';
import type { MatchServices } from '../services';
import type { SqlMatchStore } from '../store/matches';
import { localRooms } from './match-room';

/** Changes a match through its room if this node has it, or else in the store, which closes a room on another node. */
export async function reviseMatch(
  { store }: MatchServices,
  code: string,
  change: RecordChange,
  changeChat?: ChatChange,
): Promise<MatchRecord | null> {
  const isDone = await localRooms.get(code)?.revise(change, changeChat);
  return isDone ? store.find(code) : store.revise(code, change, changeChat);
}

/** Like the store's own methods, but clients of this node's rooms see the change at once. */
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
