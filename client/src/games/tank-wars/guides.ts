// Guides drawn on the table around the tanks. `pixel` is the size of a CSS pixel in inches.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { zoneOf } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import {
  attackRefusal,
  CLOSE_REACH,
  legalAttacks,
  obstaclesBetween,
  weaponOf,
} from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { BLAST_RADIUS, blowsOf, fieldRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { baseRadius, has, turnRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Route } from '@tabletop-tanks/shared/games/tank-wars/rules/navigator';
import { holderOf, objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import type { Attack, Pose, State, Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { cornersOf } from '@tabletop-tanks/shared/geometry/outline';
import { advance, bearing, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { Graphics } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import type { Disc } from '../../board/stage';
import type { Formation } from '../common/scene';
import { EMP_COLOUR, SHIELD_COLOUR } from './art/bricks';
import { fieldEffectOn } from './fields';
import { footprintOf } from './footprint';
import type { Orders } from './orders';

const TAPE = '#f7d038';
const LAMPLIGHT = '#fff3a8';
const TARGET = '#ff9d2e';
const REFUSAL = '#ff5240';

/** Pixi's own circles look angular here, because it picks the number of segments from the radius, which is in inches. */
export function circle(ink: Graphics, centre: Point, radius: number): Graphics {
  return ink.poly(range(56).map((step) => advance(centre, (step * 360) / 56, radius)));
}

export function drawFields(ink: Graphics, state: State, pixel: number): void {
  for (const tank of state.tanks.filter(({ status }) => status === 'alive')) {
    const radius = fieldRadius(tank);
    if (has(tank.design, 'shield-generator'))
      circle(ink, tank.pose, radius)
        .fill({ color: SHIELD_COLOUR, alpha: 0.1 })
        .stroke({ color: SHIELD_COLOUR, width: 2 * pixel, alpha: 0.85 });
    if (!has(tank.design, 'emp')) continue;
    const zigzag = range(90).map((step) => advance(tank.pose, step * 4, radius - (step % 2) * 0.25));
    ink
      .poly(zigzag)
      .fill({ color: EMP_COLOUR, alpha: tank.disabled ? 0 : 0.08 })
      .stroke({ color: EMP_COLOUR, width: 1.2 * pixel, alpha: tank.disabled ? 0.25 : 0.8 });
  }
}

export function drawZone(
  ink: Graphics,
  formation: Formation<Pose>,
  tanks: readonly Tank[],
  state: State,
  pixel: number,
): void {
  const seat = formation.seat.value;
  if (seat === null) return;
  const { left, top, right, bottom } = zoneOf(state.scores.length, seat, state);
  ink
    .rect(left, top, right - left, bottom - top)
    .fill({ color: seatStyleOf(seat).light, alpha: 0.25 })
    .stroke({ color: seatStyleOf(seat).light, width: 1.5 * pixel });
  tanks.forEach(({ pose, design }, index) => {
    const isWrong = formation.refusals.value[index] !== null;
    if (isWrong || index === formation.selected.value)
      circle(ink, pose, footprintOf({ pose, design }, 1 / pixel).radius).fill(isWrong ? REFUSAL : TAPE);
  });
}

/** Draws a tape measure along a path, with a tick at every inch. */
function drawTape(
  ink: Graphics,
  length: number,
  poseAt: (along: number) => Pose,
  colour: string,
  pixel: number,
): void {
  const width = Math.max(0.3, 4 * pixel);
  const steps = Math.ceil(length / 0.15);
  ink
    .poly(
      range(steps + 1).map((step) => poseAt((length * step) / steps)),
      false,
    )
    .stroke({ color: colour, width, join: 'round' });
  for (const pose of range(Math.floor(length)).map((inch) => poseAt(inch + 1)))
    ink.poly(
      [advance(pose, pose.heading + 90, width / 2), advance(pose, pose.heading - 90, width / 2)],
      false,
    );
  ink.stroke({ color: '#29291f', width: Math.max(0.05, pixel) });
}

export function drawRoute(
  ink: Graphics,
  { pose, design }: Tank,
  { path, length, end }: Route,
  handle: Point | null,
  pixel: number,
): void {
  drawTape(ink, length, (along) => poseAlong(pose, path, turnRadius(design), along), TAPE, pixel);
  if (!handle) return;
  ink.poly([end, handle], false).stroke({ color: '#fff', width: 1.5 * pixel });
  circle(ink, handle, 8 * pixel).fill('#fff');
  ink
    .poly([0, 130, -130].map((corner) => advance(handle, end.heading + corner, 5.5 * pixel)))
    .fill('#29291f');
}

function drawAttack(ink: Graphics, state: State, attack: Attack, pixel: number): void {
  const [tank, target] = [at(state.tanks, attack.tank), at(state.tanks, attack.target)];
  const isLegal = !attackRefusal(state, attack);
  const isGun = weaponOf(tank, attack) === 'gun';
  const heading = bearing(tank.pose, target.pose);
  const muzzle = advance(tank.pose, heading, baseRadius(tank.design));
  if (!isLegal)
    circle(ink, tank.pose, baseRadius(tank.design) + (isGun ? tank.design.range : CLOSE_REACH)).stroke({
      color: '#fff',
      alpha: 0.3,
      width: pixel,
    });
  drawTape(
    ink,
    Math.max(0.01, distance(muzzle, target.pose)),
    (along) => ({ ...advance(muzzle, heading, along), heading }),
    isLegal ? TARGET : REFUSAL,
    pixel,
  );
  const blockers = isGun && has(tank.design, 'artillery-cannon') ? [] : obstaclesBetween(state, tank, target);
  for (const outline of blockers)
    ink
      .poly(cornersOf(outline))
      .fill({ color: REFUSAL, alpha: 0.45 })
      .stroke({ color: REFUSAL, width: 2.5 * pixel });
  if (!isLegal) return;

  if (isGun && has(tank.design, 'explosive-shell'))
    circle(ink, target.pose, baseRadius(target.design) + BLAST_RADIUS).fill({ color: TARGET, alpha: 0.28 });
  for (const { victim, shields } of blowsOf(state, attack)) {
    const { pose, design } = at(state.tanks, victim);
    circle(ink, pose, 1.2 * footprintOf({ pose, design }, 1 / pixel).radius).fill({
      color: TARGET,
      alpha: 0.45,
    });
    for (const projector of shields.map((index) => at(state.tanks, index)))
      circle(ink, projector.pose, fieldRadius(projector)).stroke({ color: SHIELD_COLOUR, width: 5 * pixel });
  }
}

/** Lights the felt under each tank that can still act, and rings the selected one. */
export function drawReady(ink: Graphics, orders: Orders, pixel: number): void {
  const { state } = orders;
  const selected = orders.selected.value;
  for (const tank of orders.yetToAct.value) {
    const footprint = footprintOf(at(state.tanks, tank), 1 / pixel);
    const radii = tank === selected ? [1, 1.12, 1.24, 1.36] : [0.9, 1, 1.1, 1.2];
    for (const share of radii)
      circle(ink, footprint, footprint.radius * share).fill({
        color: LAMPLIGHT,
        alpha: tank === selected ? 0.16 : 0.12,
      });
    if (tank === selected)
      circle(ink, footprint, footprint.radius * 1.12).stroke({ color: TAPE, width: 3 * pixel });
  }
}

export function drawBrackets(ink: Graphics, target: Disc, pixel: number): void {
  for (const corner of [45, 135, 225, 315])
    ink.poly(
      [-22, -11, 0, 11, 22].map((turn) => advance(target, corner + turn, target.radius * 1.35)),
      false,
    );
  ink.stroke({ color: TARGET, width: 3 * pixel, cap: 'round', join: 'round' });
}

function traceDashes(ink: Graphics, from: Disc, to: Point, pixel: number): void {
  const direction = bearing(from, to);
  for (let along = from.radius; along < distance(from, to); along += 11 * pixel)
    ink.poly([advance(from, direction, along), advance(from, direction, along + 5 * pixel)], false);
}

export function drawOrders(ink: Graphics, orders: Orders, handle: Point | null, pixel: number): void {
  const { state } = orders;
  const selected = orders.selected.value;
  if (selected === null) return;
  const preview = orders.preview.value;
  for (const { target } of orders.chosenAttack ? [orders.chosenAttack] : legalAttacks(preview, selected))
    drawBrackets(ink, footprintOf(at(state.tanks, target), 1 / pixel), pixel);
  const { route } = orders.plan.value;
  const attack = orders.attack.value;
  if (attack && !fieldEffectOn(orders, attack.target)) drawAttack(ink, preview, attack, pixel);
  if (route) drawRoute(ink, at(state.tanks, selected), route, handle, pixel);
}

/** Draws a dashed line of sight in the attacker's colour. */
export function drawSights(ink: Graphics, from: Tank, end: Disc, pixel: number): void {
  const start = footprintOf(from, 1 / pixel);
  for (const [color, width] of [
    ['#11151a60', 3.6],
    [seatStyleOf(from.seat).light, 2.2],
  ] as const) {
    traceDashes(ink, start, advance(end, bearing(end, start), end.radius), pixel);
    ink.stroke({ color, width: width * pixel, cap: 'round' });
  }
}

/** Draws a red edge around a threatened tank, and a dashed line from each enemy that could attack it. */
export function drawDanger(
  ink: Graphics,
  { tanks }: State,
  tank: number,
  enemies: readonly number[],
  pixel: number,
): void {
  const victim = footprintOf(at(tanks, tank), 1 / pixel);
  circle(ink, victim, victim.radius * 1.4).stroke({ color: REFUSAL, width: 1.5 * pixel });
  for (const { pose } of enemies.map((enemy) => at(tanks, enemy))) {
    traceDashes(ink, victim, pose, pixel);
    ink.stroke({ color: REFUSAL, width: 1.5 * pixel, alpha: 0.7 });
  }
}

export function drawHolders(ink: Graphics, state: State, pixel: number): void {
  for (const objective of objectivesOf(state.options)) {
    const holder = holderOf(state, objective);
    if (holder === null) continue;
    const { colour, light } = seatStyleOf(holder);
    circle(ink, objective.centre, objective.radius)
      .fill({ color: colour, alpha: 0.3 })
      .stroke({ color: light, width: 3 * pixel });
  }
}
