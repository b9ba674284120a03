import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { erase, type GameId, type GameTypes } from '@tabletop-tanks/shared/engine/game';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';

export interface Found {
  /** In the form that the game's `parsePuzzle` reads. */
  readonly puzzle: object;
  /** Used only for sorting, so its scale does not matter. */
  readonly hardness: number;
}

export interface Finder {
  readonly game: GameId;
  /** Plays the bot match with this number as its seed, and returns the puzzles found in it. */
  readonly find: (match: number) => Found[];
}

/** The state at the start of each turn of a match between bots. */
export function positionsOf<Types extends GameTypes>(
  module: GameModule<Types>,
  request: object,
  match: number,
  loadouts?: readonly unknown[],
): Types['state'][] {
  const game = erase(module);
  const options = unwrap(configureGame(game.rules, request, 2));
  const played = playMatch(game, { options, loadouts, seats: ['normal', 'easy'], seed: `puzzles ${match}` });
  let state = played.first;
  return played.entries.slice(0, -1).flatMap(({ events }) => {
    const turn = game.rules.turn(state);
    state = applyEvents(game.rules, state, events);
    const isOfUse = game.rules.turn(state) > turn && !game.rules.isSettingUp?.(state);
    return isOfUse ? [module.rules.schemas.state.parse(state)] : [];
  });
}

export const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));
