import { uniqBy } from 'es-toolkit';
import { cornersOf, type Outline, type Size } from './outline';
import { distance, type Point } from './point';
import { polygonOf, type Polygon } from './shape';

export const SYMMETRIES = ['none', 'mirror', 'half-turn', 'both-mirrors', 'quarter-turn'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];
export type Reflection = (point: Point) => Point;

/** The transforms of a symmetry, starting with the identity. On a non-square map a quarter turn becomes a half turn. */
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

/** Converts points to an outline, rounded to one decimal, which is precise enough and keeps share links short. */
export function outlineOf(corners: readonly Point[]): Outline {
  return corners.map(({ x, y }) => [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0]);
}

/** A key that is equal for outlines with the same corners, in any order. */
export function outlineKey(outline: Outline): string {
  return outline.map(String).sort().join(' ');
}

/** The outline followed by its distinct reflections under the symmetry. */
export function imagesOf(outline: Outline, symmetry: Symmetry, size: Size): Outline[] {
  return uniqBy(
    reflectionsOf(symmetry, size).map((reflect) => outlineOf(cornersOf(outline).map(reflect))),
    outlineKey,
  );
}

/** Collects up to `count` outlines from `draw`, each with its reflections. All stay `gap` apart, so tanks can pass between. */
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
