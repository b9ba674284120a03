import type { Phrase } from '../text/phrase';
import type { Dice } from './dice';
import type { AnyTypes, GameTypes } from './game';
import type { Seat } from './seats';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** `random` plays any legal move. It is the baseline in simulations, and the fallback when a bot fails. */
export type Strength = BotLevel | 'random';

/** A bot sees only what a player sees. It gets its own dice, so it cannot foresee the match's rolls. */
export interface Bot<Types extends GameTypes = AnyTypes> {
  /** `taken` has other seats' loadouts. They are secret, so a bot may use them only to avoid bringing the same. */
  readonly chooseLoadout: (
    options: Types['options'],
    dice: Dice,
    seat?: Seat,
    taken?: readonly Types['loadout'][],
  ) => Types['loadout'];
  /** `effort` scales how much a bot searches. 1 is its full budget. */
  readonly chooseIntent: (state: Types['state'], seat: Seat, dice: Dice, effort?: number) => Types['intent'];
}

/** The game-specific analysis behind hints and post-match reviews. */
export interface Coach<Types extends GameTypes = AnyTypes> {
  /** Estimates each seat's chance of winning. The chances add up to 1, and teammates split their side's equally. */
  readonly chances: (state: Types['state']) => readonly number[];
  /** Describes in one sentence what a legal intent would do. */
  readonly explain: (state: Types['state'], intent: Types['intent'], seat: Seat) => Phrase;
}
