import type { BotLevel } from '../engine/bot';
import type { Dice } from '../engine/dice';
import type { AnyTypes, Erasable, GameTypes } from '../engine/game';
import type { Point } from '../geometry/point';
import type { MissionGoal } from './mission';

/** What an intent does, in terms that every game shares. Each `target` is the index of a piece. */
export type Effect =
  | { readonly type: 'attack'; readonly target: number; readonly killChance: number }
  /** A move after which the tank can attack in the same turn. */
  | { readonly type: 'line-up'; readonly target: number }
  | { readonly type: 'move'; readonly from: Point; readonly to: Point }
  /** Afterwards, no enemy can take the flag in its next turn, which one otherwise could. */
  | { readonly type: 'block-flag' }
  /** Removes something that was in the courier's way. */
  | { readonly type: 'clear-road' };

/** Plays the player's seat for a mission's objective. Like any bot, it has its own dice and cannot foresee the rolls. */
export interface MissionBot<Types extends GameTypes = AnyTypes> extends Erasable<MissionBot> {
  readonly chooseIntent: (
    state: Types['state'],
    goal: MissionGoal,
    level: BotLevel,
    dice: Dice,
  ) => Types['intent'];
  /** Null if the game's usual reason for the intent says more than any `Effect`. */
  readonly effectOf: (state: Types['state'], goal: MissionGoal, intent: Types['intent']) => Effect | null;
}
