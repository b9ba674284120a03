import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import { partition, range, uniqBy } from 'es-toolkit';
import { t } from '../../../text';
import { seatName, seatNames } from '../../../text/names';
import type { MatchProps } from './props';

/** The seats that a lobby shows. A party shows those who have come, and then one free seat for each team. */
export function gatheredSeats({ room, live }: MatchProps): Seat[] {
  const seats = range(room.seats.length);
  if (!room.party) return seats;
  const [free, taken] = partition(seats, (seat) => isOpenSeat(at(room.seats, seat)));
  return [...taken, ...uniqBy(free, (seat) => live.options.teams?.[seat])];
}

/** A party's free seat stands for all those of its team. */
export function gatheredName({ room, live }: MatchProps, seat: Seat): string {
  const occupant = at(room.seats, seat);
  if (!isOpenSeat(occupant)) return at(seatNames(room.seats), seat);
  if (!room.party) return seatName(occupant);
  const { teams } = live.options;
  const free = room.seats.filter((other, index) => isOpenSeat(other) && teams?.[index] === teams?.[seat]);
  return t('room-for', { count: free.length });
}
