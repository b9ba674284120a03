import {
  dailyResultIn,
  starsIn,
  streaksIn,
  withDailyTry,
  withStars,
} from '@tabletop-tanks/shared/solo/progress';
import { range, union } from 'es-toolkit';

const GAME = 'table-tank';
const day = (number) => new Date(Date.UTC(2027, 0, number)).toISOString().slice(0, 10);
const solving = (numbers, marks = []) =>
  numbers.reduce((before, number) => withDailyTry(before, day(number), GAME, true), marks);

test('stars never go down, and two devices merge to the better', () => {
  const phone = withStars(withStars([], GAME, 'keep', 3), GAME, 'keep', 1);
  const laptop = withStars(withStars([], GAME, 'keep', 2), GAME, 'bridge', 1);
  const both = union(phone, laptop);
  expect(['keep', 'bridge', 'hounds'].map((mission) => starsIn(both, GAME, mission))).toEqual([3, 1, 0]);
});

test('a challenge takes three tries, and any more are practice', () => {
  const after = (...tries) =>
    dailyResultIn(
      tries.reduce((marks, isSolved) => withDailyTry(marks, day(1), GAME, isSolved), []),
      day(1),
      GAME,
    );
  expect(after(false, true, false)).toEqual({ tries: 2, isSolved: true });
  expect(after(false, false, false, true)).toEqual({ tries: 3, isSolved: false });
});

test('of two devices’ results for a day, the better stands', () => {
  const slow = withDailyTry(withDailyTry([], day(1), GAME, false), day(1), GAME, true);
  expect(dailyResultIn(union(slow, solving([1])), day(1), GAME)).toEqual({ tries: 1, isSolved: true });
});

test('a streak lives through the next day, and a missed day ends it', () => {
  const marks = solving([30, 31, 32]);
  expect([32, 33, 34].map((number) => streaksIn(marks, day(number)).now)).toEqual([3, 3, 0]);
  expect(streaksIn(solving([34], marks), day(34))).toEqual({ now: 1, best: 3 });
});

test('days solved on another device, with no connection, mend a streak', () => {
  const shared = solving([1, 2]);
  expect(streaksIn(union(solving([3, 4], shared), solving([5], shared)), day(5))).toEqual({
    now: 5,
    best: 5,
  });
});

test('years of play stay a few dozen marks, and keep the best streak and the lessons', () => {
  const marks = solving([...range(1, 21), ...range(22, 1000, 2)], ['table-tank/steps']);
  expect(marks.length).toBeLessThan(40);
  expect([streaksIn(marks, day(998)).best, marks.includes('table-tank/steps')]).toEqual([20, true]);
});

test('marks that make no sense count for nothing', () => {
  const marks = ['streak/x/y', `campaign/${GAME}/keep/many`, `daily/${day(1)}/${GAME}/solved/soon`];
  expect([
    streaksIn(marks, day(1)),
    starsIn(marks, GAME, 'keep'),
    dailyResultIn(marks, day(1), GAME),
  ]).toEqual([{ now: 0, best: 0 }, 0, { tries: 0, isSolved: false }]);
});
