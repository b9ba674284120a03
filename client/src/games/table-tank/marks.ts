// Guides drawn on the board: lines of fire, stops, the route and the shot.
import { laneOf } from '@tabletop-tanks/shared/games/table-tank/rules/fire';
import { step, type Cell, type Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { BoardState, Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { Board } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { advance, between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { Graphics } from 'pixi.js';
import { RISE } from '../../board/art/light';
import { seatStyleOf, type SeatStyle } from '../../board/art/seat-style';
import { TRAY_CORNER, trayBox } from './art/board';
import { INK } from './art/materials';
import { WALL_HEIGHT } from './art/scenery';
import { CELL, centreOf, HEADINGS } from './layout';
import type { Plan, Prospect } from './planner';

const DANGER = '#d92a12';
const TARGET = '#ffb01f';
const PROMISING = '#0c9c4a';
const NEUTRAL_LANE = { colour: '#5c4a48', light: '#d9a48c' };
const STOP = '#2a7686';
const RISK = '#f2641e';
const WHITE = '#ffffff';
/** The top of a tile is this far above the middle of its cell, because the tile's side shows below it. */
const LIFT = 2.5;

function middleOf(cell: Cell): Point {
  const { x, y } = centreOf(cell);
  return { x, y: y - LIFT };
}

function outlineTile(ink: Graphics, cell: Cell, inset: number): Graphics {
  const { x, y } = middleOf(cell);
  const [across, down] = [CELL / 2 - inset, CELL / 2 - LIFT - inset];
  return ink.roundRect(x - across, y - down, 2 * across, 2 * down, 5);
}

/** Draws a tank's line of fire. A teammate's is harmless, and so has no stripes. */
export function drawLane(ink: Graphics, state: BoardState, tank: Tank, isDeadly = true): void {
  const { colour, light } = tank.seat === null ? NEUTRAL_LANE : seatStyleOf(tank.seat);
  for (const cell of laneOf(state, tank)) {
    const { x, y } = middleOf(cell);
    const [left, top, side] = [x - 25, y - 25, 50];
    outlineTile(ink, cell, 2.5).fill({ color: light, alpha: 0.55 });
    if (!isDeadly) continue;
    for (const offset of range(8, side * 2, 14)) {
      const over = Math.max(0, offset - side);
      ink.moveTo(left + over, top + offset - over).lineTo(left + offset - over, top + over);
    }
    ink.stroke({ color: colour, width: 3.5, alpha: 0.45, cap: 'round' });
  }
}

function drawArrow(
  ink: Graphics,
  centre: Point,
  facing: Direction,
  color: string,
  reach: number,
  size = 10,
): void {
  const heading = HEADINGS[facing];
  const tip = advance(centre, heading, reach);
  ink
    .poly([tip, ...[140, -140].map((turn) => advance(tip, heading + turn, size * 1.35))])
    .fill(color)
    .stroke({ color: WHITE, width: 1.5, join: 'round' });
}

/** Strokes a path twice, to give it an edge that shows on any ground. */
function strokeEdged(path: () => Graphics, color: string, width: number, edge = WHITE): void {
  path().stroke({ color: edge, width: width + 3, cap: 'round', join: 'round' });
  path().stroke({ color, width, cap: 'round', join: 'round' });
}

function drawCross(ink: Graphics, { x, y }: Point, size: number): void {
  const path = () =>
    ink
      .moveTo(x - size, y - size)
      .lineTo(x + size, y + size)
      .moveTo(x + size, y - size)
      .lineTo(x - size, y + size);
  strokeEdged(path, DANGER, size * 0.55);
}

/** A cell where the tank can stop. */
export interface Stop {
  readonly cell: Cell;
  readonly arrivals: readonly { readonly facing: Direction; readonly prospect: Prospect }[];
  /** The chance of being destroyed there, or 0 if aids are off. */
  readonly risk: number;
}

/** Lights a stop's tile on the `floor`. Its arrows go `over` the pieces, so that no wall or tree hides them. */
export function drawStop(floor: Graphics, over: Graphics, { cell, arrivals, risk }: Stop): void {
  const middle = middleOf(cell);
  if (arrivals.every(({ prospect }) => prospect === 'fatal')) return drawCross(over, middle, 7);
  const hasTarget = arrivals.some(({ prospect }) => prospect === 'target');
  outlineTile(floor, cell, 3)
    .fill({ color: hasTarget ? '#b6f5a8' : WHITE, alpha: 0.66 })
    .stroke({ color: hasTarget ? PROMISING : WHITE, width: 3 });
  for (const { facing, prospect } of arrivals)
    if (prospect === 'target')
      for (const reach of [25, 17]) drawArrow(over, middle, facing, PROMISING, reach, 11);
    else drawArrow(over, middle, facing, STOP, 23, 10);
  if (risk === 0) return;
  over.circle(middle.x, middle.y, 8).fill(WHITE).stroke({ color: STOP, width: 2 });
  over.poly([middle, ...range(13).map((part) => advance(middle, 30 * part * risk - 90, 7))]).fill(RISK);
}

/** A stop other than the chosen one. */
export function drawOtherStop(over: Graphics, { cell, arrivals }: Stop): void {
  const { x, y } = middleOf(cell);
  if (arrivals.some(({ prospect }) => prospect !== 'fatal'))
    over.circle(x, y, 5).fill(STOP).stroke({ color: WHITE, width: 2 });
  else drawCross(over, { x, y }, 4);
}

/** The arrows round a chosen stop, one for each other way that the tank could guard. */
export function drawGuards(over: Graphics, cell: Cell, ways: readonly Direction[]): void {
  for (const way of ways) drawArrow(over, middleOf(step(cell, way)), way, INK, -8, 9);
}

/** Draws the route, with a dot for each step. It keeps to its right, so that one that doubles back stays readable. */
export function drawTrail(ink: Graphics, trail: readonly Cell[], colour: string): void {
  const legs = trail.slice(1).map((cell, index) => {
    const [from, to] = [middleOf(trail[index] ?? cell), middleOf(cell)];
    const shift = { x: ((from.y - to.y) / CELL) * 6, y: ((to.x - from.x) / CELL) * 6 };
    return [0.1, 0.9]
      .map((share) => between(from, to, share))
      .map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
  });
  if (legs.length === 0) return;
  strokeEdged(() => ink.poly(legs.flat(), false), colour, 5);
  for (const { x, y } of legs.flatMap((leg) => leg.slice(1)))
    ink.circle(x, y, 5).fill(WHITE).stroke({ color: colour, width: 2.5 });
}

const raised = (cell: Cell, height: number): Point => ({
  ...centreOf(cell),
  y: centreOf(cell).y - height * RISE,
});

function drawShot(ink: Graphics, from: Cell, to: Cell, color: string): void {
  const [start, end] = [raised(from, 16), raised(to, 16)];
  const length = distance(start, end);
  for (const gone of length > 0 ? range(42, length - 8, 11) : []) {
    const { x, y } = between(start, end, gone / length);
    ink.circle(x, y, 3.4).fill(color).stroke({ color: INK, width: 1.3 });
  }
}

/** Four corners round something that is, or could be, shot. */
export function drawSights(ink: Graphics, cell: Cell, color = TARGET): void {
  const { x, y } = raised(cell, WALL_HEIGHT / 2);
  const path = (): Graphics => {
    for (const across of [-1, 1])
      for (const down of [-1, 1])
        ink
          .moveTo(x + across * 17, y + down * 29)
          .lineTo(x + across * 29, y + down * 29)
          .lineTo(x + across * 29, y + down * 17);
    return ink;
  };
  strokeEdged(path, color, 4, INK);
}

export function drawOutcome(ink: Graphics, { tank, shot, intent, death }: Plan): void {
  if (intent.shoot) {
    drawShot(ink, tank.cell, shot.end, TARGET);
    for (const cell of (shot.victim ?? shot.razed) ? [shot.end] : shot.broken) drawSights(ink, cell);
  }
  if (death) {
    drawShot(ink, death.by.cell, tank.cell, DANGER);
    drawCross(ink, raised(tank.cell, 12), 14);
  }
}

/** A pool of light, round the origin, for the tank whose turn it is. */
export function drawHalo(ink: Graphics, { colour }: SeatStyle): void {
  for (const radius of [48, 44, 40]) ink.circle(0, 0, radius).fill({ color: colour, alpha: 0.14 });
  ink.circle(0, 0, 34).fill({ color: WHITE, alpha: 0.85 });
  strokeEdged(() => ink.circle(0, 0, 34), colour, 4.5);
}

/** Lights the tray's edge in the colour of the side whose turn it is. */
export function drawTrayLight(ink: Graphics, board: Board, { colour }: SeatStyle): void {
  const { x, y, width, height } = trayBox(board);
  ink.roundRect(x, y, width, height, TRAY_CORNER).stroke({ color: colour, width: 4.5 });
}
