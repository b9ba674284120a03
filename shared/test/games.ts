import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';

/** Each game's id, with a loadout that is legal under its default options. */
export const GAMES = Object.entries(games).map(([game, { rules, bots }]) => ({
  game,
  rules,
  loadout: bots.easy.chooseLoadout(unwrap(configureGame(rules, {}, 2)), seededDice('loadout')),
}));
