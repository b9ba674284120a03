// What is stored of an event. Who has won what, the standings and the queue are worked out from it.
import type { BotLevel } from '../engine/bot';
import type { SetUp } from '../match/life/create';
import type { ClockControl } from '../protocol/http';

export const FORMATS = ['knockout', 'league', 'winner-stays'] as const;
export type FormatId = (typeof FORMATS)[number];

/** A place in an event, which may change hands. Its index is its seed. */
export interface Entrant {
  /** Null while a bot has the place. */
  readonly player: string | null;
  readonly bot: BotLevel | null;
  readonly hasWithdrawn: boolean;
  /** How many pairings there were when they came, or came back. */
  readonly joinedAfter: number;
}

/** An entrant's index. `nobody` gives the other side a bye, and `unknown` waits for an earlier pairing. */
export type Slot = number | 'nobody' | 'unknown';

export const VERDICTS = [0, 1, 'draw', 'neither'] as const;
/** The winner's index in `sides`, or that there is none. */
export type Verdict = (typeof VERDICTS)[number];

export const REASONS = [
  'played',
  'bye',
  'seed',
  'absent',
  'withdrawn',
  'bots',
  'walkover',
  'corrected',
] as const;

export interface Decision {
  readonly verdict: Verdict;
  readonly reason: (typeof REASONS)[number];
}

/** One match of a pairing. */
export interface Leg {
  readonly code: string;
  /** Null while it is live. */
  readonly verdict: 0 | 1 | 'draw' | null;
}

export interface Pairing {
  /** Counts from 1. */
  readonly round: number;
  /** The first of them starts the first leg. */
  readonly sides: readonly [Slot, Slot];
  readonly legs: readonly Leg[];
  /** It stands whatever the legs say. */
  readonly ruling: Decision | null;
}

export const NOTE_KINDS = [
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
] as const;

/** Something that was done to an event other than by playing. Every member sees these. */
export interface Note {
  readonly kind: (typeof NOTE_KINDS)[number];
  /** The member who did it, or null if a rule did. */
  readonly by: string | null;
  /** Whom it is about, the winner or the one who is replaced first. Null is a bot. */
  readonly players: readonly (string | null)[];
  readonly at: number;
}

export interface ClubEvent {
  readonly id: string;
  readonly format: FormatId;
  /** One, or those of a rotation. */
  readonly setUps: readonly SetUp[];
  readonly preset: string;
  readonly clock: ClockControl;
  readonly bestOf: number;
  /** How many pairings winner-stays-on runs for. */
  readonly length: number;
  readonly entrants: readonly Entrant[];
  readonly pairings: readonly Pairing[];
  readonly notes: readonly Note[];
  /** An organiser has ended it early. */
  readonly isCutShort: boolean;
  readonly startedAt: number;
}
