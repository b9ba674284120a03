import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { TABLES } from '@tabletop-tanks/shared/games/tank-wars/maps/tables';
import { baseRadius, CLASS_IDS, turnRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { Navigator, routeToward } from '@tabletop-tanks/shared/games/tank-wars/rules/navigator';
import { pathLength, poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import { PathChecker } from '@tabletop-tanks/shared/games/tank-wars/rules/path-checker';
import { edgesOf, encloses } from '@tabletop-tanks/shared/geometry/outline';
import { advance, distance, shortestTurn, TOLERANCE } from '@tabletop-tanks/shared/geometry/point';
import { distanceToSegment } from '@tabletop-tanks/shared/geometry/segment';
import { range } from 'es-toolkit';
import fc from 'fast-check';
import { act, drive, medium, pirate, position, refusal, WALL } from './positions';

const fast = { ...medium(), move: 12 };
const alone = (x, y, others = [], rest = {}) =>
  position([[0, fast, x, y], [1, pirate, 46, 34], [0, pirate, 2, 34], ...others], rest);
const endOf = (state, ...path) => act(state, drive(0, ...path)).tanks[0].pose;

test('an arc has a radius of Move ÷ 6', () => {
  expect(endOf(alone(10, 10), ['right', Math.PI])).toEqual({ x: 12, y: 12, heading: 90 });
});

test('reverse follows the same circle backwards', () => {
  expect(endOf(alone(10, 10), ['right', -Math.PI])).toEqual({ x: 8, y: 12, heading: 270 });
  expect(endOf(alone(10, 10), ['left', Math.PI], ['straight', -3])).toEqual({ x: 12, y: 11, heading: 270 });
});

test.each([
  [
    'too long',
    alone(10, 10),
    [
      ['straight', 7],
      ['straight', -5.1],
    ],
    'path-too-long',
  ],
  ['of nine pieces', alone(10, 10), Array(9).fill(['straight', 1]), 'malformed'],
  ['that turns on the spot', alone(10, 10), [['left', 0]], 'malformed'],
  ['off the table', alone(10, 4.9), [['left', 2 * Math.PI]], 'path-blocked'],
  ['that swings off the table and back', alone(10, 4.9), [['left', 12]], 'path-blocked'],
  ['through an obstacle', alone(20, 10, [], { map: WALL }), [['straight', 8]], 'path-blocked'],
  [
    'whose arc grazes an obstacle',
    alone(20.1, 10, [], { map: WALL }),
    [['right', 2 * Math.PI]],
    'path-blocked',
  ],
  ['past a tank, too close', alone(10, 10, [[1, pirate, 15, 11.9]]), [['straight', 10]], 'path-blocked'],
])('a path %s is refused', (_what, state, path, code) => {
  expect(refusal(state, drive(0, ...path))).toBe(code);
});

test('touching is fine, and a wreck blocks nothing', () => {
  expect(endOf(alone(10, 1, [[1, pirate, 15, 3]]), ['straight', 12]).x).toBe(22);
  expect(endOf(alone(20, 10, [], { map: WALL }), ['right', 2 * Math.PI]).y).toBe(14);
  expect(endOf(alone(10, 10, [[1, pirate, 15, 10, { status: 'wreck' }]]), ['straight', 5]).x).toBe(15);
});

test('a tank moves once a turn', () => {
  expect(refusal(act(alone(10, 10), drive(0, ['straight', 1])), drive(0, ['straight', 1]))).toBe(
    'already-moved',
  );
});

test('the planner drives straight ahead, backs up, and goes round an obstacle', () => {
  const navigator = new Navigator(
    new PathChecker(
      alone(19, 18, [], {
        map: {
          obstacles: [
            [
              [22, 17],
              [23, 17],
              [23, 19],
              [22, 19],
            ],
          ],
        },
      }),
      0,
    ),
  );
  expect(navigator.routeTo({ x: 20.5, y: 18 }).path).toEqual([{ steer: 'straight', length: 1.5 }]);
  expect(navigator.routeTo({ x: 12, y: 18 }).path).toEqual([{ steer: 'straight', length: 7, reverse: true }]);
  expect(navigator.routeTo({ x: 27, y: 18 }).length).toBeLessThan(11);
  expect(navigator.routeTo({ x: 32, y: 18 })).toBeNull();
});

describe('on any table, among other tanks', () => {
  const spot = fc.tuple(
    fc.double({ min: 2, max: 46, noNaN: true }),
    fc.double({ min: 2, max: 34, noNaN: true }),
  );
  const scenes = fc
    .record({
      map: fc.constantFrom(...Object.keys(TABLES)),
      kind: fc.constantFrom(...CLASS_IDS),
      move: fc.constantFrom(2, 4, 6, 8, 10, 12),
      at: spot,
      heading: fc.nat(359),
      seed: fc.nat(),
    })
    .map(({ map, kind, move, at: [x, y], heading, seed }) => {
      const dice = seededDice(String(seed));
      const others = range(4)
        .map(() => advance({ x, y }, dice.uniform() * 360, 3.1 + dice.uniform() * 5))
        .map((other) => [1, pirate, other.x, other.y]);
      return {
        dice,
        state: position([[0, { ...medium(), class: kind, move }, x, y, { heading }], ...others], { map }),
      };
    })
    .filter(({ state }) => isClear(state, state.tanks[0].pose));

  // Checked point by point, so that a fault in the rules' own geometry cannot hide itself.
  function isClear({ tanks: [{ design }, ...others], options }, point) {
    const room = baseRadius(design) - TOLERANCE - 1e-6;
    return (
      Math.min(point.x, point.y, 48 - point.x, 36 - point.y) >= room &&
      others.every(({ pose }) => distance(pose, point) - 1 >= room) &&
      options.map.obstacles.every(
        (outline) =>
          !encloses(outline, point) &&
          edgesOf(outline).every((edge) => distanceToSegment(edge, point) >= room),
      )
    );
  }

  test('every path that the planner offers is accepted, is clear all along, and ends where and as it was asked to', () => {
    const offered = { point: 0, heading: 0, waypoint: 0 };
    fc.assert(
      fc.property(scenes, ({ state, dice }) => {
        const { pose, design } = state.tanks[0];
        const checker = new PathChecker(state, 0);
        const navigator = new Navigator(checker);
        const check = (kind, route, point, heading) => {
          if (!route) return;
          offered[kind]++;
          const end = act(state, { type: 'move', tank: 0, path: route.path }).tanks[0].pose;
          expect(distance(end, point)).toBeLessThan(0.03);
          if (heading !== undefined) expect(Math.abs(shortestTurn(end.heading - heading))).toBeLessThan(0.5);
          expect(
            range(61).every((step) =>
              isClear(
                state,
                poseAlong(pose, route.path, turnRadius(design), (pathLength(route.path) * step) / 60),
              ),
            ),
          ).toBe(true);
        };
        for (let tries = 0; tries < 10; tries++) {
          const [point, onward] = [1, 1].map(() =>
            advance(pose, dice.uniform() * 360, dice.uniform() * design.move * 0.8),
          );
          const heading = dice.roll(360);
          const route = navigator.routeTo(point);
          check('point', route, point);
          check('heading', navigator.routeTo(point, heading), point, heading);
          if (route) check('waypoint', new Navigator(checker, route.path).routeTo(onward), onward);
        }
      }),
      { seed: 5, numRuns: 120 },
    );
    expect(Math.min(...Object.values(offered))).toBeGreaterThan(80);
  });

  test('a tank driven hard up against something can drive away, and the planner finds a way', () => {
    let contacts = 0;
    fc.assert(
      fc.property(scenes, ({ state, dice }) => {
        const checker = new PathChecker(state, 0);
        const piece = { steer: ['left', 'straight', 'right'][dice.roll(3) - 1], reverse: dice.roll(2) === 1 };
        let [free, blocked] = [0.6, checker.move];
        if (
          !checker.follow([{ ...piece, length: free }]).ok ||
          checker.follow([{ ...piece, length: blocked }]).ok
        )
          return;
        while (blocked - free > 1e-7) {
          const length = (free + blocked) / 2;
          if (checker.follow([{ ...piece, length }]).ok) free = length;
          else blocked = length;
        }
        contacts++;
        const pose = checker.follow([{ ...piece, length: free }]).value;
        const navigator = new Navigator(
          new PathChecker({ ...state, tanks: state.tanks.with(0, { ...state.tanks[0], pose }) }, 0),
        );
        expect(navigator.checker.follow([{ ...piece, reverse: !piece.reverse, length: 0.5 }]).ok).toBe(true);
        expect(
          routeToward(navigator, navigator.reachablePoints(checker.move / 8), checker.start).length,
        ).toBeGreaterThan(0.1);
      }),
      { seed: 6, numRuns: 300 },
    );
    expect(contacts).toBeGreaterThan(50);
  });
});
