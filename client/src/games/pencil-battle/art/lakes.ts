import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import { range } from 'es-toolkit';
import type { Disc } from '../../../board/stage/free-space';
import { disc, stroke, withTransform, type Pen } from '../../../ui/canvas';
import {
  closed,
  GRAPHITE,
  hatch,
  inside,
  path,
  pencilLine,
  ring,
  rubOut,
  shade,
  sketchOutline,
} from './graphite';
import { spotsWithin } from './spots';

export const LAKE_INK = '#1f5c94';
/** The least room for a boat or a duck. */
const FLOATING_RADIUS = 7;

/** The places for waves in a lake, the roomiest first. */
export function waveSpots(corners: Polyline): Disc[] {
  return spotsWithin(corners, { smallest: 2.6, largest: 9.5, spacing: 0.62 });
}

/** A little wave of scallops. */
export function wave({ x, y }: Point, width: number): Point[] {
  return range(19).map((step) => ({
    x: x + width * (step / 18 - 0.5),
    y: y + (width / 8) * Math.abs(Math.sin((step * Math.PI) / 6)),
  }));
}

function paintCutOut(pen: Pen, rim: Polyline, colour: string): void {
  rubOut(pen, rim);
  shade(pen, rim, colour);
  pencilLine(pen, closed(rim), { width: 0.35 });
}

function paintBoat(pen: Pen): void {
  paintCutOut(pen, path(0.3, -5.6, 4, 0.6, 0.3, 0.6), '#ffffff');
  paintCutOut(pen, path(-0.5, -4, -0.5, 0.6, -3.2, 0.6), '#ffd95c');
  paintCutOut(pen, path(-4.4, 1.4, 4.6, 1.4, 3, 3.6, -3, 3.6), '#b9773c');
}

function paintDuck(pen: Pen): void {
  paintCutOut(pen, path(3.2, -2.6, 5.2, -1.8, 3.2, -1.1), '#f08a24');
  paintCutOut(
    pen,
    path(-4.2, -1, -2.2, 0.2, 0.6, -0.2, 2.8, 0.2, 3.4, 1.8, 2.4, 3.5, -2, 3.5, -3.6, 1.8),
    '#ffd83d',
  );
  paintCutOut(pen, ring({ x: 1.8, y: -1.9 }, 1.8), '#ffd83d');
  pencilLine(pen, path(-1.8, 1.3, -0.6, 2.3, 0.9, 1.9, 1.2, 1.1), { width: 0.3 });
  disc(pen, GRAPHITE, 2.3, -2.3, 0.32);
}

/** Doodles a lake that fills its outline. Lakes take turns to have a duck or a boat. */
export function paintLake(pen: Pen, corners: Polyline, index: number): void {
  const rim = closed(corners);
  shade(pen, rim, '#2f9be6', 0.9);
  hatch(pen, rim, 1.2, { colour: '#2479c4', width: 0.45, alpha: 0.3 }, -6);
  inside(pen, rim, () => {
    pencilLine(pen, rim, { colour: '#8fe3ee', width: 6.5, alpha: 0.55, shake: 0.35 });
    // The bank nearest the lamp shades the water.
    for (const shift of [0.6, 1.3])
      withTransform(pen, { x: shift, y: shift }, 0, () => stroke(pen, '#0c3a7030', 2 * shift, rim));
    for (const [order, spot] of waveSpots(corners).entries()) {
      const floats = order === 0 && spot.radius >= FLOATING_RADIUS;
      if (floats) withTransform(pen, spot, -0.06, index % 2 ? paintBoat : paintDuck);
      const [middle, width] = floats
        ? [{ x: spot.x, y: spot.y + 3.1 }, 11]
        : [spot, Math.min(6.5, spot.radius * 1.4)];
      pencilLine(pen, wave(middle, width), { colour: '#ffffff', width: 0.45 });
    }
  });
  sketchOutline(pen, corners, LAKE_INK);
}
