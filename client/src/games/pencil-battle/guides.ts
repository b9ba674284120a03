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
import { bodyAt } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Pencil, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance, toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { Graphics, Sprite } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import type { Formation } from '../common/scene';
import { GRAPHITE, rimOf } from './art/graphite';
import { TOUCH_RADIUS } from './grip';
import type { Aim, FlickPlanner } from './planner';

const REFUSAL = '#c2200c';
const HIGHLIGHTER = '#ffd21f';

function ring(ink: Graphics, centre: Point, radius: number): Graphics {
  return ink.poly(rimOf({ kind: 'circle', centre, radius }));
}

export function drawFormation(ink: Graphics, formation: Formation<Point>, { options }: State): void {
  const seat = formation.seat.value;
  if (seat === null) return;
  const { colour } = seatStyleOf(seat);
  const { left, top, right, bottom } = zoneOf(options, seat);
  ink
    .rect(left, top, right - left, bottom - top)
    .fill({ color: colour, alpha: 0.1 })
    .stroke({ color: colour, width: 0.4, alpha: 0.6 });
  formation.pieces.value.forEach((point, index) => {
    const isWrong = at(formation.refusals.value, index) !== null;
    if (isWrong || index === formation.selected.value)
      ring(ink, point, 7.5).fill({ color: isWrong ? REFUSAL : HIGHLIGHTER, alpha: 0.4 });
    ink
      .poly(rimOf(bodyAt(options, seat, point)))
      .fill({ color: isWrong ? '#fff' : colour, alpha: 0.85 })
      .stroke({ color: GRAPHITE, width: 0.5 });
  });
}

/** Marks the page's centre, while the distance to it may soon decide the match. */
export function drawCentre(ink: Graphics): void {
  for (const way of [0, 90]) ink.poly([advance(PAGE_CENTRE, way, -5), advance(PAGE_CENTRE, way, 5)], false);
  ring(ink, PAGE_CENTRE, 3).stroke({ color: REFUSAL, width: 0.6, alpha: 0.8 });
}

/** Highlights the tanks that can flick, and draws the grip. `pixel` is the size of a CSS pixel in mm. */
export function drawReadyTanks(
  ink: Graphics,
  planner: FlickPlanner,
  grip: Point | null,
  pixel: number,
): void {
  const { colour } = seatStyleOf(planner.state.active);
  for (const tank of planner.tanks.value) {
    const isChosen = tank === planner.tank;
    ring(ink, planner.positionOf(tank), Math.max(6.5, 11 * pixel)).stroke({
      color: HIGHLIGHTER,
      alpha: isChosen ? 0.9 : 0.55,
      width: Math.max(2.4, (isChosen ? 6 : 4) * pixel),
    });
  }
  if (!grip || planner.tank === null) return;
  ink
    .poly([planner.positionOf(planner.tank), grip], false)
    .stroke({ color: colour, alpha: 0.35, width: 1.5 * pixel });
  ring(ink, grip, (TOUCH_RADIUS - 4) * pixel)
    .fill({ color: HIGHLIGHTER, alpha: 0.5 })
    .stroke({ color: colour, width: 2 * pixel });
  for (const angle of [0, 90, 180, 270]) ring(ink, advance(grip, angle, 7 * pixel), 2 * pixel).fill(colour);
}

/** Draws the aiming fan. 95% of lines stay inside it, and end in its darker band unless the pencil bounces. */
export function drawFan(
  ink: Graphics,
  from: Point,
  { direction, power }: Aim,
  pencil: Pencil,
  isMove: boolean,
): void {
  const color = isMove ? '#2a7448' : REFUSAL;
  if (isMove && power === 0) {
    ring(ink, advance(from, direction, TANK_WIDTH), TANK_WIDTH / 2).fill({ color, alpha: 0.3 });
    return;
  }
  const spread = 2 * bearingError(pencil, power);
  const lengthAt = (deviations: number): number =>
    Math.max(isMove ? TANK_WIDTH : 0, PENCILS[pencil].reach * power * (1 + deviations * LENGTH_ERROR));
  const arc = (length: number): Point[] =>
    range(13).map((step) => advance(from, direction + spread * (step / 6 - 1), length));
  ink.poly([from, ...arc(lengthAt(2))]).fill({ color, alpha: 0.1 });
  ink.poly([...arc(lengthAt(-2)).reverse(), ...arc(lengthAt(2))]).fill({ color, alpha: 0.13 });
  for (let along = 6; along < lengthAt(0); along += 4)
    ink.poly([advance(from, direction, along), advance(from, direction, along + 1.6)], false);
  ink.stroke({ color, alpha: 0.7, width: 0.4 });
}

/** Positions the pencil sprite. It is seen from above, so it looks longer as more power tilts it back. */
export function leanPencil(
  pencil: Sprite,
  unit: number,
  tip: Point,
  { direction, power }: Pick<Aim, 'direction' | 'power'>,
): void {
  pencil.position.copyFrom(tip);
  pencil.rotation = toRadians(direction + 180);
  pencil.scale.set(unit * (0.3 + 0.7 * power), unit);
}
