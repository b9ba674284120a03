// The layers that sounds and the theme are built from.
import { random, range } from 'es-toolkit';
import type { Strike, Voice } from './voice';

/** The instant of an impact. */
export const click = (hertz: number, volume: number): Voice => ({
  source: 'noise',
  hertz: [hertz, hertz * 0.6],
  fade: 0.03,
  volume,
});

/** A hard, hollow thing is struck: a die, a brick or a pencil. */
export const knock = (hertz: number, volume: number, strikes?: readonly Strike[]): Voice => ({
  source: 'noise',
  hertz: [hertz, hertz * 0.92],
  q: 7,
  fade: 0.055,
  volume,
  strikes,
});

/** The weight of an impact: a deep tone that drops. */
export const thump = (hertz: number, fade: number, volume: number): Voice => ({
  source: 'sine',
  hertz: [hertz, hertz * 0.25],
  isDriven: true,
  fade,
  volume,
});

/** A band of noise that sweeps between two pitches. */
export const rush = (from: number, to: number, fade: number, volume: number): Voice => ({
  source: 'noise',
  hertz: [from, to],
  fade,
  volume,
});

export const tone = (from: number, to: number, fade: number, volume: number): Voice => ({
  ...rush(from, to, fade, volume),
  source: 'sine',
});

/** A bar of a toy glockenspiel: its note, and a brief overtone that is not in tune with it. */
export const bell = (hertz: number, fade: number, volume: number, strikes?: readonly Strike[]): Voice[] => [
  { ...tone(hertz, hertz, fade, volume), source: 'triangle', strikes },
  { ...tone(hertz * 2.76, hertz * 2.76, fade / 4, volume / 3), strikes },
];

/** A toy trumpet: two reeds, slightly out of tune with each other. */
export const horn = (hertz: number, hold: number, volume: number, strikes?: readonly Strike[]): Voice[] =>
  [0.997, 1.003].map((detune) => ({
    source: 'sawtooth',
    hertz: [hertz * detune * 0.985, hertz * detune],
    cutoff: 1900,
    attack: 0.02,
    hold,
    fade: 0.1 + hold,
    volume: volume / 2,
    strikes,
  }));

/** Makes a voice swell, stay and die away within `seconds`. */
export const sustained = (voice: Voice, seconds: number): Voice => ({
  ...voice,
  attack: seconds * 0.15,
  hold: seconds * 0.7,
  fade: Math.max(seconds * 0.25, 0.08),
});

/** Something dropped: each bounce is sooner and softer than the last. */
export function bounces(count: number, firstGap: number): Strike[] {
  const [gap, loss] = [firstGap * random(0.85, 1.15), random(0.62, 0.74)];
  return range(count).map((index) => ({
    at: (gap * (1 - loss ** index)) / (1 - loss),
    pitch: random(0.85, 1.18),
    level: 0.78 ** index,
  }));
}

/** Many small things land, thickly at first and then one by one. */
export const shower = (count: number, seconds: number): Strike[] =>
  range(count).map((index) => ({
    at: seconds * ((index + random(0.7)) / count) ** 1.4,
    pitch: random(0.6, 1.6),
    level: random(0.5, 1) * (1 - (0.75 * index) / count),
  }));

/** A slightly uneven beat that swells and dies away, like that of a motor or of tracks. */
export function beat(perSecond: number, seconds: number): Strike[] {
  const count = Math.ceil(perSecond * seconds);
  return range(count).map((index) => {
    const swell = Math.sin((Math.PI * (index + 0.5)) / count) ** 0.5;
    return {
      at: (index + random(0.25)) / perSecond,
      pitch: (0.8 + 0.25 * swell) * random(0.94, 1.06),
      level: swell * (index % 2 ? 0.7 : 1),
    };
  });
}

/** Notes at an even pace, each given in semitones above the voice's pitch. Null is a rest. */
export const tune = (step: number, notes: readonly (number | null)[]): Strike[] =>
  notes.flatMap((note, index) =>
    note === null ? [] : { at: index * step, pitch: 2 ** (note / 12), level: random(0.8, 1) },
  );

export const after = (delay: number, ...voices: Voice[]): Voice[] =>
  voices.map((voice) => ({ ...voice, delay }));
