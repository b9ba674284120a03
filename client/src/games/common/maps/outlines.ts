import type { Outline, Size } from '@tabletop-tanks/shared/geometry/outline';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { imagesOf, outlineKey, type Symmetry } from '@tabletop-tanks/shared/geometry/symmetry';
import { clamp, uniqBy } from 'es-toolkit';
import * as z from 'zod';

/** A lenient schema for the shapes in a draft, which may cross themselves. */
export const sketchesSchema: z.ZodType<readonly Outline[]> = z.array(
  z.array(z.tuple([z.number(), z.number()])).min(3),
);

/** The most shapes of one kind that the editor lets a user draw. Imported files may have more. */
export const MOST_SHAPES = 16;
export const MOST_CORNERS = 24;

/** Replaces the outline `old` with `fresh`, along with their reflections. Either may be null. */
export function replaceOutline(
  outlines: readonly Outline[],
  old: Outline | null,
  fresh: Outline | null,
  symmetry: Symmetry,
  size: Size,
): Outline[] {
  const gone = old ? [old, ...imagesOf(old, symmetry, size)].map(outlineKey) : [];
  const kept = outlines.filter((outline) => !gone.includes(outlineKey(outline)));
  return uniqBy([...kept, ...(fresh ? imagesOf(fresh, symmetry, size) : [])], outlineKey);
}

export function within({ x, y }: Point, { width, height }: Size): Point {
  return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
}
