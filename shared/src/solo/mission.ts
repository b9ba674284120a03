// The data types of campaigns. `MissionAttempt` judges a mission, using the game's rules and `Campaign.pieces`.
import type { Dice } from '../engine/dice';
import type { AnyTypes, Erasable, Game, GameTypes } from '../engine/game';
import type { Seat } from '../engine/seats';
import type { Point } from '../geometry/point';
import type { Flag } from './lesson';

export const PLAYER: Seat = 0;
export const MOST_STARS = 3;

/** How to win a mission. Winning or losing by the game's normal rules also ends it. */
type Objective =
  /** Destroy the piece with this index or, if none is given, win by the game's normal rules. */
  | { readonly type: 'destroy'; readonly piece?: number }
  | { readonly type: 'survive' }
  /** An ally's piece must reach the flag. */
  | { readonly type: 'escort'; readonly piece: number; readonly flag: Flag }
  /** No enemy may stop on the flag. */
  | { readonly type: 'hold'; readonly flag: Flag };

/** A condition for an extra star: at most `count` turns or losses, or at least `count` kills. */
export interface Feat {
  readonly measure: 'turns' | 'losses' | 'kills';
  readonly count: number;
}

export interface Mission<Types extends GameTypes = AnyTypes> {
  readonly id: string;
  /** The starting state, in which it is the player's turn. */
  readonly position: Types['state'];
  /** The name of the bot style for each seat after the player's. */
  readonly others: readonly string[];
  readonly objective: Objective;
  /** The limit on the player's turns. Reaching it wins a `survive` or `hold` mission, and loses any other. */
  readonly turns: number;
  readonly feats: readonly [Feat, Feat];
}

export interface Piece {
  readonly seat: Seat;
  /** Null while the piece is not on the board. */
  readonly at: Point | null;
  readonly lives: number;
}

/** What the player's screen says about a mission under way. A bot in the player's seat is told this and the state. */
export interface MissionGoal {
  readonly objective: Objective;
  /** The player's remaining turns, including the current one. */
  readonly turnsLeft: number;
  readonly pieces: readonly Piece[];
}

export interface Campaign<Types extends GameTypes = AnyTypes> extends Erasable<Campaign> {
  readonly rules: Game<Types>;
  /** Ordered from easiest to hardest. */
  readonly missions: () => readonly Mission<Types>[];
  /** The tanks that objectives refer to. Each keeps its index for the whole mission. */
  readonly pieces: (state: Types['state']) => readonly Piece[];
}

/** How a mission's character chooses its moves. Like any bot, it sees only the state and has its own dice. */
export type BotStyle<Types extends GameTypes = AnyTypes> = (
  state: Types['state'],
  dice: Dice,
  flag: Flag | undefined,
) => Types['intent'];

/** A campaign's bot styles. They are separate from the campaign so that only the worker has to load them. */
export interface BotStyles<Types extends GameTypes = AnyTypes> extends Erasable<BotStyles> {
  readonly byName: Readonly<Record<string, BotStyle<Types>>>;
}

export function flagOf({ objective }: Pick<Mission, 'objective'>): Flag | undefined {
  return 'flag' in objective ? objective.flag : undefined;
}

export const within = (count: number): Feat => ({ measure: 'turns', count });
export const losing = (count: number): Feat => ({ measure: 'losses', count });
export const killing = (count: number): Feat => ({ measure: 'kills', count });
