// How a match ends, in every game.
import * as z from 'zod';
import { at } from '../basics/lists';
import type { Phrase } from '../text/phrase';
import { phrase } from '../text/phrases';
import { MAX_SEATS, seatSchema, type Seat } from './seats';
import { areOneSide, teamsAmong, type Sided } from './sides';

const seatsSchema = z.array(seatSchema).max(MAX_SEATS).readonly();
const reasonSchema = z.string().max(64);

export const outcomeSchema = z.discriminatedUnion('result', [
  z.object({
    result: z.literal('win'),
    winner: seatSchema,
    /** With teams, all the winner's side. */
    winners: seatsSchema.optional(),
    reason: reasonSchema,
  }),
  z.object({ result: z.literal('draw'), seats: seatsSchema, reason: reasonSchema }),
]);
/** A catalogue words `reason` under the code `end-<reason>`. */
export type Outcome = Readonly<z.infer<typeof outcomeSchema>>;

export const departureSchema = z.strictObject({ type: z.enum(['resign', 'forfeit', 'draw']) });
/** Built only by the match, in or out of turn. No game's intent schema accepts one. */
export type Departure = Readonly<z.infer<typeof departureSchema>>;

export const leftSchema = z.object({
  type: z.literal('left'),
  seat: seatSchema,
  how: z.enum(['resign', 'forfeit']),
});
export const endedSchema = z.object({ type: z.literal('ended'), outcome: outcomeSchema });
type Left = Readonly<z.infer<typeof leftSchema>>;
/** The two events that the engine adds, and so every game must apply. */
export type EndingEvent = Left | Readonly<z.infer<typeof endedSchema>>;

/** A win if the leaders are all of one side, and a draw between them if not. */
export function outcomeAmong(position: Sided, leaders: readonly Seat[], reason: string): Outcome {
  const seats = teamsAmong(position, leaders).flat().sort();
  return areOneSide(position, leaders)
    ? { result: 'win', winner: at(leaders, 0), ...(position.sides && { winners: seats }), reason }
    : { result: 'draw', seats, reason };
}

/** Those who won, or those who drew. */
export function leadersOf(outcome: Outcome): readonly Seat[] {
  return outcome.result === 'win' ? (outcome.winners ?? [outcome.winner]) : outcome.seats;
}

export function hasWon(outcome: Outcome | null, seat: Seat): boolean {
  return outcome?.result === 'win' && leadersOf(outcome).includes(seat);
}

/** Null while enemies remain. If one move has left nobody standing, those who stood `before` it draw. */
export function lastSideStanding(
  position: Sided,
  standing: readonly Seat[],
  before = standing,
): Outcome | null {
  if (standing.length === 0) return outcomeAmong(position, before, 'all-destroyed');
  return areOneSide(position, standing) ? outcomeAmong(position, standing, 'last-standing') : null;
}

export function describeDeparture({ seat, how }: Left, names: readonly string[]): Phrase {
  return phrase(how === 'resign' ? 'resigned' : 'forfeited', { name: at(names, seat) });
}
