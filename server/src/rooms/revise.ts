import type { MatchRecord } from '@tabletop-tanks/shared/match';
import type { Services } from '../services';
import { localRooms } from './match-room';

/** Changes whose a match's seats are, through its room if that is here. A room on another node is loaded afresh. */
export async function reviseMatch(
  { store }: Services,
  code: string,
  change: (record: MatchRecord) => MatchRecord,
): Promise<MatchRecord | null> {
  return (await localRooms.get(code)?.revise(change)) ? store.find(code) : store.revise(code, change);
}
