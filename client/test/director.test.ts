import { direct, EMPTY_PROGRAMME } from '../src/features/club/screen/director';

/** Gives what is on screen after each `[seconds, playing, news]`. */
function screens(...moments) {
  let programme = EMPTY_PROGRAMME;
  return moments.map(([seconds, playing, statuses = {}]) => {
    programme = direct(programme, { playing: [...playing], statuses, hasEvent: true, now: seconds * 1000 });
    return (
      programme.closeUp ??
      programme.tiles
        .toSorted((one, other) => one.index - other.index)
        .map(({ code }) => code)
        .join('')
    );
  });
}

const [DECISIVE, ENDED] = [{ isDecisive: true }, { hasEnded: true }];

test('shows four matches, and gives a fifth the tile of one whose result has been seen', () => {
  expect(
    screens([0, 'abcde'], [1, 'acde', { b: ENDED }], [7, 'acde', { b: ENDED }], [9, 'acde', { b: ENDED }]),
  ).toEqual(['abcd', 'abcd', 'abcd', 'aecd']);
});

test('cuts to a match that is about to be decided, and stays for its result', () => {
  expect(
    screens(
      [0, 'abc'],
      [1, 'abc', { c: DECISIVE }],
      [20, 'ab', { c: ENDED }],
      [26, 'ab', { c: ENDED }],
      [28, 'ab'],
    ),
  ).toEqual(['abc', 'c', 'c', 'c', 'ab']);
});

test('goes back once the moment has passed, and lets two close matches take turns', () => {
  const both = { a: DECISIVE, b: DECISIVE };
  expect(
    screens(
      [0, 'ab', both],
      [2, 'ab'],
      [6, 'ab'],
      [7, 'ab', both],
      [11, 'ab', both],
      [42, 'ab', both],
      [47, 'ab', both],
    ),
  ).toEqual(['a', 'a', 'ab', 'ab', 'b', 'ab', 'a']);
});

test('gives the bracket its turn between rounds, and drops a table that cannot be watched', () => {
  const gone = { c: { isGone: true } };
  expect(
    screens(
      [0, 'a'],
      [1, 'b', { a: ENDED }],
      [1, '', { a: ENDED, b: ENDED }],
      [9, 'c'],
      [15, 'c'],
      [17, 'c'],
      [18, 'c', gone],
      [30, 'c', gone],
    ),
  ).toEqual(['a', 'ab', 'ab', '', '', 'c', '', '']);
});
