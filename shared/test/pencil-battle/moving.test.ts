import { at } from '@tabletop-tanks/shared/basics/lists';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { PAGE, parsePage } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { PAGES } from '@tabletop-tanks/shared/games/pencil-battle/maps/pages';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { resolveMove } from '@tabletop-tanks/shared/games/pencil-battle/rules/moving';
import { bodyOf, livingTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { edgesOf, encloses } from '@tabletop-tanks/shared/geometry/outline';
import { advance, distance, TOLERANCE } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import fc from 'fast-check';
import { fixedDice } from '../support';
import { act, band, move, optionsFor, position, rules, stroke } from './positions';

const moveTo = (to, rest) => stroke(position(rest), 'move', to);

test('a friend stops the move', () => {
  expect(moveTo([150, 100], { friends: [[100, 100]] }).tanks[0].at).toEqual({ x: 92, y: 100 });
});

test('running into an enemy hurts nobody', () => {
  expect(moveTo([150, 100], { enemies: [[100, 100]] }).tanks).toMatchObject([
    { at: { x: 92.65, y: 100 }, alive: true },
    { alive: true },
  ]);
});

test('a short line is extended to one tank width, and the old place is crossed out', () => {
  expect(moveTo([53, 100])).toMatchObject({
    tanks: [{ at: { x: 58, y: 100 } }, {}],
    vacated: [{ at: { x: 50, y: 100 } }],
  });
});

test('a tank drowns where its line first reaches water', () => {
  expect(moveTo([120, 100], { map: { lakes: [band(70, 80)] } }).tanks[0]).toMatchObject({
    at: { x: 70, y: 100 },
    alive: false,
  });
});

test('a mountain before the lake saves it', () => {
  expect(
    moveTo([120, 100], { map: { mountains: [band(70, 80)], lakes: [band(90, 99)] } }).tanks[0],
  ).toMatchObject({ at: { x: 66, y: 100 }, alive: true });
});

test('the edge of the page stops it', () => {
  expect(moveTo([-20, 100]).tanks[0].at).toEqual({ x: 4, y: 100 });
});

test('a bunker stops it, and a dead tank does not', () => {
  expect(
    moveTo([-20, 100], {
      goal: 'bunker',
      map: {
        bunkers: [
          [14, 100],
          [265, 100],
        ],
      },
    }).tanks[0].at.x,
  ).toBe(26);
  const state = position({ friends: [[100, 100]] });
  state.tanks[1].alive = false;
  expect(stroke(state, 'move', [100, 100]).tanks[0].at.x).toBe(100);
});

test('only the line decides what is met, so a tank brushes past, but backs off if it would end overlapping', () => {
  expect(moveTo([150, 100], { friends: [[100, 105]] }).tanks[0].at.x).toBe(150);
  expect(moveTo([101, 100], { friends: [[100, 105]] }).tanks[0].at.x).toBeCloseTo(
    100 - Math.sqrt(64 - 25),
    2,
  );
});

test('a tank against the edge slides along it', () => {
  expect(moveTo([4, 150], { own: [4, 100] }).tanks[0].at).toEqual({ x: 4, y: 150 });
});

test('power 0 is a shuffle of exactly 8, and rolls nothing', () => {
  expect(act(position(), move(0, 90), fixedDice()).tanks[0].at).toEqual({ x: 50, y: 108 });
});

test('the faintest flick still moves one tank width', () => {
  expect(act(position(), move(0, 180, Number.MIN_VALUE)).tanks[0].at).toEqual({ x: 42, y: 100 });
});

describe('on any page', () => {
  /** Corners at random distances round a centre make a simple polygon, most often a concave one. */
  const star = fc
    .tuple(
      fc.integer({ min: 85, max: 195 }),
      fc.integer({ min: 42, max: 174 }),
      fc.array(fc.integer({ min: 3, max: 40 }), { minLength: 4, maxLength: 12 }),
    )
    .map(([x, y, radii]) =>
      radii.map((radius, corner) => Object.values(advance({ x, y }, (360 * corner) / radii.length, radius))),
    );
  const pages = fc.oneof(
    fc.constantFrom(...Object.values(PAGES)),
    fc.record({
      mountains: fc.array(star, { minLength: 2, maxLength: 6 }),
      lakes: fc.array(star, { maxLength: 1 }),
    }),
  );

  // Overlap is checked by sampling, so that a fault in the rules' own geometry cannot hide itself.
  const holds = ({ kind, centre, radius }, { x, y }, slack) =>
    (kind === 'circle'
      ? distance(centre, { x, y })
      : Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y))) <
    radius - slack;
  const rimOf = ({ kind, centre, radius }) =>
    range(72)
      .map((step) => advance({ x: 0, y: 0 }, step * 5, 1))
      .map(({ x, y }) => {
        const reach = (radius - TOLERANCE) / (kind === 'circle' ? 1 : Math.max(Math.abs(x), Math.abs(y)));
        return { x: centre.x + x * reach, y: centre.y + y * reach };
      });

  function isClear(state, tank) {
    const body = bodyOf(state, tank);
    const { mountains, bunkers } = state.options.map;
    const others = [0, 1]
      .flatMap((seat) => livingTanks(state, seat))
      .filter((other) => other !== tank)
      .map((other) => bodyOf(state, other));
    const bodies = [...others, ...bunkers.map(([x, y]) => ({ kind: 'square', centre: { x, y }, radius: 8 }))];
    const isFree = (spot) =>
      spot.x >= 0 &&
      spot.y >= 0 &&
      spot.x <= PAGE.width &&
      spot.y <= PAGE.height &&
      !mountains.some((outline) => encloses(outline, spot)) &&
      !bodies.some((other) => holds(other, spot, 0));
    return (
      rimOf(body).every(isFree) &&
      !mountains.flatMap(edgesOf).some(([corner]) => holds(body, corner, TOLERANCE))
    );
  }

  test('a living tank never overlaps anything solid or leaves the page, and can move away from any contact', () => {
    let contacts = 0;
    fc.assert(
      fc.property(pages, fc.nat(), (map, seed) => {
        const dice = seededDice(String(seed));
        let state = rules.start(
          optionsFor({ map, tanks: [8, 8], goal: 'bunker' }),
          ['standard', 'long'],
          dice,
        );
        while (state.phase === 'placing')
          state = act(state, pencilBattle.bots.random.chooseIntent(state, state.active, dice));
        for (let flicks = 0; flicks < 60 && !state.outcome; flicks++) {
          const tanks = livingTanks(state, state.active);
          const tank = at(tanks, dice.roll(2) % tanks.length);
          const from = state.tanks[tank].at;
          state = act(
            state,
            move(tank, dice.roll(2) === 1 ? 45 * dice.roll(8) : 360 * dice.uniform(), (dice.roll(5) - 1) / 4),
            dice,
          );
          const { alive, at: here } = state.tanks[tank];
          if (!alive) continue;
          expect(isClear(state, tank)).toBe(true);
          if (!state.events[1].met) continue;
          contacts++;
          const ways = [...range(72).map((step) => advance(here, step * 5, 8)), from];
          expect(ways.some((to) => distance(resolveMove(state, tank, [here, to]).to, here) > 1)).toBe(true);
        }
      }),
      { seed: 3, numRuns: 60 },
    );
    expect(contacts).toBeGreaterThan(500);
  });

  test('the shipped pages pass the checks that any page must', () => {
    expect(Object.values(PAGES).map((page) => parsePage(page).value)).toEqual(Object.values(PAGES));
    expect(Object.keys(PAGES).length).toBeGreaterThanOrEqual(6);
  });
});
