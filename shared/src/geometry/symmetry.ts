import { uniqBy } from 'es-toolkit';
import { cornersOf, type Outline, type Size } from './outline';
import { distance, type Point } from './point';
import { polygonOf, type Polygon } from './shape';

export const SYMMETRIES = ['none', 'mirror', 'half-turn', 'both-mirrors', 'quarter-turn'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];
export type Reflection = (point: Point) => Point;

/** Where a point goes on a field that runs from 0 to `size`. The first leaves it in place. Only a square has a quarter turn. */
export function reflectionsOf(symmetry: Symmetry, { width, height }: Size): Reflection[] {
  const same: Reflection = ({ x, y }) => ({ x, y });
  const across: Reflection = ({ x, y }) => ({ x: width - x, y });
  const opposite: Reflection = ({ x, y }) => ({ x: width - x, y: height - y });
  const quarter: Reflection = ({ x, y }) => ({ x: width - y, y: x });
  const fourWays = (third: Reflection): Reflection[] => [
    same,
    opposite,
    third,
    (point) => opposite(third(point)),
  ];
  switch (symmetry) {
    case 'none':
      return [same];
    case 'mirror':
      return [same, across];
    case 'half-turn':
      return [same, opposite];
    case 'both-mirrors':
      return fourWays(across);
    case 'quarter-turn':
      return width === height ? fourWays(quarter) : [same, opposite];
  }
}

/** Corners are kept to one decimal, which is finer than a finger and keeps links short. */
export function outlineOf(corners: readonly Point[]): Outline {
  return corners.map(({ x, y }) => [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0]);
}

/** The same for outlines with the same corners, in whatever order. */
export function outlineKey(outline: Outline): string {
  return outline.map(String).sort().join(' ');
}

/** The outline first, and then each different image of it. */
export function imagesOf(outline: Outline, symmetry: Symmetry, size: Size): Outline[] {
  return uniqBy(
    reflectionsOf(symmetry, size).map((reflect) => outlineOf(cornersOf(outline).map(reflect))),
    outlineKey,
  );
}

/** Adds outlines from `draw`, each with its images, wherever all would keep `gap` from each other. So there is always a way round. */
export function scatterOutlines(
  count: number,
  draw: () => Outline | null,
  { symmetry, size, gap }: { symmetry: Symmetry; size: Size; gap: number },
): Outline[][] {
  const families: Outline[][] = [];
  const areApart = (a: Polygon, b: Polygon): boolean =>
    a === b || distance(a.centre, b.centre) >= a.radius + b.radius + gap;
  for (let tries = 0; families.length < count && tries < 200; tries++) {
    const outline = draw();
    if (!outline) continue;
    const family = imagesOf(outline, symmetry, size);
    const shapes = [...families.flat(), ...family].map(polygonOf);
    if (shapes.every((a) => shapes.every((b) => areApart(a, b)))) families.push(family);
  }
  return families;
}
