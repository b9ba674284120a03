import { at } from '@tabletop-tanks/shared/basics/lists';
import { between, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import { sortBy } from 'es-toolkit';
import type { Disc } from '../../../board/stage/free-space';
import { seededRandom, type Pen } from '../../../ui/canvas';
import {
  closed,
  hatch,
  inside,
  path,
  pencilLine,
  pencilLines,
  rubOut,
  shade,
  sketchOutline,
} from './graphite';
import { spotsWithin } from './spots';

export const HILL_INK = '#4a3a2a';
/** Smaller spots get a fir tree instead of a peak, and larger peaks get snow. */
const RADII = { peak: 3.6, snow: 5 };
/** How far a summit may stand above the outline, in millimetres. */
const SUMMIT = 2;

/** A peak with the lamp on its left face, a crooked ridge and a hatched right face. */
function paintPeak(pen: Pen, { x, y, radius }: Disc): void {
  const random = seededRandom(x + 3 * y);
  const spot = (across: number, down: number): Point => ({
    x: x + radius * (across + (random() - 0.5) * 0.12),
    y: y + radius * (down + (random() - 0.5) * 0.1),
  });
  const top = spot(0, -1 - SUMMIT / radius);
  const left = [top, spot(-0.3, -0.5), spot(-0.42, -0.42), spot(-0.66, 0.08), spot(-0.98, 0.5)];
  const right = [top, spot(0.28, -0.56), spot(0.5, -0.12), spot(0.62, -0.06), spot(0.98, 0.5)];
  const ridge = [
    top,
    spot(0.06, -0.52),
    spot(-0.1, -0.24),
    spot(0.16, 0.1),
    spot(0.02, 0.34),
    spot(0.24, 0.64),
  ];
  const whole = [...left, spot(-0.4, 0.62), ...ridge.slice(-1), ...right.toReversed()];
  const darkFace = [...ridge, ...right.toReversed()];
  const foot = at(right, right.length - 1);
  for (const reach of [0.1, 0.2, 0.3])
    rubOut(
      pen,
      [
        at(right, 1),
        { x: foot.x + radius * reach, y: foot.y + radius * reach * 0.45 },
        at(ridge, ridge.length - 1),
      ],
      '#2a1c3020',
    );
  rubOut(pen, whole);
  shade(pen, whole, '#eab868', 0.95);
  shade(pen, darkFace, '#6b4a48', 0.85);
  if (radius > RADII.snow) {
    const hem = [
      spot(-0.6, -0.3),
      spot(-0.26, -0.28),
      spot(-0.14, -0.44),
      spot(0.04, -0.2),
      spot(0.2, -0.42),
    ];
    const snow = [...hem, spot(0.6, -0.14), spot(0.6, -1.6), spot(-0.6, -1.6)];
    inside(pen, whole, () => {
      rubOut(pen, snow);
      inside(pen, snow, () => shade(pen, darkFace, '#8ea6d6', 0.8));
      pencilLine(pen, snow.slice(0, -2), { colour: HILL_INK, width: 0.3, alpha: 0.8 });
    });
  }
  hatch(pen, darkFace, 1, { colour: HILL_INK, width: 0.25, alpha: 0.6 }, 58);
  const crags = [spot(-0.36, 0), spot(-0.2, 0.22), spot(-0.58, 0.28)].map((crag) => [
    crag,
    between(crag, top, -0.16),
  ]);
  pencilLines(pen, [ridge, ...crags], { colour: HILL_INK, width: 0.35, alpha: 0.85 });
  pencilLines(pen, [left, right], { colour: HILL_INK, width: 0.4 + radius / 45, shake: 0.08 });
}

const FIR = path(0, -1.3, 0.45, -0.45, 0.2, -0.45, 0.7, 0.5, -0.7, 0.5, -0.2, -0.45, -0.45, -0.45, 0, -1.3);

function paintFir(pen: Pen, { x, y, radius }: Disc): void {
  const size = Math.min(radius, 2.4);
  const crown = FIR.map((corner) => ({ x: x + corner.x * size, y: y + corner.y * size }));
  pencilLine(pen, path(x, y, x, y + size), { colour: HILL_INK, width: 0.55 });
  shade(pen, crown, '#23824a');
  pencilLine(pen, crown, { colour: '#1d4d2e', width: 0.3 });
}

/** Doodles a mountain range that fills its outline. */
export function paintHill(pen: Pen, corners: Polyline): void {
  const rim = closed(corners);
  shade(pen, rim, '#9cc45c', 0.8);
  hatch(pen, rim, 1.3, { colour: '#4f8f3a', width: 0.4, alpha: 0.45 }, -35);
  sketchOutline(pen, corners, HILL_INK);
  const peaks = spotsWithin(corners, { smallest: RADII.peak, largest: 15, spacing: 0.6 });
  const firs = spotsWithin(corners, { smallest: 1.7, largest: 2.8, spacing: 1.05 });
  const foot = (spot: Disc): number => spot.y + spot.radius * 0.6;
  const isClear = (fir: Disc): boolean =>
    peaks.every(
      (peak) => fir.y > foot(peak) - 0.5 || Math.abs(fir.x - peak.x) > (fir.y - peak.y + peak.radius) * 0.62,
    );
  // A sliver of a hill has room for nothing else, so it is shaded as bare rock.
  if (peaks.length === 0) shade(pen, rim, '#a9794f', 0.6);
  for (const spot of sortBy([...peaks, ...firs.filter(isClear)], [foot]))
    (spot.radius >= RADII.peak ? paintPeak : paintFir)(pen, spot);
}
