// Finds free space on the screen for a label or a card. All lengths are in CSS pixels.
import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import { advance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { overlap, type Box } from '../../ui/canvas';

export interface Disc extends Point {
  readonly radius: number;
}

export interface FreeSpace {
  readonly bounds: Box;
  readonly discs: readonly Disc[];
  readonly boxes: readonly Box[];
}

const DIRECTIONS = [90, 270, 0, 180, 60, 120, 240, 300, 30, 150, 210, 330];

export function nearestIn(box: Box, { x, y }: Point): Point {
  return { x: clamp(x, box.x, box.x + box.width), y: clamp(y, box.y, box.y + box.height) };
}

export function coversDisc(box: Box, disc: Disc): boolean {
  const { x, y } = nearestIn(box, disc);
  return (x - disc.x) ** 2 + (y - disc.y) ** 2 < disc.radius ** 2;
}

/** The nearest box of this size beside `anchor` that covers nothing, trying each gap in turn. Null if none fits. */
export function findFreeBox(
  anchor: Disc,
  { width, height }: Size,
  { bounds, discs, boxes }: FreeSpace,
  gaps: readonly number[],
): Box | null {
  if (width > bounds.width || height > bounds.height) return null;
  for (const gap of gaps) {
    for (const direction of DIRECTIONS) {
      const way = advance({ x: 0, y: 0 }, direction, 1);
      const edge = advance(anchor, direction, anchor.radius + gap);
      const corner = (axis: keyof Point, length: number): number =>
        edge[axis] + ((clamp(2 * way[axis], -1, 1) - 1) * length) / 2;
      const box = {
        x: clamp(corner('x', width), bounds.x, bounds.x + bounds.width - width),
        y: clamp(corner('y', height), bounds.y, bounds.y + bounds.height - height),
        width,
        height,
      };
      const isTaken =
        [anchor, ...discs].some((disc) => coversDisc(box, disc)) ||
        boxes.some((other) => overlap(box, other));
      if (!isTaken) return box;
    }
  }
  return null;
}
