import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { blowsOf } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { Navigator } from '@tabletop-tanks/shared/games/tank-wars/rules/navigator';
import { PathChecker } from '@tabletop-tanks/shared/games/tank-wars/rules/path-checker';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { act, attack, medium, pirate, position, WALL } from './positions';

const choose = (state) => tankWars.bots.normal.chooseIntent(state, 0, seededDice('bot'));
const stuck = { moved: true };

function playTurn(state) {
  let next = state;
  const events = [];
  while (next.turn === state.turn && !next.outcome) events.push(...(next = act(next, choose(next))).events);
  return { ...next, events };
}

test('a rocket is added when it matters', () => {
  expect(
    choose(
      position([
        [0, pirate, 10, 18, stuck],
        [1, pirate, 20, 18],
      ]),
    ),
  ).toMatchObject({ type: 'attack', rocket: true });
});

test('a shell goes where its blast catches enemies, not friends', () => {
  const state = position([
    [0, { ...medium('explosive-shell'), damage: 4 }, 10, 18, stuck],
    [1, medium(), 20, 12],
    [0, medium(), 23, 12, { ...stuck, shots: 1 }],
    [1, medium(), 20, 24],
    [1, medium(), 23, 26],
  ]);
  expect(choose(state).target).toBe(3);
});

test('smoke is laid when there is a threat and no target', () => {
  expect(
    choose(
      position([
        [0, medium('smoke-launcher'), 10, 18, stuck],
        [1, pirate, 28, 18],
      ]),
    ).type,
  ).toBe('smoke');
});

test('artillery fires over a wall', () => {
  expect(
    playTurn(
      position(
        [
          [0, medium('artillery-cannon'), 16, 18],
          [1, pirate, 32, 18],
        ],
        { map: WALL },
      ),
    ).events.map(({ type }) => type),
  ).toContain('aimed');
});

test('a shield follows its friends, and covers them', () => {
  const state = playTurn(
    position([
      [0, pirate, 20, 18, { ...stuck, shots: 1 }],
      [1, pirate, 33, 18],
      [0, medium('shield-generator'), 10, 18],
    ]),
  );
  expect(blowsOf(state, attack(1, 0))[0].shields).toEqual([2]);
});

test('a tank drives round an obstacle to get a shot', () => {
  const map = {
    obstacles: [
      [
        [22, 6],
        [26, 6],
        [26, 30],
        [22, 30],
      ],
    ],
  };
  let state = position(
    [
      [0, { ...medium(), damage: 6 }, 18, 18],
      [1, { ...medium(), move: 2, range: 5 }, 30, 18],
    ],
    { map },
  );
  const types = [];
  while (state.round < 8 && !types.includes('aimed')) {
    state = playTurn(state);
    types.push(...state.events.map(({ type }) => type));
    state = act(state, { type: 'end-turn' });
  }
  expect(types).toContain('aimed');
});

test('among jagged obstacles, the search for a path tries a bounded number of pieces', () => {
  const star = (x, y) =>
    range(64)
      .map((corner) => advance({ x, y }, (corner * 360) / 64, corner % 2 ? 0.8 : 1.2))
      .map((point) => [point.x, point.y]);
  const map = {
    obstacles: range(48).map((index) => star(14 + (index % 6) * 4, 2 + Math.floor(index / 6) * 4.5)),
  };
  const checker = new PathChecker(
    position([[0, { ...medium(), class: 'light', move: 12, range: 5 }, 24, 17.75]], { map }),
    0,
  );
  const tried = jest.spyOn(checker, 'hazardOn');
  expect(new Navigator(checker).routeTo({ x: 28, y: 22.25 })).not.toBeNull();
  expect(tried.mock.calls.length).toBeLessThan(10_000);
});

test('a tank that is too near to fire its shell backs off and fires', () => {
  const state = position([
    [0, { ...medium('explosive-shell'), move: 6, damage: 6, armor: 1 }, 20, 18],
    [1, { ...medium(), damage: 1, armor: 5 }, 22.5, 18],
  ]);
  expect(playTurn(state).events.map(({ type }) => type)).toEqual(expect.arrayContaining(['moved', 'aimed']));
});
