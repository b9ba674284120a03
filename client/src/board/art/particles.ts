// The pictures of smoke, fire and sparks. Each has a radius of about 1.
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { centredBox, disc, seededRandom, trace, type Painter, type Pen } from '../../ui/canvas';
import type { Drawing } from '../stage/textures';
import { tone } from './light';

const drawing = (key: string, paint: Painter, box = centredBox(2.2)): Drawing => ({
  key,
  art: () => ({ box, paint }),
});

/** Fills a circle with colours that run from its centre to its edge. */
export function glow(pen: Pen, x: number, y: number, radius: number, ...colours: string[]): void {
  const fill = pen.createRadialGradient(x, y, 0, x, y, radius);
  colours.forEach((colour, index) => fill.addColorStop(index / (colours.length - 1), colour));
  disc(pen, fill, x, y, radius);
}

/** Circles that together make a lumpy ball. */
function lumpsOf(variant: number): { x: number; y: number; radius: number }[] {
  const random = seededRandom(variant + 1);
  return range(7).map((lump) => ({
    ...advance({ x: 0, y: 0 }, lump * 60 + random() * 40, lump === 6 ? 0.1 : 0.42 + random() * 0.12),
    radius: lump === 6 ? 0.6 : 0.36 + random() * 0.16,
  }));
}

/** A clump of lit balls, like cotton wool. */
export const puff = (colour: string, variant: number): Drawing =>
  drawing(`puff ${colour} ${variant % 3}`, (pen) => {
    const lumps = lumpsOf(variant % 3);
    for (const { x, y, radius } of lumps) disc(pen, tone(colour, -0.16), x, y, radius);
    for (const { x, y, radius } of lumps)
      glow(pen, x - radius * 0.18, y - radius * 0.2, radius * 0.9, tone(colour, 0.3), colour, `${colour}00`);
  });

const HEAT = [
  ['#ffffff', '#fff3b0', '#ffd34d'],
  ['#fffbd0', '#ffd23e', '#ff9422'],
  ['#ffe46a', '#ff9422', '#e8481c'],
  ['#ff9c2e', '#d8431a', '#7a2a1a'],
  ['#a8492a', '#4c3a36', '#352e2e'],
] as const;

/** A ball of fire, as frames that cool from white to soot. */
export const fire = (variant: number): Drawing[] =>
  HEAT.map(([core, body, rim], frame) =>
    drawing(`fire ${frame} ${variant % 2}`, (pen) => {
      const heat = pen.createRadialGradient(0, 0, 0, 0, 0, 1.05);
      [core, core, body, rim, `${rim}00`].forEach((ink, stop) => heat.addColorStop(stop / 4, ink));
      for (const { x, y, radius } of lumpsOf(variant % 2)) disc(pen, heat, x, y, radius);
    }),
  );

export const halo = (colour: string): Drawing =>
  drawing(`halo ${colour}`, (pen) => glow(pen, 0, 0, 1, colour, `${colour}70`, `${colour}20`, `${colour}00`));

/** A streak whose head is at the origin and whose tail lies to the left. */
export const streak = (colour: string): Drawing =>
  drawing(
    `streak ${colour}`,
    (pen) => {
      const fill = pen.createLinearGradient(-2, 0, 0, 0);
      fill.addColorStop(0, `${colour}00`);
      fill.addColorStop(0.6, colour);
      fill.addColorStop(1, '#fff');
      pen.fillStyle = fill;
      pen.beginPath();
      pen.arc(0, 0, 0.13, -Math.PI / 2, Math.PI / 2);
      pen.lineTo(-2, 0);
      pen.fill();
    },
    { x: -2, y: -0.2, width: 2.2, height: 0.4 },
  );

export const star = (colour: string): Drawing =>
  drawing(`star ${colour}`, (pen) => {
    const random = seededRandom(5);
    const spikes = range(18).map((step) => ({
      way: step * 20,
      reach: step % 2 ? 0.3 : 0.62 + random() * 0.42,
    }));
    for (const [ink, size] of [
      [colour, 1],
      ['#fff', 0.62],
    ] as const) {
      pen.fillStyle = ink;
      trace(
        pen,
        spikes.map(({ way, reach }) => advance({ x: 0, y: 0 }, way, reach * size)),
      );
      pen.fill();
    }
  });

export const hoop = (colour: string): Drawing =>
  drawing(`hoop ${colour}`, (pen) =>
    glow(
      pen,
      0,
      0,
      1,
      ...range(7).map(() => `${colour}00`),
      `${colour}18`,
      `${colour}50`,
      colour,
      `${colour}00`,
    ),
  );

export const droplet = (colour: string): Drawing =>
  drawing(`droplet ${colour}`, (pen) => {
    disc(pen, tone(colour, -0.25), 0, 0, 1);
    glow(pen, -0.2, -0.25, 0.85, tone(colour, 0.9), colour, `${colour}00`);
  });

/** A burn on the ground, with streaks thrown outwards. */
export const scorch = (variant: number): Drawing =>
  drawing(`scorch ${variant % 3}`, (pen) => {
    const random = seededRandom((variant % 3) + 9);
    glow(pen, 0, 0, 0.85, '#100c08d0', '#100c0890', '#100c0800');
    pen.fillStyle = '#100c0830';
    for (const ray of range(22)) {
      const way = ray * 16.4 + random() * 12;
      const corner = (turn: number, reach: number) => advance({ x: 0, y: 0 }, way + turn, reach);
      trace(pen, [corner(-16, 0.25), corner(0, 0.6 + random() * 0.48), corner(16, 0.25)]);
      pen.fill();
    }
  });
