import type { Phrase } from '../text/phrase';
import type { Dice } from './dice';
import type { AnyTypes, GameTypes } from './game-types';
import type { Seat } from './seats';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** `random` plays any legal move. It is the yardstick in simulations, and the stand-in for a bot that fails. */
export type Strength = BotLevel | 'random';

/** A bot sees what a player sees. Its dice are its own, never the match's. */
export interface Bot<Types extends GameTypes = AnyTypes> {
  readonly chooseLoadout: (options: Types['options'], dice: Dice, seat?: Seat) => Types['loadout'];
  /** `effort` scales the work of a bot that searches. 1 is its full budget. */
  readonly chooseIntent: (state: Types['state'], seat: Seat, dice: Dice, effort?: number) => Types['intent'];
}

/** What hints and reviews know of a game. */
export interface Coach<Types extends GameTypes = AnyTypes> {
  /** An estimate of each seat's chance of winning. They add up to 1, and partners share their side's equally. */
  readonly chances: (state: Types['state']) => readonly number[];
  /** One true sentence on what a legal intent does. */
  readonly explain: (state: Types['state'], intent: Types['intent']) => Phrase;
}
