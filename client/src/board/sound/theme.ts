// The big screen's theme: a march in G for toy glockenspiel, trumpet, tuba and a pencil drummed on the table.
import { after, beat, bell, horn, knock, rush, thump, tune } from './instruments';
import type { Strike, Voice } from './voice';

export type Arrangement = 'lobby' | 'ending';

const G = { bass: 98, chords: 196, horn: 392, bell: 784 };
const EIGHTH_SECONDS = 0.24;
const BAR_SECONDS = 8 * EIGHTH_SECONDS;

/** A bar's chord, as its root and third in semitones above G, and its eight eighth notes. A dot is a rest. */
type Bar = readonly [root: number, third: number, melody: string];

const CALL: Bar[] = [
  [0, 4, '0 . -5 0 4 . 2 0'],
  [5, 9, '9 . 9 7 5 . . .'],
  [0, 4, '7 . 4 7 12 . 9 7'],
  [7, 11, '2 4 2 -1 -5 . . .'],
];
const ANSWER: Bar[] = [
  [0, 4, '0 . -5 0 4 . 7 10'],
  [5, 9, '9 . 12 9 5 . 9 .'],
  [3, 7, '10 . 7 3 7 . 10 .'],
  [7, 11, '14 . 11 7 9 . 11 .'],
];
const BRIDGE: Bar[] = [
  [9, 12, '4 . . 9 12 . 11 9'],
  [4, 7, '7 . . 4 -1 . . .'],
  [5, 9, '0 2 4 5 9 . 5 .'],
  [7, 11, '7 . 6 7 2 . -1 .'],
];

const notesOf = (melody: string): (number | null)[] =>
  melody.split(' ').map((note) => (note === '.' ? null : Number(note)));

/** One line of the score, from what it plays in each bar. */
const line = (bars: readonly Bar[], inBar: (bar: Bar) => (number | null)[]): Strike[] =>
  tune(EIGHTH_SECONDS, bars.flatMap(inBar));

function band(bars: readonly Bar[]): Voice[] {
  const offbeats = (note: number): (number | null)[] => notesOf(`. . ${note} . . . ${note} ${note}`);
  const pluck = (strikes: Strike[]): Voice => ({
    source: 'square',
    hertz: [G.chords, G.chords],
    cutoff: 1300,
    fade: 0.2,
    volume: 0.05,
    strikes,
  });
  return [
    ...bell(
      G.bell,
      0.7,
      0.17,
      line(bars, ([, , melody]) => notesOf(melody)),
    ),
    {
      source: 'sawtooth',
      hertz: [G.bass, G.bass],
      cutoff: 620,
      attack: 0.015,
      hold: 0.12,
      fade: 0.25,
      volume: 0.15,
      strikes: line(bars, ([root]) => notesOf(`${root} . . . ${root - 5} . . .`)),
    },
    pluck(line(bars, ([, third]) => offbeats(third))),
    pluck(line(bars, ([root]) => offbeats(root + 7))),
    knock(
      1700,
      0.13,
      line(bars, () => notesOf('. . 0 . . 3 0 .')),
    ),
    { ...rush(7000, 6000, 0.05, 0.025), strikes: line(bars, () => notesOf('0 -3 0 -3 0 -3 0 -3')) },
  ];
}

/** The band plays every bar, the trumpet joins for the last four, and a drum roll leads to the final chord. */
function march(bars: readonly Bar[]): Voice[] {
  const end = bars.length * BAR_SECONDS;
  const melody = line(bars.slice(-4), ([, , notes]) => notesOf(notes));
  return [
    ...band(bars),
    ...after(end - 4 * BAR_SECONDS, ...horn(G.horn, 0.1, 0.13, melody)),
    ...after(end - BAR_SECONDS / 2, knock(1900, 0.11, beat(25, BAR_SECONDS / 2))),
    ...after(
      end,
      ...[0.25, 1.26, 1.5, 2].flatMap((ratio) => horn(G.horn * ratio, 0.7, 0.09)),
      ...bell(G.bell * 2, 1.6, 0.14),
      thump(130, 0.35, 0.12),
      rush(7000, 5000, 1.5, 0.04),
    ),
  ];
}

/** The whole march lasts about half a minute. An ending gets its last phrase. */
export const themeFor = (arrangement: Arrangement): Voice[] =>
  march(arrangement === 'lobby' ? [...CALL, ...ANSWER, ...BRIDGE, ...ANSWER] : ANSWER);
