import { random } from 'es-toolkit';
import {
  after,
  beat,
  bell,
  bounces,
  click,
  horn,
  knock,
  rush,
  shower,
  sustained,
  thump,
  tone,
  tune,
} from './instruments';
import type { Voice } from './voice';

/** Makes the layers of a sound afresh for each play. A sustained sound lasts for `seconds`. */
type Recipe = (seconds?: number) => Voice[];

/** Things on the table. The mixer varies their pitch. */
const NOISES = {
  pencil: (seconds = 0.3) => [
    click(3200, 0.12),
    sustained({ ...rush(5200, 2400, 0, 0.2), q: 1.6 }, seconds),
    { ...knock(1700, 0.15, beat(55, seconds)), q: 2, fade: 0.02 },
  ],
  clatter: () => {
    const strikes = bounces(7, 0.1);
    return [
      knock(1050, 0.34, strikes),
      knock(2700, 0.2, strikes),
      { ...tone(420, 330, 0.04, 0.12), strikes },
    ];
  },
  scribble: (seconds = 0.6) => {
    const strokes = { attack: 0.035, fade: 0.08, strikes: beat(11, seconds) };
    return [
      { ...rush(3000, 5200, 0, 0.24), q: 2, ...strokes },
      { ...rush(900, 1400, 0, 0.06), ...strokes },
    ];
  },
  die: () => {
    const strikes = bounces(6, 0.12);
    return [knock(2100, 0.3, strikes), { ...tone(380, 240, 0.05, 0.2), strikes }];
  },
  dice: () => [
    knock(2300, 0.24, shower(12, 0.5)),
    knock(1600, 0.24, bounces(6, 0.14)),
    ...after(0.03, knock(3100, 0.16, bounces(6, 0.1))),
    { ...tone(340, 220, 0.05, 0.2), strikes: shower(9, 0.45) },
  ],
  engine: (seconds = 0.7) => [
    {
      source: 'sawtooth',
      hertz: [96, 70],
      cutoff: 1000,
      fade: 0.12,
      volume: 0.17,
      strikes: beat(22, seconds),
    },
    { ...knock(1300, 0.13, beat(15, seconds)), q: 4 },
    sustained(rush(300, 480, 0, 0.05), seconds),
  ],
  turret: (seconds = 0.25) => [
    sustained({ source: 'square', hertz: [230, 330], cutoff: 1400, fade: 0, volume: 0.04 }, seconds),
    { ...knock(2500, 0.09, beat(34, seconds)), fade: 0.015 },
    ...after(seconds, knock(950, 0.2)),
  ],
  shot: () => [
    click(3600, 0.4),
    thump(230, 0.2, 0.26),
    { ...rush(1500, 260, 0.26, 0.24), isDriven: true },
    ...after(0.04, rush(600, 220, 0.6, 0.09)),
  ],
  rocket: () => [
    click(2400, 0.25),
    thump(190, 0.1, 0.16),
    { ...rush(520, 3000, 0.45, 0.2), q: 1.8, attack: 0.08, hold: 0.15 },
    knock(1500, 0.1, shower(14, 0.5)),
  ],
  miss: () => [
    thump(170, 0.13, 0.17),
    rush(1000, 380, 0.2, 0.34),
    knock(560, 0.3),
    ...after(0.06, knock(2400, 0.05, shower(5, 0.25))),
  ],
  hit: () => [click(2800, 0.22), knock(880, 0.4), thump(260, 0.07, 0.14)],
  bounce: () => {
    const whine = random(2500, 3500);
    return [
      click(4600, 0.3),
      knock(760, 0.25),
      tone(1480, 1460, 0.4, 0.14),
      tone(2310, 2280, 0.25, 0.1),
      { ...tone(whine, whine * 0.3, 0.5, 0.1), attack: 0.03, hold: 0.08 },
    ];
  },
  wound: () => [
    click(3000, 0.4),
    thump(190, 0.26, 0.27),
    { ...rush(1150, 260, 0.3, 0.25), isDriven: true },
    ...after(0.1, knock(2000, 0.2, shower(6, 0.4))),
  ],
  blast: () => [
    click(3800, 0.6),
    thump(150, 0.85, 0.42),
    { ...rush(1400, 150, 0.9, 0.42), isDriven: true },
    ...after(random(0.07, 0.11), thump(210, 0.3, 0.2)),
    ...after(0.1, { ...rush(420, 120, 1.7, 0.26), attack: 0.1 }),
    ...after(0.28, knock(2300, 0.2, shower(13, 0.95)), knock(1100, 0.18, shower(7, 0.8))),
  ],
  crumble: () => [
    thump(150, 0.2, 0.16),
    { ...rush(800, 280, 0.7, 0.13), attack: 0.03 },
    knock(850, 0.3, shower(9, 0.55)),
    knock(2100, 0.22, shower(14, 0.7)),
  ],
  splash: () => [
    { ...tone(170, 820, 0.15, 0.34), attack: 0.008 },
    ...after(0.03, { ...rush(1100, 3600, 0.6, 0.16), attack: 0.03 }),
    ...after(0.2, { ...tone(620, 1500, 0.06, 0.13), strikes: shower(7, 0.65) }),
  ],
  smoke: () => [
    tone(520, 190, 0.06, 0.25),
    { ...rush(5200, 1500, 0.8, 0.1), attack: 0.06, hold: 0.15 },
    { ...rush(800, 400, 0.5, 0.06), attack: 0.1 },
  ],
  zap: () => [
    { source: 'sawtooth', hertz: [2400, 70], cutoff: 5000, hold: 0.05, fade: 0.5, volume: 0.17 },
    { source: 'square', hertz: [120, 100], cutoff: 2400, fade: 0.04, volume: 0.12, strikes: beat(32, 0.45) },
    { ...click(5200, 0.2), strikes: shower(12, 0.55) },
  ],
  shield: () => [
    { ...tone(300, 640, 0.55, 0.17), attack: 0.05 },
    { ...tone(453, 968, 0.55, 0.11), attack: 0.07 },
    { ...tone(2400, 2600, 0.12, 0.05), strikes: beat(18, 0.45) },
  ],
  saw: (seconds = 0.55) => [
    sustained({ source: 'sawtooth', hertz: [330, 760], cutoff: 4200, fade: 0, volume: 0.1 }, seconds),
    { ...rush(3200, 2600, 0.04, 0.16), q: 3, strikes: beat(42, seconds) },
    ...after(seconds * 0.3, knock(1300, 0.16, shower(6, seconds * 0.7))),
  ],
  skid: (seconds = 0.5) => [
    sustained({ ...rush(5600, 3000, 0, 0.11), q: 2 }, seconds),
    sustained({ ...rush(2100, 1350, 0, 0.11), q: 28 }, seconds),
  ],
  barrel: (seconds = 0.6) => [
    sustained({ ...rush(330, 260, 0, 0.09), q: 4 }, seconds),
    { ...knock(560, 0.34, beat(9, seconds)), fade: 0.13 },
    knock(1350, 0.06, beat(18, seconds)),
  ],
  place: () => [click(2600, 0.14), knock(820, 0.5), tone(300, 170, 0.07, 0.22)],
} satisfies Record<string, Recipe>;

