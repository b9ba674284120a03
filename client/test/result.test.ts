import { games } from '@tabletop-tanks/shared/games';
import { reasonInWords, resultInWords } from '../src/features/battle/result';

const ADA_WINS = { result: 'win', winner: 0, reason: 'resignation' };

/** What Ada reads under a match that she won on the board. */
function wordsFor(ruling, [first, second]) {
  const shown = {
    view: { module: games['table-tank'] },
    timeline: { playback: { state: { peek: () => ({}) } }, history: { steps: { value: [] } } },
    seats: [
      { kind: 'human', name: 'Ada', ...first },
      { kind: 'human', name: 'Ben', ...second },
    ],
    ownSeats: [0],
    ruling,
  };
  return [resultInWords, reasonInWords].map((words) => words(shown, ADA_WINS).replace(/[\u2068\u2069]/g, ''));
}

test.each([
  ['walkover', 'won', 'lost', 'You win!', 'An organiser gave a walkover against Ben.'],
  [
    'corrected',
    'lost',
    'won',
    'Not this time: Ben wins',
    'An organiser corrected the result to a loss for Ada.',
  ],
  ['corrected', 'void', 'void', 'No result', 'The club has struck this match out, so it does not count.'],
])('a %s ruling of %s to %s replaces the board’s result', (ruling, first, second, ...words) => {
  expect(wordsFor(ruling, [{ ruled: first }, { ruled: second }])).toEqual(words);
});

test.each(['human', 'normal'])('a win with a bot’s help names the person, in a seat now %s', (kind) => {
  expect(wordsFor('', [{ kind, uncounted: true }, {}])[1]).toMatch(
    /A bot played for Ada, so this result is not in/,
  );
});
