import { range } from 'es-toolkit';
import type { Outline, Size } from './outline';
import { polygonOf, touches } from './shape';

/** The steps to a cell's neighbours. The last is tried first, and leads straight across. */
const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 1, 0].map((dy) => ({ dx, dy })));

/**
 * Whether a circle can get from the strip along the field's left edge to the one along its right.
 * It is searched on a grid, and errs towards yes: a gap a little too narrow may pass.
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
  // Smaller by the furthest that any point is from the grid, so that no real way across is missed.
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
