import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { MAPS } from '@tabletop-tanks/shared/games/table-tank/maps/shipped';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { driveTo, legalDestinations } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { DIRECTIONS } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { range } from 'es-toolkit';
import { fixedDice } from '../support';
import { act, drive, fire, position, refusal, stops, whereIs } from './positions';

test('a roll of 1 from the corner', () => {
  expect(stops(position({ roll: 1 }))).toEqual(['a2 south', 'b1 east']);
});

test('a roll of 2 may not end where it began', () => {
  expect(stops(position({ roll: 2 }))).toEqual(['a3 south', 'c1 east']);
  expect(refusal(position({ roll: 2 }), drive('ew'))).toBe('ends-on-start');
});

test('going back and forth gives a choice of facings', () => {
  expect(stops(position({ roll: 3 }))).toEqual([
    'a2 north',
    'a2 south',
    'a4 south',
    'b1 east',
    'b1 west',
    'b3 east',
  ]);
});

test('starting on ice adds a step that must be used', () => {
  const state = act(position({ tanks: [{}, { at: 'b3' }] }), drive('e'), fixedDice(1));
  expect(state).toMatchObject({ active: 1, roll: 1, steps: 2 });
  expect(refusal(state, drive('e'))).toBe('wrong-step-count');
  expect(whereIs(act(state, drive('ee')), 1)).toBe('d3 east');
});

test('the house rule lets a route end where it began', () => {
  expect(whereIs(act(position({ roll: 2, mayEndOnStart: true }), drive('ew')), 0)).toBe('a1 west');
});

test('a route may end where it began if it can end nowhere else', () => {
  const state = position({ map: '1.~./~~../..../...2', roll: 2 });
  expect(stops(state)).toEqual(['a1 west']);
  expect(whereIs(act(state, drive('ew')), 0)).toBe('a1 west');
});

test('a tank with no free neighbour picks a facing, and may shoot its way out', () => {
  const state = position({ map: '1#../~.../..../...2', roll: 3 });
  expect(refusal(state, drive('eee'))).toBe('boxed-in');
  expect(act(state, fire('', { aim: 'east' })).board[0]).toBe('....');
});

test.each([
  ['standing still', 'a1', drive(''), 'wrong-step-count'],
  ['too many steps', 'a1', drive('ee'), 'wrong-step-count'],
  ['leaving the board', 'a1', drive('n'), 'route-off-board'],
  ['water', 'a2', drive('e'), 'route-blocked'],
  ['brick', 'c1', drive('e'), 'route-blocked'],
  ['steel', 'a4', drive('e'), 'route-blocked'],
  ['an NPC', 'c1', drive('s'), 'route-blocked'],
  ['another player', 'd4', drive('e'), 'route-blocked'],
  ['picking a facing while free to drive', 'a1', drive('e', { aim: 'south' }), 'aim-while-free'],
])('%s is refused', (_what, at, intent, code) => {
  expect(refusal(position({ tanks: [{ at }] }), intent)).toBe(code);
});

test.each(MAPS.map(({ id, text }) => [id, text]))(
  'on %s, the stops offered are exactly those that some legal route reaches',
  (_id, map) => {
    for (const roll of [1, 2, 3, 4, 5]) {
      const state = position({ map, roll });
      const routes = range(state.steps).reduce(
        (all) => all.flatMap((route) => DIRECTIONS.map((next) => [...route, next])),
        [[]],
      );
      const endOf = (intent) =>
        JSON.stringify(act(state, intent).events.map(({ to, facing }) => ({ to, facing }))[0]);
      const legal = routes
        .map((route) => ({ type: 'drive', route }))
        .filter((intent) => tableTank.rules.decide(state, 0, intent, fixedDice(1)).ok);
      expect(legalDestinations(state).map(driveTo).map(endOf).sort()).toEqual(
        [...new Set(legal.map(endOf))].sort(),
      );
    }
  },
);

test('a roll-off picks the first player, who then rolls the die that the host chose', () => {
  const sides = [];
  const values = [2, 5, 3];
  const dice = { roll: (count) => (sides.push(count), values.shift()) };
  const state = tableTank.rules.start(
    unwrap(configureGame(tableTank.rules, { die: 4, revivals: 9 }, 2)),
    [null, null],
    dice,
  );
  expect(sides).toEqual([6, 6, 4]);
  expect(state).toMatchObject({
    active: 1,
    roll: 3,
    players: state.bases.map((base) => ({ ...base, level: 1, revivals: 9 })),
  });
});
