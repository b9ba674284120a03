// Guides drawn on the board: lines of fire, stops, the route and the shot.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { laneOf } from '@tabletop-tanks/shared/games/table-tank/rules/fire';
import { sameCell, type Cell, type Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { BoardState, Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { Board } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { advance, bearing, between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { GraphicsPath, type Graphics } from 'pixi.js';
import { boxAround } from '../../board/art/faces';
import { RISE } from '../../board/art/light';
import { seatStyleOf, type SeatStyle } from '../../board/art/seat-style';
import { TRAY_CORNER, trayBox } from './art/board';
import { INK } from './art/materials';
import { CELL, centreOf, HEADINGS } from './layout';
import type { Plan, Planner, Prospect } from './planner';

const DANGER = '#d92a12';
const TARGET = '#ffb01f';
const THREAT = '#f2641e';
const STOP = { fill: '#d3f7cf', edge: '#0b8a45' };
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

/** Tints and edges a straight run of cells. */
export function drawLaneTint(
  ink: Graphics,
  lane: readonly Cell[],
  { light, colour }: Pick<SeatStyle, 'light' | 'colour'>,
): void {
  const { x, y, width, height } = boxAround(lane.map(middleOf), CELL / 2 - 3);
  ink
    .roundRect(x, y + LIFT, width, height - 2 * LIFT, 6)
    .fill({ color: light, alpha: 0.45 })
    .stroke({ color: colour, width: 3 });
}

/** Draws a tank's line of fire as dashes in its colour. Where that is deadly, the cells are tinted and edged in orange. */
export function drawLane(ink: Graphics, state: BoardState, tank: Tank, isDeadly = true): void {
  const lane = laneOf(state, tank);
  if (lane.length === 0) return;
  const { dark } = seatStyleOf(tank.seat);
  if (isDeadly) drawLaneTint(ink, lane, { light: '#ffa566', colour: THREAT });
  const ahead = (length: number): Point => advance(middleOf(tank.cell), HEADINGS[tank.facing], length);
  for (const start of range(36, (lane.length + 0.3) * CELL, 16))
    ink.poly([ahead(start), ahead(start + 7)], false);
  ink.stroke({ color: dark, width: 3, alpha: 0.7, cap: 'round' });
}

function drawArrow(ink: Graphics, tip: Point, heading: number, color: string, size: number): void {
  ink
    .poly([tip, ...[140, -140].map((turn) => advance(tip, heading + turn, size))])
    .fill(color)
    .stroke({ color: WHITE, width: 2, join: 'round' });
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
  strokeEdged(path, INK, size * 0.55);
}

/** A cell where the tank can stop. */
export interface Stop {
  readonly cell: Cell;
  readonly arrivals: readonly { readonly facing: Direction; readonly prospect: Prospect }[];
  /** The chance of being destroyed there, or 0 if aids are off. */
  readonly risk: number;
  /** Ice adds a step, so the light must not hide it. */
  readonly isIce: boolean;
  /** The arrows leave the middle of the cell clear for it. */
  readonly hasCrate?: boolean;
}

/** Lights a cell on which the tank could stop, or will. */
function drawBerth(floor: Graphics, cell: Cell, fill = STOP.fill, alpha = 0.88): void {
  outlineTile(floor, cell, 3).fill({ color: fill, alpha }).stroke({ color: STOP.edge, width: 3.5 });
}

/** Lights a stop's tile on the `floor`. Its arrows go `over` the pieces, so that no wall or tree hides them. */
function drawStop(floor: Graphics, over: Graphics, { cell, arrivals, risk, isIce, hasCrate }: Stop): void {
  const middle = middleOf(cell);
  if (arrivals.every(({ prospect }) => prospect === 'fatal')) return drawCross(over, middle, 7);
  drawBerth(
    floor,
    cell,
    arrivals.some(({ prospect }) => prospect === 'target') ? '#ffe566' : STOP.fill,
    isIce ? 0.15 : undefined,
  );
  // A lone arrow has the cell to itself.
  const [reach, size] = arrivals.length === 1 && risk === 0 && !hasCrate ? [13, 25] : [25, 17];
  for (const { facing, prospect } of arrivals)
    for (const shift of prospect === 'target' ? [3, -6] : [0])
      drawArrow(over, advance(middle, HEADINGS[facing], reach + shift), HEADINGS[facing], STOP.edge, size);
  if (risk === 0) return;
  over.circle(middle.x, middle.y, 8).fill(WHITE).stroke({ color: INK, width: 2 });
  over.poly([middle, ...range(13).map((part) => advance(middle, 30 * part * risk - 90, 7))]).fill(THREAT);
}

/** A stop other than the chosen one. */
function drawOtherStop(floor: Graphics, { cell, arrivals }: Stop): void {
  if (arrivals.some(({ prospect }) => prospect !== 'fatal'))
    outlineTile(floor, cell, 3)
      .fill({ color: STOP.fill, alpha: 0.5 })
      .stroke({ color: STOP.edge, width: 2, alpha: 0.5 });
}

/** Lights every stop, or once the player has begun a route, the chosen one above the rest. */
export function drawStops(
  floor: Graphics,
  over: Graphics,
  stops: readonly Stop[],
  { head, route, legalPlan: plan }: Planner,
): void {
  for (const stop of stops) {
    if (!plan && route.length === 0) drawStop(floor, over, stop);
    else if (!sameCell(stop.cell, head)) drawOtherStop(floor, stop);
  }
  if (plan && !plan.death) drawBerth(floor, plan.tank.cell);
}

/** Each step of a route, as its two ends. It keeps to its right, so that a route that doubles back stays readable. */
function legsOf(trail: readonly Cell[]): [Point, Point][] {
  return trail.slice(1).map((cell, index) => {
    const [from, to] = [middleOf(at(trail, index)), middleOf(cell)];
    const heading = bearing(from, to);
    const along = (share: number): Point => advance(between(from, to, share), heading + 90, 6);
    return [along(0.1), along(0.9)];
  });
}

/** Draws the route on the `floor`, with a dot for each step. Its arrowhead goes `over` the pieces. */
export function drawTrail(floor: Graphics, over: Graphics, trail: readonly Cell[]): void {
  const colour = STOP.edge;
  const legs = legsOf(trail);
  const last = legs.at(-1);
  if (!last) return;
  strokeEdged(() => floor.poly(legs.flat(), false), colour, 6);
  for (const [, { x, y }] of legs.slice(0, -1))
    floor.circle(x, y, 5).fill(WHITE).stroke({ color: colour, width: 2.5 });
  drawArrow(over, between(...last, 0.58), bearing(...last), colour, 13);
}

/** Dots the way that the last tank to move came. */
export function drawLastDrive(floor: Graphics, trail: readonly Cell[], { colour }: SeatStyle): void {
  for (const leg of legsOf(trail))
    for (const share of [0, 0.31, 0.62, 0.93]) {
      const { x, y } = between(...leg, share);
      floor.circle(x, y, 3).fill({ color: colour, alpha: 0.7 });
    }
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

/** The shot of a party order, which covers a lane and has no certain target. */
export function drawShotLane(
  floor: Graphics,
  over: Graphics,
  from: Cell,
  lane: readonly Cell[],
  side: SeatStyle,
): void {
  const end = lane.at(-1);
  if (!end) return;
  drawLaneTint(floor, lane, side);
  drawShot(over, from, end, TARGET);
}

/** A row of these seats' symbols along the foot of a cell. */
export function drawSeatDots(ink: Graphics, cell: Cell, seats: readonly Seat[]): void {
  const middle = middleOf(cell);
  const gap = Math.min(21, (CELL - 20) / Math.max(1, seats.length - 1));
  for (const [index, seat] of seats.entries()) {
    const [x, y] = [middle.x + gap * (index - (seats.length - 1) / 2), middle.y + 16];
    const { colour, emblem } = seatStyleOf(seat);
    ink.circle(x, y, 10).fill(colour).stroke({ color: WHITE, width: 2 });
    ink
      .setTransform(0.65, 0, 0, 0.65, x, y)
      .path(new GraphicsPath(emblem, true))
      .fill(WHITE)
      .resetTransform();
  }
}

/** Four corners round something that is, or could be, shot. */
export function drawSights(ink: Graphics, cell: Cell, color = TARGET): void {
  const { x, y } = raised(cell, 8);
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
  ink.circle(0, 0, 33).fill({ color: WHITE, alpha: 0.85 });
  strokeEdged(() => ink.circle(0, 0, 33), colour, 4);
}

/** Lights the tray's edge in the colour of the side whose turn it is. */
export function drawTrayLight(ink: Graphics, board: Board, { colour }: SeatStyle): void {
  const { x, y, width, height } = trayBox(board);
  ink.roundRect(x, y, width, height, TRAY_CORNER).stroke({ color: colour, width: 4.5 });
}

/** Marks the goal that is lined up, with a dotted line to it from the player's tank. */
export function drawGoal(ink: Graphics, start: Cell, goal: Cell, { colour }: SeatStyle): void {
  const [from, to] = [middleOf(start), middleOf(goal)];
  for (const length of range(0.6 * CELL, Math.max(0.6 * CELL, distance(from, to) - 0.55 * CELL), 18)) {
    const { x, y } = advance(from, bearing(from, to), length);
    ink.circle(x, y, 4.5).fill(colour).stroke({ color: WHITE, width: 2 });
  }
  drawSights(ink, goal, colour);
}
