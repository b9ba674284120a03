import type * as z from 'zod';
import type { Result } from '../basics/result';
import type { Refusal } from '../text/phrase';
import type { Dice } from './dice';
import type { Draft } from './draft';
import type { Outcome } from './ending';
import type { AnyTypes, EventOf, GameTypes } from './game-types';
import type { Seat } from './seats';

export type GameId = string;

/** A named set of options. */
interface Preset {
  /** As in a request. */
  readonly options: Readonly<Record<string, unknown>>;
  /** How long two people usually take. */
  readonly minutes: number;
}

/** The rules of one game: pure functions over readonly JSON. */
export interface Game<Types extends GameTypes = AnyTypes> {
  readonly id: GameId;
  readonly rulesVersion: number;
  readonly schemas: { readonly [Part in keyof GameTypes]: z.ZodType<Types[Part]> };
  /** `classic` has no options, and so is the rules as first released. `standard` is what the pages start on. */
  readonly presets: Readonly<Record<'classic' | 'standard', Preset> & Record<string, Preset>>;
  /** Completes a host's request with defaults and its own copy of the map. Accepts its own result. */
  readonly configure: (request: unknown, seatCount: number) => Result<Types['options'], Refusal>;
  readonly seats: (options: Types['options']) => { readonly min: number; readonly max: number };
  readonly checkLoadout: (
    options: Types['options'],
    loadout: Types['loadout'],
    seat: Seat,
  ) => Result<Types['loadout'], Refusal>;
  readonly start: (
    options: Types['options'],
    loadouts: readonly Types['loadout'][],
    dice: Dice,
  ) => Types['state'];
  /** Takes a position from outside in place of `start`'s, if a match can go on from it. */
  readonly resume: (
    options: Types['options'],
    position: Types['state'],
    seatCount: number,
  ) => Result<Types['state'], Refusal>;
  /** The same set-up, with the next seat to start. `first` is the position that `start` gave. */
  readonly rematchOptions: (options: Types['options'], first: Types['state']) => Types['options'];
  readonly toAct: (state: Types['state']) => readonly Seat[];
  /** The seats that are still in the match. */
  readonly contenders: (state: Types['state']) => readonly Seat[];
  /** A turn may span many entries. */
  readonly turn: (state: Types['state']) => number;
  /** Judges an intent and makes every roll. */
  readonly decide: (
    state: Types['state'],
    seat: Seat,
    intent: Types['intent'],
    dice: Dice,
  ) => Result<readonly EventOf<Types>[], Refusal>;
  /** Adds whatever must follow when a seat has left and the others play on, such as passing its turn. */
  readonly playOn: (draft: Draft<Types['state'], EventOf<Types>>, dice: Dice) => void;
  /** Writes an event into the state. Stored logs are folded with it, so what it does with an event never changes. */
  readonly apply: (state: Types['state'], event: EventOf<Types>) => Types['state'];
  readonly outcome: (state: Types['state']) => Outcome | null;
  /** For a game whose state keeps a trail that only grows and that no rule reads, such as old pencil marks. */
  readonly trail?: {
    readonly cut: (state: Types['state']) => Types['state'];
    /** The last of these states, with all their trails in order. */
    readonly join: (states: readonly Types['state'][]) => Types['state'];
  };
  /** True until the first move of the fight, in a game whose players set up first. */
  readonly isSettingUp?: (state: Types['state']) => boolean;
  /** The names of fields that hold degrees, in which 0 and 360 are the same. */
  readonly angleFields?: readonly string[];
}
