// Aiming and placement guides, drawn on top of the paper.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { PAGE_CENTRE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import {
  bearingError,
  LENGTH_ERROR,
  PENCILS,
  TANK_WIDTH,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { zoneOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/placing';
import { LINE_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import { bodyAt, readyTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Action, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { cornersOf } from '@tabletop-tanks/shared/geometry/outline';
import { advance, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { lengthOf, splitAt, withLength, type Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import { outlineOfRectangle } from '@tabletop-tanks/shared/geometry/shape';
import { range } from 'es-toolkit';
import type { Graphics } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import type { Formation } from '../common/scene';
import { closed, GRAPHITE, leadOf, rimOf } from './art/graphite';
import { TOUCH_RADIUS } from './grip';
import type { FlickPlanner } from './planner';

/** The radius of a ring round a tank, in millimetres. */
const RING = 12.5;
const REFUSAL = '#c2200c';
const HIGHLIGHTER = '#ffd21f';
const ACTION_COLOURS: Readonly<Record<Action, string>> = { move: '#1f8a4c', shoot: REFUSAL };

function dashed(ink: Graphics, line: Polyline, dash: number): Graphics {
  for (const index of range(Math.round(lengthOf(line) / (2 * dash))))
    ink.poly(withLength(splitAt(line, 2 * dash * index + dash / 2)[1], dash), false);
  return ink;
}

function ring(ink: Graphics, centre: Point, radius: number): Graphics {
  return ink.poly(rimOf({ kind: 'circle', centre, radius }));
}

export function drawFormation(ink: Graphics, formation: Formation<Point>, { options }: State): void {
  const seat = formation.seat.value;
  if (seat === null) return;
  const { colour } = seatStyleOf(seat);
  const zone = closed(cornersOf(outlineOfRectangle(zoneOf(options, seat))));
  ink.poly(zone).fill({ color: colour, alpha: 0.1 });
  dashed(ink, zone, 2.5).stroke({ color: colour, width: 0.5, alpha: 0.7 });
  formation.pieces.value.forEach((point, index) => {
    const isWrong = at(formation.refusals.value, index) !== null;
    if (isWrong || index === formation.selected.value)
      ring(ink, point, RING).fill({ color: isWrong ? REFUSAL : HIGHLIGHTER, alpha: 0.55 });
  });
}

/** Repeats the latest shot above the tanks, from the end of the gun, so that no hull hides where it went. */
export function drawLastShot(over: Graphics, { marks }: State): void {
  const mark = marks.at(-1);
  if (mark?.action !== 'shoot' || lengthOf(mark.line) <= RING) return;
  over
    .poly([...splitAt(mark.line, RING)[1]], false)
    .stroke({ color: leadOf(mark.seat), width: LINE_WIDTH, cap: 'round' });
}

/** Repeats, above the tanks, the outline of each turret that a neighbour's hull may cover. */
export function drawCrowdedTurrets(over: Graphics, { options, tanks }: State): void {
  const living = tanks.filter(({ alive }) => alive);
  for (const tank of living)
    if (living.some((other) => other !== tank && distance(other.at, tank.at) < RING))
      over.poly(rimOf(bodyAt(options, tank.seat, tank.at))).stroke({ color: GRAPHITE, width: LINE_WIDTH });
}

/** Marks the page's centre, while the distance to it may soon decide the match. */
export function drawCentre(ink: Graphics): void {
  for (const way of [0, 90]) ink.poly([advance(PAGE_CENTRE, way, -5), advance(PAGE_CENTRE, way, 5)], false);
  ring(ink, PAGE_CENTRE, 3).stroke({ color: REFUSAL, width: 0.6, alpha: 0.8 });
}

function drawSight(
  ink: Graphics,
  centre: Point,
  radius: number,
  style: { color: string; width: number },
): void {
  for (const way of [0, 90, 180, 270])
    ink.poly([advance(centre, way, radius * 0.8), advance(centre, way, radius * 1.35)], false);
  ring(ink, centre, radius).stroke(style);
}

/** Rings the chosen tank in highlighter. If only some of a seat's tanks may flick, those are ringed in dashes. */
export function drawReadyTanks(ink: Graphics, planner: FlickPlanner, pixel: number): void {
  const { state, tank: chosen } = planner;
  // In a party the player's own tanks are ringed all along.
  if (state.phase === 'placing' || state.outcome || state.party) return;
  const ready = readyTanks(state);
  const areAllReady =
    ready.length === state.tanks.filter(({ seat, alive }) => alive && seat === state.active).length;
  for (const tank of ready) {
    const centre = planner.positionOf(tank);
    if (tank === chosen) {
      // One sweep of a highlighter, whose ends overlap.
      const sweep = range(29).map((step) =>
        advance(centre, tank * 70 + step * 14, RING * (0.95 + step / 300)),
      );
      ring(ink, centre, RING).fill({ color: HIGHLIGHTER, alpha: 0.2 });
      ink
        .poly(sweep, false)
        .stroke({ color: HIGHLIGHTER, alpha: 0.85, width: 2.6, cap: 'round', join: 'round' });
    } else if (!areAllReady)
      dashed(ink, rimOf({ kind: 'circle', centre, radius: RING }), (Math.PI * RING) / 12).stroke({
        color: leadOf(state.active),
        width: Math.max(0.55, 1.5 * pixel),
        alpha: 0.8,
      });
  }
}

/** Draws the handle that a tank near the window's edge is pulled by. */
export function drawGrip(
  ink: Graphics,
  { tank, action, state }: FlickPlanner,
  grip: Point,
  pixel: number,
): void {
  if (tank === null || !action) return;
  const [color, radius] = [ACTION_COLOURS[action], (TOUCH_RADIUS - 5) * pixel];
  dashed(ink, [grip, at(state.tanks, tank).at], 4 * pixel).stroke({ color, alpha: 0.6, width: 1.5 * pixel });
  ring(ink, grip, radius)
    .fill({ color: HIGHLIGHTER, alpha: 0.75 })
    .stroke({ color, width: 1.5 * pixel });
  for (const x of [-5, 0, 5])
    for (const y of [-5, 0, 5])
      ring(ink, { x: grip.x + x * pixel, y: grip.y + y * pixel }, 1.4 * pixel).fill(color);
}

/** Draws the aiming fan. 95% of lines stay inside it, and end in its darker band unless the pencil bounces. The sight goes `over` the tanks. */
export function drawFan(ink: Graphics, over: Graphics, planner: FlickPlanner, pixel: number): void {
  const { state } = planner;
  const flick = planner.sharedAim?.intents[0] ?? planner.order;
  if (!flick || flick.type === 'place') return;
  const { tank, type: action, direction, power } = flick;
  const [from, pencil, color] = [
    planner.positionOf(tank),
    at(state.pencils, state.active),
    ACTION_COLOURS[action],
  ];
  const isMove = action === 'move';
  const spread = 2 * bearingError(pencil, power);
  const lengthAt = (deviations: number): number =>
    Math.max(isMove ? TANK_WIDTH : 0, PENCILS[pencil].reach * power * (1 + deviations * LENGTH_ERROR));
  const arc = (length: number): Point[] =>
    range(13).map((step) => advance(from, direction + spread * (step / 6 - 1), length));
  const [end, width] = [advance(from, direction, lengthAt(0)), Math.max(0.45, 1.5 * pixel)];
  if (power > 0) {
    ink.poly([from, ...arc(lengthAt(2))]).fill({ color, alpha: 0.16 });
    ink
      .poly([...arc(lengthAt(-2)).reverse(), ...arc(lengthAt(2))])
      .fill({ color, alpha: 0.16 })
      .stroke({ color, alpha: 0.45, width: width * 0.6, join: 'round' });
    dashed(ink, [from, end], 2).stroke({ color, alpha: 0.85, width, cap: 'round' });
  }
  if (isMove)
    ink
      .poly(rimOf(bodyAt(state.options, state.active, end)))
      .fill({ color, alpha: 0.25 })
      .stroke({ color, width });
  else {
    drawSight(over, end, 3.4, { color: '#ffffff', width: 3 * width });
    drawSight(over, end, 3.4, { color, width: 1.3 * width });
  }
}
