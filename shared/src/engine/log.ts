import { at } from '../basics/lists';
import type { Game, GameId } from './game';
import type { AnyEvent, AnyOptions, AnyState, EventOf, GameTypes } from './game-types';
import type { Seat } from './seats';
import type { Tenure } from './tenure';

export const REPLAY_VERSION = 1;

/** All that is fixed when play starts. */
export interface Header {
  readonly version: number;
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly options: AnyOptions;
  readonly loadouts: readonly unknown[];
  readonly names: readonly string[];
  readonly seedHash: string;
  readonly nonces: readonly string[];
  /** The position that `start` rolled as entry 0. */
  readonly state: AnyState;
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
  /** As it was judged at the time. It is parsed again before any use. */
  readonly intent: unknown;
  readonly events: readonly AnyEvent[];
  readonly at: number;
}

/** As much of an entry as it takes to follow the match. */
export type EntryNotice = Pick<Entry, 'seq' | 'seat' | 'by' | 'events'>;

export interface Replay {
  readonly version: number;
  readonly header: Header;
  /** Only if a seat has changed hands. The header's names are those of the start. */
  readonly tenures?: readonly Tenure[];
  readonly entries: readonly Entry[];
  /** Null until the match is over. */
  readonly seed: string | null;
}

export function applyEvents<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
  events: readonly EventOf<Types>[],
): Types['state'] {
  return events.reduce((current, event) => game.apply(current, event), state);
}

/** Copying a trail at every entry would make a long match cost the square of its length. */
export function withoutTrail<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
): Types['state'] {
  return game.trail?.cut(state) ?? state;
}

/** The position after one entry, with only that entry's part of the trail. */
export function stepOn(game: Game, state: AnyState, events: readonly AnyEvent[]): AnyState {
  return applyEvents(game, withoutTrail(game, state), events);
}

/** The whole position, from a first one and each that `stepOn` gave after it. */
export function joinSteps(game: Game, states: readonly AnyState[]): AnyState {
  return game.trail?.join(states) ?? at(states, states.length - 1);
}

export function foldEntries(
  game: Game,
  first: AnyState,
  entries: readonly Pick<Entry, 'events'>[],
): AnyState {
  let state = first;
  return joinSteps(game, [first, ...entries.map(({ events }) => (state = stepOn(game, state, events)))]);
}
