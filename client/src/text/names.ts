import {
  at,
  isolate,
  isOpenSeat,
  teamOf,
  type Seat,
  type SeatState,
  type Side,
  type Sided,
} from '@tabletop-tanks/shared';
import { t } from '.';
import { listOf } from './translate';

/** Safe to put in a sentence: a name cannot reorder the words around it. */
export function seatName(seat: Pick<SeatState, 'kind' | 'name'>): string {
  if (isOpenSeat(seat)) return t('open-seat');
  if (seat.kind === 'human') return isolate(seat.name);
  return seat.name ? t('stand-in', { name: isolate(seat.name) }) : t(`kind-${seat.kind}`);
}

/** Seats that share a name get their numbers too. */
export function seatNames(seats: readonly Pick<SeatState, 'kind' | 'name'>[]): string[] {
  const names = seats.map(seatName);
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${seat + 1}`,
  );
}

/** For telling of earlier moves, which a stand-in or an empty chair did not make. */
export function pastNames(seats: readonly Pick<SeatState, 'kind' | 'name'>[]): string[] {
  return seatNames(
    seats.map((seat, index) =>
      seat.name || seat.kind === 'human'
        ? { kind: 'human', name: seat.name || t('seat-number', { number: index + 1 }) }
        : seat,
    ),
  );
}

/** The names of a seat and its partners. */
export function teamNames(position: Sided, names: readonly string[], seat: Seat): string {
  return listOf(teamOf(position, seat).map((member) => at(names, member)));
}

export function sideLetter(side: Side): string {
  return 'ABCD'.charAt(side);
}
