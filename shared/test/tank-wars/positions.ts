import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { PIRATE_TANK } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { newTank } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { fixedDice, referee } from '../support';

export const { rules } = tankWars;
export const { act, refusal, depart } = referee(tankWars);
export const optionsFor = (request = {}) => unwrap(configureGame(rules, request, 2));
export const WALL = {
  obstacles: [
    [
      [23, 0],
      [25, 0],
      [25, 36],
      [23, 36],
    ],
  ],
};

export const pirate = PIRATE_TANK;
/** A Medium with Move 6, Range 12, Damage 2D6 and Armor 1D6. */
export const medium = (...specialties) => ({
  name: 'Medium',
  class: 'medium',
  move: 6,
  range: 12,
  damage: 2,
  armor: 1,
  specialties,
});
export const superHeavy = (...specialties) => ({
  ...medium(...specialties),
  name: 'Super',
  class: 'super-heavy',
  damage: specialties.includes('close-combat-weapon') ? 3 : 2,
});

/** Each tank is `[seat, design, x, y, more?]`. Seat 0 is to play, in round 2, on an empty table unless `map` says otherwise. */
export function position(tanks, { map = {}, ...rest } = {}) {
  return {
    options: optionsFor({ map }),
    tanks: tanks.map(([seat, design, x, y, { heading = 0, ...more } = {}]) => ({
      ...newTank(seat, design),
      status: 'alive',
      pose: { x, y, heading },
      ...more,
    })),
    scores: Array(Math.max(2, ...tanks.map(([seat]) => seat + 1))).fill(0),
    phase: 'fighting',
    first: 0,
    active: 0,
    round: 2,
    turn: 5,
    tray: [],
    outcome: null,
    ...rest,
  };
}

/** Tank 0 at (10, 18) faces tank 1, `gap` inches away centre to centre. */
export const duel = (attacker, target, gap = 10, rest = {}) =>
  position(
    [
      [0, attacker, 10, 18],
      [1, target, 10 + gap, 18],
    ],
    rest,
  );

export const attack = (tank = 0, target = 1, rest = {}) => ({ type: 'attack', tank, target, ...rest });
export const drive = (tank, ...path) => ({
  type: 'move',
  tank,
  path: path.map(([steer, length]) => ({ steer, length: Math.abs(length), reverse: length < 0 })),
});
export const END = { type: 'end-turn' };
export const hitPoints = (state) => state.tanks.map((tank) => tank.hitPoints);

/** Acts with exactly these dice: no more may be rolled, and none may be left. */
export function roll(state, intent, ...faces) {
  const dice = fixedDice(...faces.flat());
  const after = act(state, intent, dice);
  expect(dice.left()).toBe(0);
  return after;
}
