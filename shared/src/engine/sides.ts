import { range, uniq } from 'es-toolkit';
import * as z from 'zod';
import { at } from '../basics/lists';
import { MAX_SEATS, seatSchema, type Seat } from './seats';

/** Seats that play together, counted from 0. */
export type Side = number;

/** The side of each seat. */
export const sidesSchema = z.array(seatSchema).max(MAX_SEATS).readonly();

/** What the engine reads of any game's position. */
export interface Sided {
  /** The side of each seat. Without it, each seat is its own side. */
  readonly sides?: readonly Side[];
}

/** What the engine reads of any game's options. */
export interface Teamed {
  readonly teams?: readonly Side[];
}

/** For a first position, or for asking about sides before there is one. */
export function sidesFor({ teams }: Teamed): Sided {
  return teams ? { sides: teams } : {};
}

export function sideOf({ sides }: Sided, seat: Seat): Side {
  return sides?.[seat] ?? seat;
}

/** The one place that says who is against whom. */
export function areEnemies(position: Sided, a: Seat, b: Seat): boolean {
  return sideOf(position, a) !== sideOf(position, b);
}

export function enemiesAmong(position: Sided, seats: readonly Seat[], seat: Seat): Seat[] {
  return seats.filter((other) => areEnemies(position, seat, other));
}

export function areOneSide(position: Sided, seats: readonly Seat[]): boolean {
  return seats.length > 0 && enemiesAmong(position, seats, at(seats, 0)).length === 0;
}

/** The seat and its partners, in order. */
export function teamOf(position: Sided, seat: Seat): Seat[] {
  const { sides } = position;
  return sides ? range(sides.length).filter((other) => !areEnemies(position, seat, other)) : [seat];
}

/** The whole team of each side that one of these seats is on, each once. */
export function teamsAmong(position: Sided, seats: readonly Seat[]): Seat[][] {
  return uniq(seats.map((seat) => at(teamOf(position, seat), 0))).map((first) => teamOf(position, first));
}
