import type { Game, GameId, Seat } from './game';

export const REPLAY_VERSION = 1;

/** All that is fixed when play starts. */
export interface Header {
  readonly version: number;
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly options: unknown;
  readonly loadouts: readonly unknown[];
  readonly names: readonly string[];
  readonly seedHash: string;
  readonly nonces: readonly string[];
  /** The position that `start` rolled as entry 0. */
  readonly state: unknown;
  /** The position was given, not rolled, and there are no loadouts. */
  readonly isResumed?: boolean;
  readonly startedAt: number;
}

export type Chooser = 'person' | 'bot' | 'timeout';

export interface Entry {
  /** Counts from 1. */
  readonly seq: number;
  readonly seat: Seat;
  readonly by: Chooser;
  readonly rulesVersion: number;
  readonly intent: unknown;
  readonly events: readonly unknown[];
  readonly at: number;
}

export interface Replay {
  readonly version: number;
  readonly header: Header;
  readonly entries: readonly Entry[];
  /** Null until the match is over. */
  readonly seed: string | null;
}

export function applyEvents<State, Event>(
  game: Game<unknown, unknown, State, unknown, Event>,
  state: State,
  events: readonly Event[],
): State {
  return events.reduce((current, event) => game.apply(current, event), state);
}

export function foldEntries(game: Game, first: unknown, entries: readonly Pick<Entry, 'events'>[]): unknown {
  return entries.reduce((state, entry) => applyEvents(game, state, entry.events), first);
}
