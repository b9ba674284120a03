import { at } from '../basics/lists';
import type { AnyEvent, AnyOptions, AnyState, EventOf, Game, GameId, GameTypes } from './game';
import type { Chooser, Mover, Order } from './order';
import type { Seat } from './seats';
import type { Tenure } from './tenure';

/** A log that has rounds of sealed orders is version 2. Any other is still version 1, which older programs can read. */
export const REPLAY_VERSIONS = { turns: 1, rounds: 2 } as const;

/** The start of a match's log: everything that is fixed when play begins. */
export interface Header {
  readonly version: number;
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly options: AnyOptions;
  readonly loadouts: readonly unknown[];
  readonly names: readonly string[];
  readonly seedHash: string;
  readonly nonces: readonly string[];
  /** The initial state, which `start` made with the dice of entry 0. */
  readonly state: AnyState;
  /** True if the initial state was supplied instead of made by `start`. There are then no loadouts. */
  readonly isResumed?: boolean;
  readonly startedAt: number;
}

/** What a header's `names` call a bot. */
export const botNameInLog = (level: string): string => `Bot (${level})`;

/** The orders that were played together. A seat that gave none is missing. */
export interface Round {
  readonly orders: readonly Order[];
}

/** One seat's move, or a whole round, with all that followed. */
export type Play = (Order | Round) & { readonly events: readonly AnyEvent[] };

export type Entry = Play & {
  /** The entry's number in the log, from 1. */
  readonly seq: number;
  readonly rulesVersion: number;
  readonly at: number;
};

/** The fields of an entry that clients need to follow a live match. */
export type EntryNotice = (Mover | Round) & Pick<Entry, 'seq' | 'events'>;

export function isRound(entry: Mover | Round): entry is Round {
  return 'orders' in entry;
}

/** Who acted in an entry. */
export function moversOf(entry: Order | Round): readonly Order[];
export function moversOf(entry: Mover | Round): readonly Mover[];
export function moversOf(entry: Mover | Round): readonly Mover[] {
  return isRound(entry) ? entry.orders : [entry];
}

/** Who made this seat's move in an entry, if it made one. */
export function chooserIn(entry: Mover | Round, seat: Seat): Chooser | undefined {
  return moversOf(entry).find((mover) => mover.seat === seat)?.by;
}

export function noticeOf(entry: Entry): EntryNotice {
  const { seq, events } = entry;
  return isRound(entry)
    ? { seq, orders: entry.orders, events }
    : { seq, seat: entry.seat, by: entry.by, events };
}

export interface Replay {
  readonly version: number;
  readonly header: Header;
  /** Present only if a seat changed hands. The header has the names at the start of the match. */
  readonly tenures?: readonly Tenure[];
  readonly entries: readonly Entry[];
  /** The dice seed, which is secret (null) until the match is over. */
  readonly seed: string | null;
}

export function applyEvents<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
  events: readonly EventOf<Types>[],
): Types['state'] {
  return events.reduce((current, event) => game.apply(current, event), state);
}

/** Removes the state's trail (see `Game.trail`). Copying it at every entry would make replaying a log quadratic. */
export function withoutTrail<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
): Types['state'] {
  return game.trail?.cut(state) ?? state;
}

/** Applies one entry's events. The resulting trail (see `Game.trail`) holds only what this entry added. */
export function applyEntry(game: Game, state: AnyState, events: readonly AnyEvent[]): AnyState {
  return applyEvents(game, withoutTrail(game, state), events);
}

/** Rebuilds the full state, trail included, from an initial state and each state that `applyEntry` returned after it. */
export function joinTrails(game: Game, states: readonly AnyState[]): AnyState {
  return game.trail?.join(states) ?? at(states, states.length - 1);
}

export function foldEntries(
  game: Game,
  first: AnyState,
  entries: readonly Pick<Entry, 'events'>[],
): AnyState {
  let state = first;
  return joinTrails(game, [first, ...entries.map(({ events }) => (state = applyEntry(game, state, events)))]);
}
