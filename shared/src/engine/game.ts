import type * as z from 'zod';
import type { Result } from '../basics/result';
import type { Refusal } from '../text/phrase';
import type { Dice } from './dice';
import type { Draft } from './draft';
import type { EndingEvent, Outcome } from './ending';
import type { Order } from './order';
import type { HasParty, HasPartyOption } from './party';
import type { HasSides, HasTeams, Seat } from './seats';

/** Bundles a game's five types, so that generic code needs only one type parameter. It may read only what is named here. */
export interface GameTypes {
  readonly options: HasTeams & HasPartyOption;
  readonly loadout: unknown;
  readonly state: HasSides & HasParty;
  readonly intent: unknown;
  readonly event: { readonly type: string };
}

export type EventOf<Types extends GameTypes> = Types['event'] | EndingEvent;

declare const role: unique symbol;
/** A branded type. Code outside a game can pass such a value around, but cannot create or inspect one. */
interface Opaque<Role> {
  readonly [role]: Role;
}

export type AnyOptions = Opaque<'options'> & GameTypes['options'];
type AnyLoadout = Opaque<'loadout'>;
export type AnyState = Opaque<'state'> & GameTypes['state'];
export type AnyIntent = Opaque<'intent'>;
export type AnyEvent = (Opaque<'event'> & { readonly type: string }) | EndingEvent;

/** The types of a game chosen at run time. They are opaque but distinct, so a state cannot be passed as an event. */
export interface AnyTypes extends GameTypes {
  readonly options: AnyOptions;
  readonly loadout: AnyLoadout;
  readonly state: AnyState;
  readonly intent: AnyIntent;
  readonly event: AnyEvent;
}

declare const erased: unique symbol;
/** Declares the type that `erase` returns for this object. The property does not exist at run time. */
export interface Erasable<Erased> {
  readonly [erased]?: Erased;
}

/** Casts a game's specific types to `AnyTypes`. Safe as long as values are passed back only to the game they came from. */
export function erase<Erased>(typed: Erasable<Erased>): Erased {
  return typed as Erased;
}

export type GameId = string;

interface Preset {
  /** The same form as the `options` of a request to create a match. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The typical length of a match between two people. */
  readonly minutes: number;
}

/** How a game plays a state in which `toAct` names several seats. Each gives a sealed order, and all are played together. */
export interface RoundRules<Types extends GameTypes> {
  /** Must depend on no other seat's order. */
  readonly orderRefusal: (state: Types['state'], seat: Seat, intent: Types['intent']) => Refusal | null;
  /** The orders are legal and in seat order, which must not affect the result. The events must advance `turn` or end the match. */
  readonly play: (
    state: Types['state'],
    orders: readonly Order<Types['intent']>[],
    dice: Dice,
  ) => readonly EventOf<Types>[];
}

/** The rules of one game: pure functions over readonly JSON. */
export interface Game<Types extends GameTypes = AnyTypes> {
  readonly id: GameId;
  readonly rulesVersion: number;
  readonly schemas: { readonly [Part in keyof GameTypes]: z.ZodType<Types[Part]> };
  /** `classic` sets no options, so it is the rules as first released. `standard` is the set-up screen's default. */
  readonly presets: Readonly<Record<'classic' | 'standard', Preset> & Record<string, Preset>>;
  /** Validates requested options, fills in defaults and embeds the map. Its result must be valid input to it again. */
  readonly configure: (request: unknown, seatCount: number) => Result<Types['options'], Refusal>;
  readonly seats: (options: Types['options']) => { readonly min: number; readonly max: number };
  readonly checkLoadout: (
    options: Types['options'],
    loadout: Types['loadout'],
    seat: Seat,
  ) => Result<Types['loadout'], Refusal>;
  /** The loadout of a player who brings none, where the options leave no choice to make. */
  readonly defaultLoadout?: (options: Types['options']) => Types['loadout'] | undefined;
  readonly start: (
    options: Types['options'],
    loadouts: readonly Types['loadout'][],
    dice: Dice,
  ) => Types['state'];
  /** Validates a supplied state, for a match that continues from that state instead of calling `start`. */
  readonly resume: (
    options: Types['options'],
    position: Types['state'],
    seatCount: number,
  ) => Result<Types['state'], Refusal>;
  /** The options for a rematch, in which the next seat moves first. `first` is the state that `start` returned. */
  readonly rematchOptions: (options: Types['options'], first: Types['state']) => Types['options'];
  readonly toAct: (state: Types['state']) => readonly Seat[];
  /** The seats that are still in the match. */
  readonly contenders: (state: Types['state']) => readonly Seat[];
  /** The current turn's number. One turn may span many log entries. */
  readonly turn: (state: Types['state']) => number;
  /** Validates an intent, makes all its dice rolls, and returns the resulting events. */
  readonly decide: (
    state: Types['state'],
    seat: Seat,
    intent: Types['intent'],
    dice: Dice,
  ) => Result<readonly EventOf<Types>[], Refusal>;
  readonly rounds?: RoundRules<Types>;
  /** Called when a seat has left and the match continues. Adds any events needed, such as passing that seat's turn. */
  readonly afterSeatLeft: (draft: Draft<Types['state'], EventOf<Types>>, dice: Dice) => void;
  /** Returns the state after an event. Stored logs are replayed with this, so never change what an existing event does. */
  readonly apply: (state: Types['state'], event: EventOf<Types>) => Types['state'];
  readonly outcome: (state: Types['state']) => Outcome | null;
  /** A trail is a part of the state that only grows and that no rule reads, such as old pencil marks. `cut` removes it. */
  readonly trail?: {
    readonly cut: (state: Types['state']) => Types['state'];
    /** Returns the last state, with the trails of all the states concatenated. */
    readonly join: (states: readonly Types['state'][]) => Types['state'];
  };
  /** True while players are still setting up (placing tanks, say), in games that have such a phase. */
  readonly isSettingUp?: (state: Types['state']) => boolean;
  /** True if the option `first` names a side. Otherwise it names a seat. */
  readonly isFirstASide?: boolean;
  /** Names of fields that hold angles in degrees, so that comparisons treat 0 and 360 as equal. */
  readonly angleFields?: readonly string[];
}
