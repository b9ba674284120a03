import { diceFromWords } from '@tabletop-tanks/shared';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank';
import { BUDGET, MAX_TANKS, tankWars } from '@tabletop-tanks/shared/games/tank-wars';
import { range } from 'es-toolkit';
import { chooseDrive } from './choose-drive.js';
import { chooseOrder } from './choose-order.js';

const dice = diceFromWords(() => Math.floor(Math.random() * 2 ** 32));

const atRandom =
  ({ bots }) =>
  (state, seat) =>
    bots.random.chooseIntent(state, seat, dice);

const SKIFF = { name: 'Skiff', class: 'light', move: 8, range: 12, damage: 4, armor: 1, specialties: [] };

/** The shipped 13 × 13 map, with lives enough to outlast a run. */
export const TABLE_TANK = {
  rules: tableTank.rules,
  options: { map: 'citadel', revivals: 9 },
  loadouts: [null, null],
  choose: (state) => chooseDrive(state, dice) ?? atRandom(tableTank)(state, state.active),
};

/** Twenty tanks a side, on the page with the most terrain. */
export const LARGEST_PENCIL_BATTLE = {
  rules: pencilBattle.rules,
  options: { map: 'broken-ridge', tanks: [20, 20], pace: 'all' },
  loadouts: ['standard', 'standard'],
  choose: atRandom(pencilBattle),
};

/** Four armies of as many tanks as the largest budget buys. */
export const LARGEST_TANK_WARS = {
  rules: tankWars.rules,
  options: { map: 'old-town', budget: BUDGET.max, rounds: 50 },
  loadouts: range(4).map(() => ({ name: 'Swarm', tanks: range(MAX_TANKS).map(() => SKIFF) })),
  choose: (state, seat) =>
    state.phase === 'placing' ? atRandom(tankWars)(state, seat) : chooseOrder(state, dice),
};
