// Guides drawn on the board: lines of fire, destinations, the route and the shot.
import type { Destination } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { laneOf } from '@tabletop-tanks/shared/games/table-tank/rules/fire';
import {
  cellKey,
  OFFSETS,
  type Cell,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import type { BoardState, Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Graphics } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import { CELL, centreOf } from './layout';
import { classifyDestination, type Plan } from './planner';

const DANGER = '#c2200c';
const TARGET = '#ff9d00';
const PROMISING = '#0c9c4a';
const INK = '#29291f';

function outlineCell(ink: Graphics, { x, y }: Cell, inset: number): Graphics {
  return ink.roundRect(x * CELL + inset, y * CELL + inset - 1, CELL - 2 * inset, CELL - 2 * inset, 7);
}

/** Draws a tank's line of fire. A teammate's is harmless, and so has no stripes. */
export function drawLane(ink: Graphics, state: BoardState, tank: Tank, isDeadly = true): void {
  const color = seatStyleOf(tank.seat).dark;
  for (const cell of laneOf(state, tank)) {
    const [left, top, side] = [cell.x * CELL + 6, cell.y * CELL + 5, CELL - 12];
    outlineCell(ink, cell, 3).fill({ color: seatStyleOf(tank.seat).colour, alpha: 0.2 });
    if (!isDeadly) continue;
    for (let offset = 13; offset < side * 2; offset += 13) {
      const over = Math.max(0, offset - side);
      ink.moveTo(left + over, top + offset - over).lineTo(left + offset - over, top + over);
    }
    ink.stroke({ color, width: 3, alpha: 0.42, cap: 'round' });
  }
}

function drawArrow(ink: Graphics, { x, y }: Point, facing: Direction, color: string, tip: number): void {
  const { x: dx, y: dy } = OFFSETS[facing];
  const corner = (ahead: number, aside: number): number[] => [
    x + dx * ahead - dy * aside,
    y - 1 + dy * ahead + dx * aside,
  ];
  ink
    .poly([...corner(tip, 0), ...corner(tip - 11, 8), ...corner(tip - 11, -8)])
    .fill(color)
    .stroke({ color: '#fff', width: 1.6, join: 'round' });
}

function drawCross(ink: Graphics, { x, y }: Point, size: number): void {
  for (const [color, width] of [
    ['#fff', size * 0.9],
    [DANGER, size * 0.5],
  ] as const) {
    ink
      .moveTo(x - size, y - size)
      .lineTo(x + size, y + size)
      .moveTo(x + size, y - size)
      .lineTo(x - size, y + size)
      .stroke({ color, width, cap: 'round' });
  }
}

export function drawDestinations(
  ink: Graphics,
  state: State,
  destinations: readonly Destination[],
  isChosen: boolean,
): void {
  const side = seatStyleOf(state.active);
  const marked = new Set<number>();
  for (const destination of destinations) {
    const prospect = classifyDestination(state, destination);
    const isFatal = prospect === 'fatal';
    if (!marked.has(cellKey(destination.cell))) {
      marked.add(cellKey(destination.cell));
      outlineCell(ink, destination.cell, 4)
        .fill({ color: '#fff', alpha: isChosen ? 0.2 : 0.45 })
        .stroke({ color: isFatal ? INK : side.colour, width: isChosen ? 1.5 : 3 });
      if (isFatal) drawCross(ink, centreOf(destination.cell), 7);
    }
    const centre = centreOf(destination.cell);
    if (prospect === 'target')
      for (const tip of [16, 25]) drawArrow(ink, centre, destination.facing, PROMISING, tip);
    else drawArrow(ink, centre, destination.facing, isFatal ? INK : side.colour, 25);
  }
}

/** Draws the route. Each step is offset to its right, so that a route that doubles back stays readable. */
export function drawTrail(ink: Graphics, trail: readonly Cell[], colour: string): void {
  const points = trail.slice(1).flatMap((cell, index) => {
    const from = centreOf(trail[index] ?? cell);
    const to = centreOf(cell);
    const shift = { x: ((from.y - to.y) / CELL) * 5, y: ((to.x - from.x) / CELL) * 5 };
    return [from, to].map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
  });
  if (points.length === 0) return;
  for (const [color, width] of [
    ['#fff', 9],
    [colour, 5],
  ] as const)
    ink.poly(points, false).stroke({ color, width, cap: 'round', join: 'round' });
}

export function drawOutcome(ink: Graphics, { tank, shot, intent, death }: Plan): void {
  const from = centreOf(tank.cell);
  if (intent.shoot) {
    const to = centreOf(shot.end);
    ink
      .moveTo(from.x + OFFSETS[tank.facing].x * 28, from.y + OFFSETS[tank.facing].y * 28)
      .lineTo(to.x, to.y)
      .stroke({ color: TARGET, width: 5, cap: 'round' });
    for (const { x, y } of ((shot.victim ?? shot.razed) ? [shot.end] : shot.broken).map(centreOf)) {
      for (const [color, width] of [
        [INK, 7],
        [TARGET, 4],
      ] as const) {
        ink
          .circle(x, y, 20)
          .moveTo(x - 28, y)
          .lineTo(x - 12, y)
          .moveTo(x + 12, y)
          .lineTo(x + 28, y);
        ink
          .moveTo(x, y - 28)
          .lineTo(x, y - 12)
          .moveTo(x, y + 12)
          .lineTo(x, y + 28)
          .stroke({ color, width, cap: 'round' });
      }
    }
  }
  if (death) {
    const killer = centreOf(death.by.cell);
    ink.moveTo(killer.x, killer.y).lineTo(from.x, from.y).stroke({ color: DANGER, width: 5, cap: 'round' });
    drawCross(ink, from, 15);
  }
}

export function drawTurnMarker(ink: Graphics, { cell, seat }: Tank): void {
  const { x, y } = centreOf(cell);
  ink
    .circle(x, y, 33)
    .fill({ color: '#fff', alpha: 0.7 })
    .stroke({ color: seatStyleOf(seat).colour, width: 3 });
}
