// What is stored of a club event. Winners, standings and the queue are computed from it.
import * as z from 'zod';
import { BOT_LEVELS } from '../../engine/bot';
import type { SetUp } from '../../match/life/create';
import { recordSchema } from '../../match/record';

export const FORMATS = ['knockout', 'league', 'winner-stays'] as const;
export type FormatId = (typeof FORMATS)[number];

/** A player's id, or null for a bot. */
const player = z.string().nullable();

/** A competitor in a club event. A substitute may take over. Its index is its seed. */
const entrantSchema = z.object({
  player,
  bot: z.enum(BOT_LEVELS).nullable(),
  hasWithdrawn: z.boolean(),
  /** How many pairings there were when the entrant last joined. */
  joinedAfter: z.number(),
});
export type Entrant = Readonly<z.infer<typeof entrantSchema>>;

/** An entrant's index. `nobody` gives the other side a bye, and `unknown` waits for an earlier pairing. */
const slotSchema = z.union([z.number(), z.enum(['nobody', 'unknown'])]);
export type Slot = z.infer<typeof slotSchema>;

const decisionSchema = z.object({
  /** The winner's index in `sides`, or the reason why there is no winner. */
  verdict: z.literal([0, 1, 'draw', 'neither']),
  reason: z.enum(['played', 'bye', 'seed', 'absent', 'withdrawn', 'bots', 'walkover', 'corrected']),
});
export type Decision = Readonly<z.infer<typeof decisionSchema>>;
export type Verdict = Decision['verdict'];

/** One match of a pairing. Its verdict is null while it is live. */
const legSchema = z.object({ code: z.string(), verdict: z.literal([0, 1, 'draw', null]) });
export type Leg = Readonly<z.infer<typeof legSchema>>;

const pairingSchema = z.object({
  /** Counts from 1. */
  round: z.number(),
  /** The first side moves first in the first leg. */
  sides: z.tuple([slotSchema, slotSchema]).readonly(),
  legs: z.array(legSchema).readonly(),
  /** Overrides the legs' results. */
  ruling: decisionSchema.nullable(),
});
export type Pairing = Readonly<z.infer<typeof pairingSchema>>;

/** A change to a club event other than a played result. Every member sees these. */
const noteSchema = z.object({
  kind: z.enum([
    'walkover',
    'corrected',
    'drawn',
    'replayed',
    'substituted',
    'bot-put-in',
    'entered',
    'withdrew',
    'absent',
    'ended',
  ]),
  /** The member who did it, or null if a rule did. */
  by: z.string().nullable(),
  /** The players concerned, with the winner or the replaced player first. */
  players: z.array(player).readonly(),
  at: z.number(),
});
export type Note = Readonly<z.infer<typeof noteSchema>>;

const setUpSchema: z.ZodType<SetUp> = z.object({
  game: z.string(),
  options: recordSchema.shape.options,
  position: z.null(),
});

export const clubEventSchema = z.object({
  id: z.string(),
  format: z.enum(FORMATS),
  /** One set-up, or one for each game in a rotation. */
  setUps: z.array(setUpSchema).readonly(),
  preset: z.string(),
  clock: z.union([z.object({ secondsPerTurn: z.number() }), z.object({ daysPerTurn: z.number() }), z.null()]),
  bestOf: z.number(),
  /** How many pairings winner-stays-on runs for. */
  length: z.number(),
  entrants: z.array(entrantSchema).readonly(),
  pairings: z.array(pairingSchema).readonly(),
  notes: z.array(noteSchema).readonly(),
  /** An organiser has ended it early. */
  isCutShort: z.boolean(),
  startedAt: z.number(),
});
export type ClubEvent = Readonly<z.infer<typeof clubEventSchema>>;
