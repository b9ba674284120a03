// A campaign is data. `MissionAttempt` judges it, by the game's own rules and these few facts about its pieces.
import type { Flag } from './lesson';
import type { Dice } from '../engine/dice';
import type { Game } from '../engine/game';
import type { AnyTypes, Erasable, GameTypes } from '../engine/game-types';
import type { Seat } from '../engine/seats';
import type { Point } from '../geometry/point';

export const PLAYER: Seat = 0;
export const MOST_STARS = 3;

/** Whatever the objective, to win or lose by the game's rules settles the mission too. */
type Objective =
  /** One piece, or else the match by its rules. */
  | { readonly type: 'destroy'; readonly piece?: number }
  | { readonly type: 'survive' }
  /** A partner's piece must reach the flag. */
  | { readonly type: 'escort'; readonly piece: number; readonly flag: Flag }
  /** No enemy may stop on the flag. */
  | { readonly type: 'hold'; readonly flag: Flag };

/** Earns a star: at most `count` turns or losses, or at least `count` kills. */
export interface Feat {
  readonly measure: 'turns' | 'losses' | 'kills';
  readonly count: number;
}

export interface Mission<Types extends GameTypes = AnyTypes> {
  readonly id: string;
  /** The player is to act in it. */
  readonly position: Types['state'];
  /** The manner of each seat after the player's. */
  readonly others: readonly string[];
  readonly objective: Objective;
  /** The player's own. To last them wins `survive` and `hold`, and loses the rest. */
  readonly turns: number;
  readonly feats: readonly [Feat, Feat];
}

export interface Piece {
  readonly seat: Seat;
  /** Null while it is off the battlefield. */
  readonly at: Point | null;
  readonly lives: number;
}

export interface Campaign<Types extends GameTypes = AnyTypes> extends Erasable<Campaign> {
  readonly rules: Game<Types>;
  /** From the easiest. */
  readonly missions: () => readonly Mission<Types>[];
  /** A piece keeps its index for the whole mission. */
  readonly pieces: (state: Types['state']) => readonly Piece[];
}

/** How one character plays. Like a bot, it sees only the position, and has dice of its own. */
export type BotStyle<Types extends GameTypes = AnyTypes> = (
  state: Types['state'],
  dice: Dice,
  flag: Flag | undefined,
) => Types['intent'];

/** Apart from the campaign, since a page needs none of it: characters think in a worker. */
export interface Cast<Types extends GameTypes = AnyTypes> extends Erasable<Cast> {
  readonly manners: Readonly<Record<string, BotStyle<Types>>>;
}

export function flagOf({ objective }: Pick<Mission, 'objective'>): Flag | undefined {
  return 'flag' in objective ? objective.flag : undefined;
}

export const within = (count: number): Feat => ({ measure: 'turns', count });
export const losing = (count: number): Feat => ({ measure: 'losses', count });
export const killing = (count: number): Feat => ({ measure: 'kills', count });
