// What is stored of a club event. Winners, standings and the queue are computed from it.
import type { BotLevel } from '../../engine/bot';
import type { SetUp } from '../../match/life/create';
import type { ClockControl } from '../../protocol/http';

export const FORMATS = ['knockout', 'league', 'winner-stays'] as const;
export type FormatId = (typeof FORMATS)[number];

/** A competitor in a club event. A substitute may take over. Its index is its seed. */
export interface Entrant {
  /** Null for a bot. */
  readonly player: string | null;
  readonly bot: BotLevel | null;
  readonly hasWithdrawn: boolean;
  /** How many pairings there were when the entrant last joined. */
  readonly joinedAfter: number;
}

/** An entrant's index. `nobody` gives the other side a bye, and `unknown` waits for an earlier pairing. */
export type Slot = number | 'nobody' | 'unknown';

export const VERDICTS = [0, 1, 'draw', 'neither'] as const;
/** The winner's index in `sides`, or the reason why there is no winner. */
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
  /** The first side moves first in the first leg. */
  readonly sides: readonly [Slot, Slot];
  readonly legs: readonly Leg[];
  /** Overrides the legs' results. */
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

/** A change to a club event other than a played result. Every member sees these. */
export interface Note {
  readonly kind: (typeof NOTE_KINDS)[number];
  /** The member who did it, or null if a rule did. */
  readonly by: string | null;
  /** The players concerned, with the winner or the replaced player first. Null is a bot. */
  readonly players: readonly (string | null)[];
  readonly at: number;
}

export interface ClubEvent {
  readonly id: string;
  readonly format: FormatId;
  /** One set-up, or one for each game in a rotation. */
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
