import { range, uniq } from 'es-toolkit';
import * as z from 'zod';
import { at } from '../basics/lists';

/** The index of a seat in a match, from 0. */
export type Seat = number;
export const MAX_SEATS = 8;
/** The most seats in a match that is played in turns. Only a party has more. */
export const MAX_TURN_SEATS = 4;
export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);

/** The schema of the option for who moves first: a seat, or null to let the dice decide. */
export function firstSeatSchema(seatCount = MAX_TURN_SEATS): z.ZodNullable<z.ZodInt> {
  return z
    .int()
    .min(0)
    .max(seatCount - 1)
    .nullable();
}

/** The index of a team of seats, from 0. */
export type Side = number;

export const sidesSchema = z.array(seatSchema).max(MAX_SEATS).readonly();

export interface HasSides {
  /** The side of each seat. If absent, each seat is its own side. */
  readonly sides?: readonly Side[];
}

export interface HasTeams {
  readonly teams?: readonly Side[];
}

/** Converts the `teams` option to the state's `sides` field, for an initial state or before a state exists. */
export function sidesFor({ teams }: HasTeams): HasSides {
  return teams ? { sides: teams } : {};
}

export function sideOf({ sides }: HasSides, seat: Seat): Side {
  return sides?.[seat] ?? seat;
}

/** All code must use this to decide whether two seats are opponents. */
export function areEnemies(state: HasSides, a: Seat, b: Seat): boolean {
  return sideOf(state, a) !== sideOf(state, b);
}

export function enemiesAmong(state: HasSides, seats: readonly Seat[], seat: Seat): Seat[] {
  return seats.filter((other) => areEnemies(state, seat, other));
}

export function areOneSide(state: HasSides, seats: readonly Seat[]): boolean {
  return seats.length > 0 && enemiesAmong(state, seats, at(seats, 0)).length === 0;
}

/** The seat and its teammates, in seat order. */
export function teamOf(state: HasSides, seat: Seat): Seat[] {
  const { sides } = state;
  return sides ? range(sides.length).filter((other) => !areEnemies(state, seat, other)) : [seat];
}

/** The distinct teams that these seats belong to, each with all its members. */
export function teamsAmong(state: HasSides, seats: readonly Seat[]): Seat[][] {
  return uniq(seats.map((seat) => at(teamOf(state, seat), 0))).map((first) => teamOf(state, first));
}
