import * as z from 'zod';
import { at } from '../basics/lists';
import type { Phrase } from '../text/phrase';
import { phrase } from '../text/phrases';
import { areOneSide, MAX_SEATS, seatSchema, teamsAmong, type HasSides, type Seat } from './seats';

const seatsSchema = z.array(seatSchema).max(MAX_SEATS).readonly();
const reasonSchema = z.string().max(64);

export const outcomeSchema = z.discriminatedUnion('result', [
  z.object({
    result: z.literal('win'),
    winner: seatSchema,
    /** In a team match, every seat on the winning side. */
    winners: seatsSchema.optional(),
    reason: reasonSchema,
  }),
  z.object({ result: z.literal('draw'), seats: seatsSchema, reason: reasonSchema }),
]);
/** How a match ended. The text for `reason` has the catalogue key `end-<reason>`. */
export type Outcome = Readonly<z.infer<typeof outcomeSchema>>;

export const endingIntentSchema = z.strictObject({ type: z.enum(['resign', 'forfeit', 'draw']) });
/** Resigning, forfeiting or agreeing a draw, at any time. The match creates these; games never accept one as an intent. */
export type EndingIntent = Readonly<z.infer<typeof endingIntentSchema>>;

export const leftSchema = z.object({
  type: z.literal('left'),
  seat: seatSchema,
  how: z.enum(['resign', 'forfeit']),
});
export const endedSchema = z.object({ type: z.literal('ended'), outcome: outcomeSchema });
type Left = Readonly<z.infer<typeof leftSchema>>;
/** The two events that the engine itself emits. Every game's `apply` must handle them. */
export type EndingEvent = Left | Readonly<z.infer<typeof endedSchema>>;

/** A win if all of `leaders` are on one side, or else a draw between their sides. */
export function outcomeAmong(state: HasSides, leaders: readonly Seat[], reason: string): Outcome {
  const seats = teamsAmong(state, leaders).flat().sort();
  return areOneSide(state, leaders)
    ? { result: 'win', winner: at(leaders, 0), ...(state.sides && { winners: seats }), reason }
    : { result: 'draw', seats, reason };
}

/** The seats that won, or that share the draw. */
export function leadersOf(outcome: Outcome): readonly Seat[] {
  return outcome.result === 'win' ? (outcome.winners ?? [outcome.winner]) : outcome.seats;
}

export function hasWon(outcome: Outcome | null, seat: Seat): boolean {
  return outcome?.result === 'win' && leadersOf(outcome).includes(seat);
}

/** The outcome once at most one side survives, or else null. If no seat survives, the seats in `before` draw. */
export function lastSideStanding(
  state: HasSides,
  standing: readonly Seat[],
  before = standing,
): Outcome | null {
  if (standing.length === 0) return outcomeAmong(state, before, 'all-destroyed');
  return areOneSide(state, standing) ? outcomeAmong(state, standing, 'last-standing') : null;
}

export function describeLeft({ seat, how }: Left, names: readonly string[]): Phrase {
  return phrase(how === 'resign' ? 'resigned' : 'forfeited', { name: at(names, seat) });
}
