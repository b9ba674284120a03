/** One layer of a synthesised sound: a tone or filtered noise that slides between two pitches and fades out. */
export interface Voice {
  readonly source: OscillatorType | 'noise';
  readonly hertz: readonly [from: number, to: number];
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
}

const knock = (delay: number, hertz: number): Voice => ({
  source: 'noise',
  hertz: [hertz, hertz * 0.7],
  seconds: 0.04,
  volume: 0.6 - delay,
  delay,
});
const note = (delay: number, hertz: number): Voice => ({
  source: 'triangle',
  hertz: [hertz, hertz],
  seconds: 0.3,
  volume: 0.12,
  delay,
});

const DICE = [knock(0, 1900), knock(0.08, 2400), knock(0.19, 1700), knock(0.27, 2200), knock(0.32, 2000)];

export const RECIPES = {
  pencil: [{ source: 'noise', hertz: [5200, 2400], seconds: 0.32, volume: 0.35 }, knock(0.3, 1100)],
  clatter: [knock(0, 1100), knock(0.09, 1400)],
  scribble: [{ source: 'noise', hertz: [3600, 4200], seconds: 0.5, volume: 0.35 }],
  die: [knock(0, 1900), knock(0.11, 2400)],
  dice: DICE,
  turret: [{ source: 'sawtooth', hertz: [210, 260], seconds: 0.25, volume: 0.04 }],
  rocket: [{ source: 'noise', hertz: [500, 2600], seconds: 0.5, volume: 0.6 }],
  crumble: [knock(0, 700), knock(0.07, 1200), knock(0.18, 900)],
  smoke: [{ source: 'noise', hertz: [2600, 900], seconds: 0.6, volume: 0.3 }],
  zap: [{ source: 'sawtooth', hertz: [1800, 120], seconds: 0.3, volume: 0.1 }],
  shield: [note(0, 990)],
  saw: [{ source: 'sawtooth', hertz: [500, 900], seconds: 0.5, volume: 0.08 }],
  skid: [{ source: 'noise', hertz: [4200, 3000], seconds: 0.5, volume: 0.3 }],
  barrel: [{ source: 'noise', hertz: [300, 220], seconds: 0.5, volume: 0.6 }],
  'level-up': [note(0, 587), note(0.08, 784), note(0.16, 1175)],
  place: [knock(0, 600)],
  score: [note(0, 1319)],
  engine: [
    { source: 'sawtooth', hertz: [48, 74], seconds: 0.8, volume: 0.09 },
    { source: 'noise', hertz: [160, 260], seconds: 0.8, volume: 0.5 },
  ],
  shot: [
    { source: 'noise', hertz: [1600, 250], seconds: 0.2, volume: 0.6 },
    { source: 'sine', hertz: [170, 50], seconds: 0.16, volume: 0.3 },
  ],
  hit: [knock(0, 800), { source: 'square', hertz: [420, 280], seconds: 0.1, volume: 0.05 }],
  blast: [
    { source: 'noise', hertz: [800, 70], seconds: 0.7, volume: 1 },
    { source: 'sine', hertz: [90, 32], seconds: 0.5, volume: 0.35 },
  ],
  splash: [
    { source: 'sine', hertz: [240, 760], seconds: 0.14, volume: 0.2 },
    { source: 'noise', hertz: [900, 3200], seconds: 0.45, volume: 0.25, delay: 0.06 },
  ],
  miss: [{ source: 'sine', hertz: [1500, 420], seconds: 0.4, volume: 0.12 }],
  bounce: [
    { source: 'triangle', hertz: [1900, 1750], seconds: 0.45, volume: 0.2 },
    { source: 'sine', hertz: [2900, 4200], seconds: 0.25, volume: 0.06 },
  ],
  wound: [
    { source: 'noise', hertz: [900, 220], seconds: 0.22, volume: 0.8 },
    { source: 'square', hertz: [150, 70], seconds: 0.18, volume: 0.1 },
  ],
  victory: [note(0, 523), note(0.14, 659), note(0.28, 784), note(0.42, 1047)],
  defeat: [note(0, 440), note(0.24, 392), note(0.48, 330)],
  chime: [note(0, 660), note(0.11, 880)],
} as const satisfies Readonly<Record<string, readonly Voice[]>>;

export type Sound = keyof typeof RECIPES;
