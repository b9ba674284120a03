// Solo progress is a set of short strings called marks, which docs/solo.md lists. Two devices' progress is merged
// by taking the union, which yields the better result of the two.
import { clamp, maxBy, sortBy, uniq } from 'es-toolkit';
import { DAY_MS } from '../basics/time';
import type { GameId } from '../engine/game';

export const DAILY_TRIES = 3;
/** How many days to keep daily tries, and ended streaks. Another device may still sync a day that extends a streak. */
const DAYS_KEPT = { tries: 7, runs: 60 };

export type Marks = readonly string[];

/** A date, such as `2026-12-30`. */
export type Day = string;

export interface DailyResult {
  readonly tries: number;
  readonly isSolved: boolean;
}

/** A streak: consecutive days on which a daily puzzle was solved, as day numbers. */
interface Run {
  readonly first: number;
  readonly last: number;
}

/* eslint-disable no-restricted-globals -- these two count days, and read no clock */
export const numberOfDay = (day: Day): number => Date.parse(day) / DAY_MS;
const dayOfNumber = (number: number): Day => new Date(number * DAY_MS).toISOString().slice(0, 10);
/* eslint-enable no-restricted-globals */

function numbersAfter(marks: Marks, start: string): number[] {
  const numbers = marks.flatMap((mark) => (mark.startsWith(start) ? [Number(mark.slice(start.length))] : []));
  return numbers.filter(Number.isInteger);
}

export function starsIn(marks: Marks, game: GameId, mission: string): number {
  return Math.max(0, ...numbersAfter(marks, `campaign/${game}/${mission}/`));
}

export function withStars(marks: Marks, game: GameId, mission: string, stars: number): Marks {
  const start = `campaign/${game}/${mission}/`;
  if (stars <= starsIn(marks, game, mission)) return marks;
  return [...marks.filter((mark) => !mark.startsWith(start)), `${start}${stars}`];
}

/** The prefix of all the marks for one day's puzzles. */
export const dailyPrefix = (day: Day): string => `daily/${day}/`;

export function dailyResultIn(marks: Marks, day: Day, game: GameId): DailyResult {
  const solved = numbersAfter(marks, `${dailyPrefix(day)}${game}/solved/`);
  const missed = numbersAfter(marks, `${dailyPrefix(day)}${game}/missed/`);
  const tries = solved.length > 0 ? Math.min(...solved) : Math.max(0, ...missed);
  return { tries: clamp(tries, 0, DAILY_TRIES), isSolved: solved.length > 0 };
}

export function isOpen({ tries, isSolved }: DailyResult): boolean {
  return !isSolved && tries < DAILY_TRIES;
}

/** The streaks in date order, with adjacent and overlapping ones merged. */
function runsIn(marks: Marks): Run[] {
  const written = marks.flatMap((mark) => {
    const [kind, first = '', last = ''] = mark.split('/');
    const run = { first: numberOfDay(first), last: numberOfDay(last) };
    return kind === 'streak' && run.first <= run.last ? [run] : [];
  });
  return sortBy(written, ['first']).reduce<Run[]>((runs, run) => {
    const before = runs.at(-1);
    return before && run.first <= before.last + 1
      ? runs.with(-1, { first: before.first, last: Math.max(before.last, run.last) })
      : [...runs, run];
  }, []);
}

const lengthOf = (run: Run | undefined): number => (run ? run.last - run.first + 1 : 0);

/** The current and best streak lengths. A streak that last grew yesterday is still current. */
export function streaksIn(marks: Marks, today: Day): { readonly now: number; readonly best: number } {
  const [runs, number] = [runsIn(marks), numberOfDay(today)];
  const alive = runs.findLast(({ first, last }) => first <= number && last >= number - 1);
  return { now: lengthOf(alive), best: lengthOf(maxBy(runs, lengthOf)) };
}

/** Drops old daily tries and streaks, so that years of play take only a few dozen marks. */
function tidied(marks: Marks, today: Day): Marks {
  const [runs, number] = [runsIn(marks), numberOfDay(today)];
  const best = maxBy(runs, lengthOf);
  const isKept = (mark: string): boolean => {
    const [kind, day = ''] = mark.split('/');
    return kind === 'daily' ? numberOfDay(day) > number - DAYS_KEPT.tries : kind !== 'streak';
  };
  const streaks = runs
    .filter((run) => run === best || run.last > number - DAYS_KEPT.runs)
    .map(({ first, last }) => `streak/${dayOfNumber(first)}/${dayOfNumber(last)}`);
  return uniq([...marks.filter(isKept), ...streaks]);
}

/** Records a try at a daily puzzle. Once it is solved or out of tries, further tries are practice and are ignored. */
export function withDailyTry(marks: Marks, day: Day, game: GameId, isSolved: boolean): Marks {
  const before = dailyResultIn(marks, day, game);
  if (!isOpen(before)) return marks;
  const mark = `${dailyPrefix(day)}${game}/${isSolved ? 'solved' : 'missed'}/${before.tries + 1}`;
  return tidied([...marks, mark, ...(isSolved ? [`streak/${day}/${day}`] : [])], day);
}