/** Signals made of notes, which stay in the theme's key of G. */
const JINGLES = {
  'level-up': () => [
    ...bell(784, 0.5, 0.2, tune(0.07, [0, 4, 7, 12, 16])),
    ...horn(392, 0.04, 0.1, tune(0.07, [0, 4, 7, 12])),
    { ...rush(2000, 7000, 0.4, 0.03), attack: 0.25 },
  ],
  score: () => bell(1175, 0.45, 0.17, tune(0.07, [0, 5])),
  chime: () => [...bell(784, 0.6, 0.2), ...after(0.12, ...bell(1175, 0.8, 0.2))],
  taunt: () => horn(587, 0.05, 0.14, tune(0.13, [0, -3, 2, 0, null, -3])),
  victory: () => [
    ...horn(392, 0.05, 0.2, tune(0.11, [-5, 0, 4, 7, null, 4])),
    knock(1800, 0.12, beat(22, 0.62)),
    ...after(0.68, ...horn(784, 0.45, 0.17), ...horn(494, 0.45, 0.11), ...bell(1568, 1.2, 0.12)),
    ...after(0.68, thump(140, 0.3, 0.14), rush(7000, 5000, 1.1, 0.05)),
  ],
  defeat: () => [
    ...horn(294, 0.13, 0.18, tune(0.28, [5, 3, 0])),
    ...after(0.84, ...horn(233, 0.4, 0.16), ...horn(196, 0.4, 0.12), thump(110, 0.3, 0.1)),
  ],
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof NOISES | keyof typeof JINGLES;

export const RECIPES: Readonly<Record<Sound, Recipe>> = { ...NOISES, ...JINGLES };

export const isJingle = (sound: Sound): boolean => sound in JINGLES;
