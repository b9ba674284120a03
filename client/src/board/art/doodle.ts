// How a player's doodle looks, on the page and on the board: ink in the seat's colour, on paper.
import type { Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import { DOODLE, strokesOf } from '@tabletop-tanks/shared/protocol/doodle';

export const DOODLE_PAPER = '#fffaee';
/** In the grid's units. It is thick, so that a doodle can be read when it is a few millimetres wide. */
export const DOODLE_PEN = 5.5;
/** The paper reaches this far past the grid on each side. */
export const DOODLE_MARGIN = 5;
export const DOODLE_SIDE = DOODLE.edge + 2 * DOODLE_MARGIN;

/** An SVG path. Each stroke starts with a line of no length, so that a single point shows as a dot. */
export function pathOfStrokes(strokes: readonly Polyline[]): string {
  return strokes
    .map((stroke) => stroke.map(({ x, y }, index) => (index === 0 ? `M${x} ${y}h0` : `L${x} ${y}`)).join(''))
    .join('');
}

export function pathOfDoodle(doodle: string): string {
  return pathOfStrokes(strokesOf(doodle));
}
