import { at } from '../basics/lists';
import type { Seat } from './seats';

/** Seats that play together, counted from 0. */
type Side = number;

/** What the engine reads of any game's position. */
export interface Sided {
  /** The side of each seat. Without it, each seat is its own side. */
  readonly sides?: readonly Side[];
}

/** The one place that says who is against whom. */
export function areEnemies({ sides }: Sided, a: Seat, b: Seat): boolean {
  return (sides?.[a] ?? a) !== (sides?.[b] ?? b);
}

export function enemiesAmong(position: Sided, seats: readonly Seat[], seat: Seat): Seat[] {
  return seats.filter((other) => areEnemies(position, seat, other));
}

export function areOneSide(position: Sided, seats: readonly Seat[]): boolean {
  return seats.length > 0 && enemiesAmong(position, seats, at(seats, 0)).length === 0;
}
