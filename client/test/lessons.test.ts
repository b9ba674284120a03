import { Attempt, seededDice, unwrap } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { syllabus as pencilBattle } from '../src/games/pencil-battle/syllabus';
import puzzles from '../src/games/table-tank/puzzles.json';
import { syllabus as tableTank } from '../src/games/table-tank/syllabus';
import { syllabus as tankWars } from '../src/games/tank-wars/syllabus';

const COURSES = { 'pencil-battle': pencilBattle(), 'tank-wars': tankWars(), 'table-tank': tableTank() };

describe.each(Object.entries(COURSES))('%s', (game, { lessons, puzzles }) => {
  const { rules, bots } = games[game];

  test('has five to eight lessons, each with an address, words and a position of its own', () => {
    expect(lessons.length).toBeGreaterThanOrEqual(5);
    expect(lessons.length).toBeLessThanOrEqual(8);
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
      const attempt = new Attempt(rules, lesson, 0);
      for (const intent of lesson.solution) {
        expect(attempt.verdict).toBe('open');
        unwrap(attempt.play(intent));
      }
      expect(attempt.verdict).toBe('solved');

      const verdicts = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => {
        const careless = new Attempt(rules, lesson, number);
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
      const attempt = new Attempt(games['pencil-battle'].rules, lesson, number);
      unwrap(attempt.play(lesson.solution[0]));
      expect([lesson.id, number, attempt.verdict]).toEqual([lesson.id, number, 'solved']);
    }
});

test('puzzles come in order of how rare their solutions are', () => {
  const odds = puzzles.map((puzzle) => puzzle.odds);
  expect(odds).toEqual([...new Set(odds)].sort((a, b) => a - b));
});
