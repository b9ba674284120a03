import { medianPace, paceOf } from '@tabletop-tanks/shared/analysis/pace';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { position } from './table-tank/positions';

const game = { ...tableTank, pace: { ...tableTank.pace, animationMs: { destroyed: 3000 } } };
const cell = { x: 0, y: 0 };
const EVENTS = {
  '.': () => [],
  n: () => [{ type: 'npc-destroyed', cell }],
  k: (seat) => [{ type: 'destroyed', seat, cell, revivals: 1, out: false }],
  K: (seat) => [{ type: 'destroyed', seat, cell, revivals: 0, out: true }],
};

/** Each letter is a turn of the seat under it: quiet, an NPC's end, or the loss of a life or of the last one. */
function paceOfTurns(map, letters, seats) {
  const entries = [...letters].map((letter, index) => ({
    seat: Number(seats[index]),
    events: [
      ...EVENTS[letter](Number(seats[index])),
      { type: 'rolled', seat: Number(seats[index + 1] ?? 0), roll: 1, steps: 1 },
    ],
  }));
  return paceOf(game, position({ map }), entries);
}

const [TWO, THREE] = ['1.../..../..../...2', '1..3/..../..../...2'];

test.each([
  [TWO, '.n...k..K.', '0101010101', [3, 2.5, 1.1, 0.1]],
  [TWO, 'k......', '0101010', [1, 3, 0.75, 0]],
  [TWO, '....', '0101', [3, 2, 0.4, 0]],
  [THREE, '...K....', '01201212', [2, 2, 0.85, 0.4]],
])('on %s, the turns %s by %s have the pace %j', (map, letters, seats, figures) => {
  expect(Object.values(paceOfTurns(map, letters, seats))).toEqual(figures);
});

test('each measure has its own median', () => {
  const paces = [1, 9, 2].map((value) => ({
    firstHarmRound: value,
    longestLullRounds: 10 - value,
    minutes: value / 3,
    firstOutWaitMinutes: 0,
  }));
  expect(Object.values(medianPace(paces))).toEqual([2, 8, 0.7, 0]);
});
