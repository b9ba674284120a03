// An explosion as it is drawn in a notebook: a jagged star in crayon, and curly smoke.
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { Drawing } from '../../../board/stage/textures';
import { centredBox, seededRandom, type Pen } from '../../../ui/canvas';
import { closed, hatch, inUnits, ORIGIN, pencilLine, pencilLines, rubOut, shade } from './graphite';

/** The radius of the star, in millimetres. */
export const BURST_RADIUS = 18;
/** The millimetres in one unit of these drawings. */
export const BLAST_UNIT = 6;

const FLAMES = [
  ['#e8401c', 1],
  ['#ff9a1f', 0.76],
  ['#ffe03d', 0.54],
  ['#fffdf0', 0.28],
] as const;

export function paintBurst(pen: Pen, variant: number): void {
  const random = seededRandom(variant + 21);
  const dashes = range(12).map((dash) => {
    const way = dash * 30 + 15 + 8 * random();
    return [0.86, 1.05 + 0.12 * random()].map((share) => advance(ORIGIN, way, share * BURST_RADIUS));
  });
  pencilLines(pen, dashes, { width: 0.6 });
  for (const [layer, [colour, size]] of FLAMES.entries()) {
    const rim = range(24).map((spike) =>
      advance(
        ORIGIN,
        spike * 15 + 7 * random() - 3,
        size * BURST_RADIUS * (spike % 2 ? 0.52 + 0.1 * random() : 0.8 + 0.3 * random()),
      ),
    );
    rubOut(pen, rim);
    shade(pen, rim, colour);
    hatch(pen, rim, 1, { colour, width: 0.6 });
    if (layer === 0) pencilLine(pen, closed(rim), { width: 0.8, shake: 0.1 });
  }
}

export const burst = (variant: number): Drawing =>
  inUnits(`burst ${variant}`, BLAST_UNIT, centredBox(2.5 * BURST_RADIUS), (pen) => paintBurst(pen, variant));

/** A cloud of about one unit's radius. */
export function paintCloud(pen: Pen, variant: number): void {
  const lobes = 6 + variant;
  const rim = range(lobes * 8).map((step) =>
    advance(ORIGIN, (step * 45) / lobes + variant * 40, 4.2 + 1.5 * Math.abs(Math.sin((step * Math.PI) / 8))),
  );
  rubOut(pen, rim);
  shade(pen, rim, '#8d8a96', 0.25 + 0.15 * variant);
  const curl = range(22).map((step) => advance(ORIGIN, step * 26 + variant * 100, 0.4 + step * 0.11));
  pencilLine(pen, curl, { width: 0.4, alpha: 0.7 });
  pencilLine(pen, closed(rim), { width: 0.55 });
}

export const cloud = (variant: number): Drawing =>
  inUnits(`cloud ${variant % 3}`, BLAST_UNIT, centredBox(13), (pen) => paintCloud(pen, variant % 3));
