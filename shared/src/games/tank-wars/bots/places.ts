import { range, sum } from 'es-toolkit';
import { at } from '../../../basics/lists';
import {
  advance,
  bearing,
  distance,
  polygonOf,
  TOLERANCE,
  touches,
  TravelGrid,
  type Point,
} from '../../../geometry';
import { TABLE, type BattleTable } from '../maps/table';
import { CLOSE_REACH, hasAttacked } from '../rules/actions';
import { fieldRadius } from '../rules/blows';
import { baseRadius, canWound, gunCount, has } from '../rules/design';
import { Navigator, type Route } from '../rules/navigator';
import { PathChecker } from '../rules/path-checker';
import type { State, Tank } from '../rules/state';
import { enemiesOf, livingTanks, withTank } from '../rules/tanks';
import { attackWorth, exposure, firepower, pulseWorth } from './worth';

const INCH_WORTH = 0.3;
const SHELTER_WORTH = 1.5;
const WORTHWHILE = 0.4;
const GRID_CELL = 1.5;
const DIRECTIONS = 12;

const grids = new WeakMap<BattleTable, Map<number, TravelGrid>>();

function gridFor(table: BattleTable, radius: number): TravelGrid {
  const byRadius = grids.get(table) ?? new Map<number, TravelGrid>();
  const grid =
    byRadius.get(radius) ??
    new TravelGrid(TABLE, GRID_CELL, (point) =>
      table.obstacles.some((outline) =>
        touches({ kind: 'circle', centre: point, radius: radius - TOLERANCE }, polygonOf(outline)),
      ),
    );
  grids.set(table, byRadius.set(radius, grid));
  return grid;
}

/** The gap, base to base, from which the tank does its work. */
function workingGap(tank: Tank): number {
  if (has(tank.design, 'close-combat-weapon')) return CLOSE_REACH / 2;
  return gunCount(tank.design) > 0
    ? tank.design.range - 0.3
    : fieldRadius(tank) - baseRadius(tank.design) - 0.3;
}

export interface Place {
  /** Null for staying put. */
  readonly route: Route | null;
  readonly firepower: number;
  /** The worth of ending the turn there, attacks aside. */
  readonly position: number;
  /** What `position` has taken off for being far from the fight. */
  readonly remoteness: number;
}

/** Where the tank stands, and then a spread of places that it can drive to. */
export function surveyPlaces(state: State, index: number, caution: number): Place[] {
  const tank = at(state.tanks, index);
  const { design } = tank;
  const enemies = enemiesOf(state, tank.seat);
  const woundable = enemies.filter(
    (target) => canWound(design) && attackWorth(state, { type: 'attack', tank: index, target }) > WORTHWHILE,
  );
  const prey = (woundable.length > 0 ? woundable : enemies).map((enemy) => at(state.tanks, enemy));
  const friends = livingTanks(state, tank.seat)
    .filter((other) => other !== index)
    .map((other) => at(state.tanks, other));
  const isEscort = has(design, 'shield-generator') && !canWound(design) && friends.length > 0;
  const remoteness = gridFor(state.options.map, baseRadius(design)).distancesTo(
    (isEscort ? friends : prey).map(({ pose }) => pose),
  );

  const rate = (route: Route | null): Place => {
    const there = route ? withTank(state, index, { pose: route.end, spent: hasAttacked(tank) }) : state;
    const { pose } = at(there.tanks, index);
    const sheltered = has(design, 'shield-generator')
      ? sum(friends.map((friend) => Number(distance(friend.pose, pose) < fieldRadius(tank))))
      : 0;
    const farOff = Math.max(0, remoteness(pose) - (isEscort ? 0 : workingGap(tank) / 2));
    return {
      route,
      firepower: firepower(there, index),
      remoteness: farOff * INCH_WORTH,
      position:
        pulseWorth(there, index) +
        sheltered * SHELTER_WORTH -
        farOff * INCH_WORTH -
        caution * exposure(there, index),
    };
  };

  const around = range(DIRECTIONS).flatMap((step) =>
    [0.45, 0.8, 0.97].map((share) =>
      advance(tank.pose, tank.pose.heading + (step * 360) / DIRECTIONS, design.move * share),
    ),
  );
  const firingSpots = prey.flatMap((enemy) =>
    [0, 40, -40].map((side): Point => {
      return advance(
        enemy.pose,
        bearing(enemy.pose, tank.pose) + side,
        workingGap(tank) + baseRadius(design) + baseRadius(enemy.design),
      );
    }),
  );
  const navigator = new Navigator(new PathChecker(state, index));
  return [null, ...[...around, ...firingSpots].flatMap((point) => navigator.routeTo(point) ?? [])].map(rate);
}
