import { act, band, move, position, refusal, shoot, stroke } from './positions';

const shootAt = (enemy, to = [150, 100], rest = {}) =>
  stroke(position({ shape: 'square', enemies: [enemy], ...rest }), 'shoot', to);

test('a line 1 deep kills', () => {
  expect(shootAt([100, 103])).toMatchObject({
    calls: [['kill', 1]],
    again: null,
    tanks: [{}, { alive: false }],
  });
});

test('a line on the outline nicks, and the same tank goes again', () => {
  expect(shootAt([100, 104])).toMatchObject({ calls: [['nick', 0]], again: 0, tanks: [{}, { alive: true }] });
});

test('a line 1 outside misses', () => {
  expect(shootAt([100, 105])).toMatchObject({ calls: [['miss', -1]], again: null });
});

test('a line that ends just inside nicks, and one that ends deeper kills', () => {
  expect(shootAt([100, 100], [96.2, 100]).calls).toEqual([['nick', 0.2]]);
  expect(shootAt([100, 100], [97, 100]).calls).toEqual([['kill', 1]]);
});

test('marks after a bounce are drawn, and do nothing', () => {
  const state = stroke(position({ shape: 'square', enemies: [[100, 100]] }), 'shoot', [150, 100], [90, 100]);
  expect(state).toMatchObject({
    calls: [],
    tanks: [{}, { alive: true }],
    marks: [{ skipped: [{ x: 90 }, { x: 150 }] }],
  });
});

test('a square is judged by its own outline', () => {
  expect([102.5, 103].flatMap((y) => shootAt([100, y], undefined, { shape: 'circle' }).calls)).toEqual([
    ['kill', 0.85],
    ['nick', 0.35],
  ]);
});

test('both ends of the nick’s range are nicks', () => {
  expect([103.499, 103.5, 104.5, 104.501].map((y) => shootAt([100, y]).calls[0][0])).toEqual([
    'kill',
    'nick',
    'nick',
    'miss',
  ]);
});

test('every enemy on the line is judged, and friends are neither hurt nor in the way', () => {
  const state = act(
    position({
      shape: 'square',
      friends: [[70, 100]],
      enemies: [
        [90, 100],
        [110, 104],
        [130, 96],
        [150, 101],
      ],
    }),
    shoot(0),
  );
  expect(state.tanks.map(({ alive }) => alive)).toEqual([true, true, false, true, true, false]);
  expect(state.events.filter(({ type }) => type === 'again')).toHaveLength(1);
});

test('nicks chain, belong to one tank, and allow a move', () => {
  const nicked = [1, 2, 3].reduce(
    (state) => act(state, shoot(0)),
    position({ shape: 'square', friends: [[50, 50]], enemies: [[100, 104]] }),
  );
  expect([nicked.active, refusal(nicked, shoot(1))]).toEqual([0, 'same-tank-again']);
  expect(act(nicked, move(0)).active).toBe(1);
});

test('a kill with no nick ends the turn', () => {
  expect(
    act(
      position({
        enemies: [
          [100, 100],
          [200, 20],
        ],
      }),
      shoot(0),
    ).active,
  ).toBe(1);
});

test('a mountain stops a shot unless the house rule says not, and a lake never does', () => {
  const survives = (rest) => shootAt([100, 100], undefined, rest).tanks[1].alive;
  const mountains = [band(70, 80)];
  expect(
    [
      { map: { mountains } },
      { map: { mountains }, shotsCrossMountains: true },
      { map: { lakes: mountains } },
    ].map(survives),
  ).toEqual([true, false, false]);
});
