import { outlineOf } from '@tabletop-tanks/shared/geometry/symmetry';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import type { Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { range, sortBy } from 'es-toolkit';
import { boxAround } from '../../../board/art/faces';
import type { Disc } from '../../../board/stage/free-space';
import { seededRandom } from '../../../ui/canvas';

/** About how many places are tried in a shape, however large it is. */
const TRIES = 900;
const FINEST_STEP = 1.2;

interface Packing {
  readonly smallest: number;
  readonly largest: number;
  /** The least distance between two spots, as a share of the sum of their radii. */
  readonly spacing: number;
}

/** Fills any outline with discs that stay inside it, largest first. They are the places for its doodles. */
export function spotsWithin(corners: Polyline, { smallest, largest, spacing }: Packing): Disc[] {
  const shape = polygonOf(outlineOf(corners));
  const { x, y, width, height } = boxAround(corners);
  const step = Math.max(FINEST_STEP, Math.sqrt((width * height) / TRIES));
  const random = seededRandom(Math.round(width * height));
  const places = range(Math.ceil(height / step)).flatMap((row) =>
    range(Math.ceil(width / step)).map((column) => {
      const place = { x: x + (column + random()) * step, y: y + (row + random()) * step };
      return {
        ...place,
        radius: Math.min(-signedDistance(shape, place), largest * (0.75 + 0.25 * random())),
      };
    }),
  );
  const spots: Disc[] = [];
  for (const place of sortBy(places, [({ radius }) => -radius])) {
    const isFree = (spot: Disc): boolean => distance(spot, place) >= spacing * (spot.radius + place.radius);
    if (place.radius >= smallest && spots.every(isFree)) spots.push(place);
  }
  return spots;
}
