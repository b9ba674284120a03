import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { games } from '@tabletop-tanks/shared/games';
import { LessonAttempt } from '@tabletop-tanks/shared/solo/lesson';
import { numberOfDay } from '@tabletop-tanks/shared/solo/progress';
import { range, uniq } from 'es-toolkit';
import { lessonSet as pencilBattle } from '../src/games/pencil-battle/lessons';
import { lessonSet as tableTank } from '../src/games/table-tank/lessons';
import puzzles from '../src/games/table-tank/puzzles.json';
import { lessonSet as tankWars } from '../src/games/tank-wars/lessons';

const COURSES = { 'pencil-battle': pencilBattle(), 'tank-wars': tankWars(), 'table-tank': tableTank() };

describe.each(Object.entries(COURSES))('%s', (game, { lessons, puzzles }) => {
  const { rules, bots } = games[game];

  test('has five to eight lessons and then one for its party, each with an address, words and a position of its own', () => {
    expect(lessons.findIndex(({ position }) => position.party)).toBe(lessons.length - 1);
    expect(lessons.at(-1).id).toBe('party');
    expect(lessons.length - 1).toBeGreaterThanOrEqual(5);
    expect(lessons.length - 1).toBeLessThanOrEqual(8);
    for (const field of ['id', 'title', 'task', 'moral', 'position'])
      expect(new Set(lessons.map((lesson) => JSON.stringify(lesson[field]))).size).toBe(lessons.length);
    for (const { id, task, moral, position } of lessons) {
      expect([id, task, moral]).toEqual(
        [/^[a-z-]+$/, /^[A-Z].+[.!?]$/, /^[A-Z].+[.!?]$/].map((pattern) => expect.stringMatching(pattern)),
      );
      expect([rules.schemas.state.safeParse(position).error, rules.outcome(position)]).toEqual([
        undefined,
        null,
      ]);
    }
  });

  test.each([...lessons, ...puzzles].map((lesson) => [lesson.id, lesson]))(
    '%s is solved by its solution, and can be failed',
    (_id, lesson) => {
      const attempt = new LessonAttempt(rules, lesson, 0);
      for (const intent of lesson.solution) {
        expect(attempt.verdict).toBe('open');
        unwrap(attempt.play(intent));
      }
      expect(attempt.verdict).toBe('solved');

      const verdicts = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => {
        const careless = new LessonAttempt(rules, lesson, number);
        const whims = seededDice(`careless ${number}`);
        while (careless.verdict === 'open')
          unwrap(careless.play(bots.random.chooseIntent(careless.state, careless.seat, whims)));
        return careless.verdict;
      });
      expect(verdicts).toContain('failed');
    },
  );
});

test('the answer that Show me gives solves each Pencil Battle lesson at every try', () => {
  for (const lesson of COURSES['pencil-battle'].lessons)
    for (let number = 0; number < 40; number++) {
      const attempt = new LessonAttempt(games['pencil-battle'].rules, lesson, number);
      unwrap(attempt.play(lesson.solution[0]));
      expect([lesson.id, number, attempt.verdict]).toEqual([lesson.id, number, 'solved']);
    }
});

test('puzzles come in order of how rare their solutions are', () => {
  const odds = puzzles.map((puzzle) => puzzle.odds);
  expect(odds).toEqual([...new Set(odds)].sort((a, b) => a - b));
});

describe.each(Object.entries(COURSES))('the daily challenges of %s', (game, { daily, puzzles }) => {
  test('a year of them are all different, and each is solved by its solution', async () => {
    const first = numberOfDay('2027-01-01');
    const year = await Promise.all(range(first, first + 365).map(daily));
    const unsolved = year.filter((lesson) => {
      const attempt = new LessonAttempt(games[game].rules, lesson, 0);
      for (const intent of lesson.solution) unwrap(attempt.play(intent));
      return attempt.verdict !== 'solved';
    });
    expect(unsolved.map(({ id }) => id)).toEqual([]);
    const positions = new Set([...year, ...puzzles].map(({ position }) => JSON.stringify(position)));
    expect([puzzles.length, positions.size]).toEqual([30, 395]);
  });
});

describe.each(['pencil-battle', 'tank-wars'])(
  'a puzzle of %s goes by the odds, and not by the roll',
  (game) => {
    const { rules } = games[game];
    const isKill = ({ type, verdict }) => type === 'destroyed' || verdict === 'kill';
    const tries = (lesson, intents) =>
      range(30).map((number) => {
        const attempt = new LessonAttempt(rules, lesson, number);
        for (const intent of intents) unwrap(attempt.play(intent));
        return { verdict: attempt.verdict, hasKilled: attempt.entries.at(-1).events.some(isKill) };
      });
    const outcomes = (all) => uniq(all.map(({ verdict, hasKilled }) => `${verdict} ${hasKilled}`)).sort();
    const lesson = COURSES[game].puzzles[0];

    test('the right choice solves it, hit or miss', () => {
      expect(outcomes(tries(lesson, lesson.solution))).toEqual(['solved false', 'solved true']);
    });

    test('a choice that is not good enough fails it, even when it kills', () => {
      const stricter = { ...lesson, odds: { ...lesson.odds, needed: lesson.odds.best + 0.01 } };
      expect(outcomes(tries(stricter, lesson.solution))).toEqual(['failed false', 'failed true']);
    });
  },
);

test.each(Object.keys(COURSES))('every mission of %s has its words', async (game) => {
  const { words } = await import(`../src/games/${game}/campaign/text/en`);
  const { campaign } = await import(`@tabletop-tanks/shared/games/${game}/solo`);
  const parts = ['title', 'briefing', 'opponent', 'manner'];
  expect(Object.keys(words)).toEqual(
    campaign.missions().flatMap(({ id }) => parts.map((part) => `${id}-${part}`)),
  );
});
