import { sideOf, sidesFor } from '../../engine/seats';
import type { RulingReason } from '../../protocol/room-state';
import { resultUnder, type MatchRuling } from '../effects/results';
import { WAKE_AT_ONCE, type MatchRecord } from '../record';

/** Records a club's ruling on each seat. A match that is still in play then ends itself: see `dueDeparture`. */
export function withRuling(record: MatchRecord, ruling: MatchRuling, reason: RulingReason): MatchRecord {
  const sides = sidesFor(record.options);
  return {
    ...record,
    seats: record.seats.map((occupant, seat) => ({
      ...occupant,
      ruling: { result: resultUnder(ruling, sideOf(sides, seat)) ?? 'void', reason },
    })),
    wakeAt: record.phase === 'playing' ? WAKE_AT_ONCE : record.wakeAt,
  };
}
