// The parts of the screens that need no browser.
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import fc from 'fast-check';
import { findFreeBox } from '../src/board/stage/free-space';
import { project } from '../src/board/stage/projection';
import { History } from '../src/data/session/history';
import { prizesOf } from '../src/features/battle/awards';
import { holdersOf } from '../src/features/battle/shown-match';
import { Orientation } from '../src/games/common/scene/orientation';
import { callToShow } from '../src/games/pencil-battle/close-call';
import { story as pencilBattle } from '../src/games/pencil-battle/story';
import { story as tableTank } from '../src/games/table-tank/story';
import { story as tankWars } from '../src/games/tank-wars/story';
import { latinKey } from '../src/ui/controls/letter-key';
import { matchPathIn } from '../src/ui/links/pasted-code';

const HOLDERS = holdersOf({ seats: ['Ada', 'Ben'].map((name) => ({ kind: 'human', name })) });

const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

test('tags never cover a tank or each other, and stay on the screen', () => {
  const disc = fc.record({
    x: fc.integer({ min: 0, max: 375 }),
    y: fc.integer({ min: 0, max: 275 }),
    radius: fc.integer({ min: 10, max: 30 }),
  });
  const check = (discs) => {
    const room = { bounds: { x: 0, y: 0, width: 375, height: 275 }, discs, boxes: [] };
    for (const anchor of discs)
      room.boxes.push(...[findFreeBox(anchor, { width: 60, height: 20 }, room, [1, 18, 46])].filter(Boolean));
    expect(room.boxes.length).toBeGreaterThanOrEqual(Math.min(3, discs.length));
    for (const box of room.boxes) {
      expect([box.x >= 0, box.y >= 0, box.x <= 315, box.y <= 255]).toEqual([true, true, true, true]);
      expect(
        room.boxes.filter(({ x, y }) => Math.abs(x - box.x) < 59.999 && Math.abs(y - box.y) < 19.999),
      ).toEqual([box]);
      const gaps = discs.map(
        ({ x, y, radius }) =>
          Math.hypot(Math.max(0, Math.abs(x - box.x - 30) - 30), Math.max(0, Math.abs(y - box.y - 10) - 10)) -
          radius,
      );
      expect(Math.min(...gaps)).toBeGreaterThan(-0.001);
    }
  };
  fc.assert(fc.property(fc.array(disc, { minLength: 1, maxLength: 16 }), check), { seed: 16 });
});

test.each([false, true])('places and bearings in words are as seen, with the field turned: %s', (value) => {
  const orientation = new Orientation({ width: 48, height: 36 }, { value });
  const view = { x: 0, y: value ? 48 : 0, scale: 1, rotation: value ? -Math.PI / 2 : 0 };
  const point = { x: 10, y: 4 };
  expect(distance(orientation.toScreenPoint(point), project(view, point))).toBeCloseTo(0);
  expect(orientation.toBoardPoint(orientation.toScreenPoint(point))).toEqual(point);
  expect([
    orientation.toScreenBearing(0),
    orientation.toBoardBearing(orientation.toScreenBearing(30)),
  ]).toEqual([value ? 270 : 0, 30]);
});

describe.each([
  ['pencil-battle', pencilBattle, /drew a line clean through the last tank of|drove into a lake/],
  ['tank-wars', tankWars, /In round \d+, [A-Z][\w ]+ destroyed|Round 12 was the last/],
  [
    'table-tank',
    tableTank,
    /at [a-z]\d+, .*with no revival left|for 40 rounds, so .* decide: Ada \(\d\) and Ben \(\d\)/,
  ],
])('the ending of %s', (game, story, why) => {
  const { rules } = games[game];
  test.each([1, 2, 3])('says what decided match %s, and gives two or three awards', (seed) => {
    const options = unwrap(configureGame(rules, {}, 2));
    const { first, entries } = playMatch(games[game], {
      options,
      seats: ['easy', 'easy'],
      seed: `end ${seed}`,
    });
    const history = new History(rules);
    history.add(
      entries.map((entry, index) => ({ ...entry, seq: index + 1 })),
      first,
    );
    const steps = history.steps.value;
    expect(plain(story.why(steps.at(-1).after, entries.at(-1).events, ['Ada', 'Ben']))).toMatch(why);
    expect([2, 3]).toContain(prizesOf(rules, story, steps, HOLDERS).length);
  });
});

test('an award goes to whoever leads, ties share it, and nobody gets one for too little', () => {
  const rules = { apply: (state) => state };
  const award = (type, counts) => ({
    type,
    counts,
    least: 2,
    credit: (event) => (event.type === type ? [event.seat, event.amount] : null),
  });
  const feats = [
    ['hit', 0, 5],
    ['hit', 0, 5],
    ['hit', 1, 7],
    ['step', 0, 2],
    ['step', 1, 1],
    ['step', 1, 1],
    ['wall', 0, 1],
  ];
  const steps = [
    { entry: { seq: 1, events: feats.map(([type, seat, amount]) => ({ type, seat, amount })) }, after: {} },
  ];
  const prizes = prizesOf(
    rules,
    {
      deeds: () => [],
      tanksLeft: () => [],
      awards: [award('wall', 'total'), award('hit', 'best'), award('step', 'total')],
    },
    steps,
    HOLDERS,
  );
  expect(
    prizes.map(({ award: { type }, holders, amount }) => [type, holders.map(({ seat }) => seat), amount]),
  ).toEqual([
    ['hit', [1], 7],
    ['step', [0, 1], 2],
  ]);
});

test('the magnifier never says Miss of a line that killed', () => {
  const [kill, narrowKill, miss] = [
    ['kill', 3],
    ['kill', 1],
    ['miss', -0.6],
  ].map(([verdict, depth]) => ({ verdict, depth }));
  expect([[kill, miss], [narrowKill, miss], [miss]].map((calls) => callToShow({ calls }))).toEqual([
    null,
    narrowKill,
    miss,
  ]);
});

test.each([
  ['bcd-fghj.', '/m/BCDFGHJ'],
  ['“BCDFGHJ”', '/m/BCDFGHJ'],
  ['ＢＣＤＦＧＨＪ。', '/m/BCDFGHJ'],
  ['https://example.org/tanks/m/BCDFGHJ/', '/m/BCDFGHJ'],
  ['Come and play: http://example.org/m/BCDFGHJ.', '/m/BCDFGHJ'],
  ['https://example.org/m/BCDFGHJ?move=12', '/m/BCDFGHJ?move=12'],
  ['https://example.org/m/BCDFGHJ#seat=abc.def', '/m/BCDFGHJ#seat=abc.def'],
  ['BCDFGH', null],
])('pasting %s leads to %s', (text, path) => expect(matchPathIn(text)).toBe(path));

test('a letter key is found by its place on a Russian keyboard, and by its letter on a French one', () => {
  expect(
    [
      ['ы', 'KeyS'],
      ['Я', 'KeyZ'],
      ['z', 'KeyW'],
    ].map(([key, code]) => latinKey({ key, code })),
  ).toEqual(['s', 'z', 'z']);
});
