import { cornersOf, shotOfAim, shotOfMove } from '../src/features/spectate/tv/shots';

/** A game on a line. A seat drives or fires to a number, and the enemy may fire back from 99. */
const rules = {
  toAct: ({ seat }) => [seat],
  decide: (_state, seat, { type, to }) =>
    to < 0
      ? { ok: false }
      : {
          ok: true,
          value: [
            { type, seat, to },
            { type: 'fire', seat: 1, to: 99 },
          ],
        },
  apply: (state, { type, to }) => (type === 'drive' ? { ...state, x: to } : state),
};
const story = {
  isKill: ({ type }) => type === 'kill',
  trail: ({ type, seat, to }, { x }) => ({
    seat,
    kind: type === 'fire' ? 'shot' : 'drive',
    points: [x, to].map((each) => ({ x: each, y: 0 })),
  }),
};
const START = { seat: 0, x: 5 };

const spanOf = (points) => cornersOf(points).map(({ x }) => x);
const step = (type, to) => ({ before: START, entry: { events: [{ type, seat: 0, to }] } });

test('a move is framed with those that wait behind it, unless it is a kill', () => {
  const waiting = [step('drive', 1), step('fire', 20), step('fire', 50)];
  expect(spanOf(shotOfMove(rules, story, step('fire', 8)))).toEqual([5, 8]);
  expect(spanOf(shotOfMove(rules, story, step('drive', 8), waiting))).toEqual([1, 50]);
  expect(spanOf(shotOfMove(rules, story, step('kill', 8), waiting))).toEqual([5, 8]);
});

test('an aim is framed from the tank to its target, without what is illegal or the enemy’s answer', () => {
  const aimAt = (...intents) => spanOf(shotOfAim(rules, story, START, 0, intents));
  expect(aimAt({ type: 'drive', to: 9 }, { type: 'fire', to: 30 })).toEqual([5, 30]);
  expect(aimAt({ type: 'drive', to: -1 })).toEqual([]);
});

test('drives alone are left to the wide view', () => {
  expect(shotOfMove(rules, story, step('drive', 8), [step('drive', 1)])).toEqual([]);
});
