import { polygonArea, polygonContains } from 'd3-polygon';
import * as z from 'zod';
import { at } from '../basics/lists';
import type { Point } from './point';
import { crossingShare, type Segment } from './segment';

/** A simple polygon, as stored in map files: its corners in order, each `[x, y]`. */
export type Outline = readonly (readonly [number, number])[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

const MAX_CORNERS = 64;
/** The most shapes of one kind (such as walls) that a map may have. */
const MAX_OUTLINES = 48;

// d3-polygon never mutates its input, but its types ask for mutable arrays.
const forD3 = (outline: Outline): [number, number][] => outline as [number, number][];

export function cornersOf(outline: Outline): Point[] {
  return outline.map(([x, y]) => ({ x, y }));
}

export function edgesOf(outline: Outline): Segment[] {
  const corners = cornersOf(outline);
  return corners.map((corner, index) => [corner, at(corners, (index + 1) % corners.length)]);
}

export function encloses(outline: Outline, { x, y }: Point): boolean {
  return polygonContains(forD3(outline), [x, y]);
}

function mayMeet(a: Segment, b: Segment, axis: keyof Point): boolean {
  return (
    Math.max(a[0][axis], a[1][axis]) >= Math.min(b[0][axis], b[1][axis]) &&
    Math.max(b[0][axis], b[1][axis]) >= Math.min(a[0][axis], a[1][axis])
  );
}

export function isSimple(outline: Outline): boolean {
  const edges = edgesOf(outline);
  // Skip each edge's neighbours, which always touch it. The first and last edges are neighbours too.
  const crosses = edges.some((edge, index) =>
    edges
      .slice(index + 2, index === 0 ? -1 : undefined)
      .some(
        (other) =>
          mayMeet(edge, other, 'x') && mayMeet(edge, other, 'y') && crossingShare(edge, other) !== null,
      ),
  );
  return !crosses && Math.abs(polygonArea(forD3(outline))) > 0;
}

export function outlinesSchema({ width, height }: Size): z.ZodType<readonly Outline[]> {
  const within = (side: number): z.ZodNumber =>
    z.number('must be a number').min(0, 'must not be negative').max(side, `must be at most ${side}`);
  const outline = z
    .array(z.tuple([within(width), within(height)]))
    .min(3, { abort: true, error: 'must have 3 corners or more' })
    .max(MAX_CORNERS, { abort: true, error: `must have at most ${MAX_CORNERS} corners` })
    // Some programs close a shape by repeating its first corner.
    .overwrite((corners) =>
      corners.length > 3 && String(corners[0]) === String(corners.at(-1)) ? corners.slice(0, -1) : corners,
    )
    .refine(isSimple, 'must enclose an area, and not cross itself');
  return z.array(outline).max(MAX_OUTLINES, `must be at most ${MAX_OUTLINES} shapes`).default([]);
}

/** Parses `"x,y x,y …"`, the compact notation for outlines in the built-in maps. */
export function parseOutline(text: string): Outline {
  return text
    .split(' ')
    .map((corner) => corner.split(',').map(Number))
    .map((pair) => [at(pair, 0), at(pair, 1)]);
}

export function halfTurned(outline: Outline, { width, height }: Size): Outline {
  return outline.map(([x, y]) => [width - x, height - y]);
}
