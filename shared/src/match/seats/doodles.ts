// The doodle on each seat, and the host's power to clear one.
import { union } from 'es-toolkit';
import { at, patchAt } from '../../basics/lists';
import type { Seat } from '../../engine/seats';
import type { Requests } from '../../protocol/messages';
import { changeUnless, type Change, type RequestContext } from '../life/change';
import { clearDoodleRefusal, setDoodleRefusal } from '../permissions';
import type { MatchRecord, SeatRecord, Visitor } from '../record';
import { isHeldBy, keysOf } from './keys';

const BANS_KEPT = 200;

export function isDoodleBanned({ doodleBans = [] }: MatchRecord, seat: SeatRecord): boolean {
  return isHeldBy(seat, doodleBans);
}

/** The seat that a visitor took for themselves: not one for someone else at their device, nor one lent by a link. */
export function ownSeatOf({ seats }: MatchRecord, { keys }: Visitor): Seat | undefined {
  const seat = seats.findIndex(({ holder, isCompanion }) => !isCompanion && keys.includes(holder ?? ''));
  return seat < 0 ? undefined : seat;
}

export function setDoodle(context: RequestContext, { seat, doodle }: Requests['setDoodle']): Change {
  const { record } = context;
  return changeUnless(setDoodleRefusal(context, seat), () => ({
    ...record,
    seats: patchAt(record.seats, seat, { doodle: doodle || undefined }),
  }));
}

/** The ban is on the seat's keys, so that leaving the seat and taking another does not bring the doodle back. */
export function clearDoodle(context: RequestContext, { seat }: Requests['clearDoodle']): Change {
  const { seats, doodleBans = [] } = context.record;
  return changeUnless(clearDoodleRefusal(context, seat), () => {
    const keys = keysOf(at(seats, seat));
    return {
      ...context.record,
      doodleBans: union(doodleBans, keys).slice(-BANS_KEPT),
      seats: seats.map((other) => (isHeldBy(other, keys) ? { ...other, doodle: undefined } : other)),
    };
  });
}
