import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { Draft } from '@tabletop-tanks/shared/engine/draft';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { playStroke } from '@tabletop-tanks/shared/games/pencil-battle/rules/flick';
import { dullDice, referee } from '../support';

export const { rules } = pencilBattle;
export const { act, refusal } = referee(pencilBattle);
export const point = ([x, y]) => ({ x, y });
export const band = (left, right) => [
  [left, 20],
  [right, 20],
  [right, 200],
  [left, 200],
];
export const optionsFor = (request) => unwrap(configureGame(rules, { map: 'clean-sheet', ...request }, 2));

/** Seat 0 to play, with tank 0 at (50, 100). Its friends come next, and then the enemies. Circles play first unless `shape` says not. */
export function position({
  own = [50, 100],
  friends = [],
  enemies = [[250, 20]],
  pencil = 'standard',
  state = {},
  ...request
} = {}) {
  const tank = (seat) => (at) => ({ seat, at: point(at), alive: true });
  const tanks = [...[own, ...friends].map(tank(0)), ...enemies.map(tank(1))];
  return {
    ...rules.start(optionsFor(request), [pencil, pencil], dullDice),
    phase: 'fighting',
    active: 0,
    tanks,
    ...state,
  };
}

/** Plays a given straight line with tank 0. */
export function stroke(state, action, to, bounceAt = null) {
  const draft = new Draft(state, rules.apply);
  playStroke(draft, 0, action, {
    line: [state.tanks[0].at, point(bounceAt ?? to)],
    skipped: bounceAt ? [point(bounceAt), point(to)] : [],
  });
  return {
    ...draft.state,
    calls: draft.state.marks.at(-1).calls.map(({ verdict, depth }) => [verdict, depth]),
  };
}

// With dice that always give 0.5, the pencil makes no error and does not bounce.
export const shoot = (tank, direction = 0, power = 1) => ({ type: 'shoot', tank, direction, power });
export const move = (tank, direction = 0, power = 0) => ({ type: 'move', tank, direction, power });
