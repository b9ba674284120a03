import { advance, type Point } from '../../../geometry/point';
import { crosses } from '../../../geometry/shape';
import { TravelGrid } from '../../../geometry/travel-grid';
import { PAGE, type Page } from '../maps/page';
import { bearingError, LENGTH_ERROR, PENCILS, TANK_WIDTH } from '../rules/pencil';
import type { Pencil } from '../rules/state';

const GRID_CELL = 6;
const ERRORS = [-3, -2, -1, 0, 1, 2, 3];
const grids = new WeakMap<Page, TravelGrid>();

export function travelGridOf(page: Page): TravelGrid {
  const grid =
    grids.get(page) ?? new TravelGrid(PAGE, GRID_CELL, [...page.mountains, ...page.lakes], TANK_WIDTH / 2);
  grids.set(page, grid);
  return grid;
}

/** Estimates the chance that a move ends in a lake, from a fan of overlong lines. It overestimates, to be safe. */
export function drowningRisk(
  { lakes }: Page,
  pencil: Pencil,
  from: Point,
  direction: number,
  power: number,
): number {
  const length = Math.max(TANK_WIDTH, PENCILS[pencil].reach * power * (1 + 3 * LENGTH_ERROR));
  const error = power === 0 ? 0 : bearingError(pencil, power);
  const isWet = (deviations: number): boolean =>
    lakes.some((lake) => crosses([from, advance(from, direction + deviations * error, length)], lake));
  return ERRORS.filter(isWet).length / ERRORS.length;
}
