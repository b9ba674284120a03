import { range } from 'es-toolkit';
import type { Outline, Size } from './outline';
import { polygonOf, touches } from './shape';

/** Offsets to a cell's neighbours. The search pops the last one first, and that one heads straight right. */
const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 1, 0].map((dy) => ({ dx, dy })));

/**
 * Whether a circle can travel from the strip along the map's left edge to the strip along its right edge. The search
 * uses a grid and is optimistic: a gap that is slightly too narrow may count as passable.
 */
export function canCross(
  size: Size,
  stripDepth: number,
  obstacles: readonly Outline[],
  radius: number,
): boolean {
  const spacing = radius / 2;
  const [columns, rows] = [Math.floor(size.width / spacing) + 1, Math.floor(size.height / spacing) + 1];
  const stripColumns = Math.floor(stripDepth / spacing);
  const shapes = obstacles.map(polygonOf);
  // Shrink the circle by the greatest distance from any point to the grid, so that no real path is missed.
  const probe = radius - spacing / Math.SQRT2;
  const waiting = range(stripColumns * rows);
  const seen = new Set(waiting);
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    const [column, row] = [Math.floor(cell / rows), cell % rows];
    const centre = { x: column * spacing, y: row * spacing };
    if (shapes.some((shape) => touches({ kind: 'circle', centre, radius: probe }, shape))) continue;
    if (column >= columns - stripColumns) return true;
    for (const { dx, dy } of STEPS) {
      const next = cell + dx * rows + dy;
      if (next < 0 || row + dy < 0 || row + dy >= rows || seen.has(next)) continue;
      seen.add(next);
      waiting.push(next);
    }
  }
  return false;
}
