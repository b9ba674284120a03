import { range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { areEnemies, type Seat } from '../../../engine/seats';
import { apply, withPlayer } from '../rules/apply';
import { revivalCell } from '../rules/decide';
import { canEnter, stepsFor } from '../rules/drive-routes';
import { laneOf, passiveShooterOf } from '../rules/fire';
import {
  cellDistance,
  cellKey,
  DIRECTIONS,
  OPPOSITE,
  sameCell,
  step,
  type Cell,
  type Direction,
} from '../rules/grid';
import type { State } from '../rules/state';
import { enemiesOf, roundsToBoost, tankOf } from '../rules/tanks';
import { terrainAt } from '../rules/terrain';

/** For each facing, the chance that an enemy gets a roll that lets it destroy this seat's tank before its next turn. */
export function dangerByFacing(
  state: State,
  seat: Seat,
  enemies = enemiesOf(state, seat),
): (facing: Direction) => number {
  return chanceOfHit(state, seat, enemies, tankOf(state, seat).cell);
}

/** Like `dangerByFacing`, but for a hit on the side's headquarters, which the tank's passive fire may prevent. */
export function headquartersDangerByFacing(
  state: State,
  seat: Seat,
  enemies = enemiesOf(state, seat),
): (facing: Direction) => number {
  const home = headquartersOf(state, seat);
  return home ? chanceOfHit(state, seat, enemies, home) : () => 0;
}

export function headquartersOf(state: State, seat: Seat): Cell | undefined {
  return state.headquarters?.find((each) => !areEnemies(state, seat, each.seat))?.cell;
}

function chanceOfHit(
  state: State,
  seat: Seat,
  enemies: readonly Seat[],
  target: Cell,
): (facing: Direction) => number {
  const attacks = enemies.map((enemy) => ({
    enemy,
    spots: firingSpots(atTurnOf(state, enemy), enemy, target),
  }));
  const known: Partial<Record<Direction, number>> = {};
  const workOut = (facing: Direction): number => {
    const escapes = attacks.map(({ enemy, spots }) => {
      const usable = spots.filter(
        ({ position }) => !passiveShooterOf(withPlayer(position, seat, { facing }), enemy),
      );
      return 1 - new Set(usable.flatMap(({ rolls }) => rolls)).size / state.die;
    });
    return 1 - escapes.reduce((all, one) => all * one, 1);
  };
  return (facing) => (known[facing] ??= workOut(facing));
}

/** Applies the level boost that will be due by this seat's turn, if no tank is destroyed before then. */
function boostedBy(state: State, seat: Seat): State {
  if (!state.boost) return state;
  const wait = (other: Seat): number =>
    (other - state.active - 1 + state.players.length) % state.players.length;
  const players = state.players.map((player, other) =>
    wait(other) < wait(seat) ? { ...player, quietTurns: player.quietTurns + 1 } : player,
  );
  return (roundsToBoost({ ...state, players }) ?? Infinity) <= 0 ? apply(state, { type: 'boosted' }) : state;
}

/** Predicts the state at the start of the seat's next turn, with any level boost and with its tank revived. */
export function atTurnOf(state: State, seat: Seat): State {
  const then = boostedBy(state, seat);
  return at(then.players, seat).cell ? then : withPlayer(then, seat, { cell: revivalCell(then, seat) });
}

interface FiringSpot {
  /** The state with the attacker on this cell and the target in its line of fire. */
  readonly position: State;
  readonly rolls: readonly number[];
}

/** The cells from which an attacker can hit a target. Searching back from the target is faster than trying each roll. */
function firingSpots(state: State, attacker: Seat, targetCell: Cell): FiringSpot[] {
  const { cell: start, level } = tankOf(state, attacker);
  const extraSteps = stepsFor(state.board, start, 0);
  if (cellDistance(start, targetCell) > state.die + extraSteps + level) return [];
  const canStop = destinationTest(state, attacker, state.die + extraSteps);
  const faces = range(state.die).map((face) => face + 1);
  const spots = [];
  for (const facing of DIRECTIONS) {
    let cell = targetCell;
    for (let gap = 1; gap <= level; gap++) {
      const behind = (cell = step(cell, OPPOSITE[facing]));
      const rolls = faces.filter((roll) => canStop(behind, facing, roll + extraSteps));
      if (rolls.length === 0) continue;
      const position = withPlayer(state, attacker, { cell, facing });
      if (sameCell(laneOf(position, tankOf(position, attacker)).at(-1) ?? null, targetCell))
        spots.push({ position, rolls });
    }
  }
  return spots;
}

/** Returns a test for whether a drive can end at a cell and facing. Matches `legalDestinations`, but builds no routes. */
function destinationTest(
  state: State,
  seat: Seat,
  maxSteps: number,
): (cell: Cell, facing: Direction, steps: number) => boolean {
  const { cell: start } = tankOf(state, seat);
  const fewest = new Map([[cellKey(start), 0]]);
  const queue = [start];
  let farthest = 0;
  for (const from of queue) {
    const steps = (fewest.get(cellKey(from)) ?? 0) + 1;
    if (steps > maxSteps) break;
    for (const direction of DIRECTIONS) {
      const cell = step(from, direction);
      if (fewest.has(cellKey(cell)) || !canEnter(state, seat, cell)) continue;
      fewest.set(cellKey(cell), (farthest = steps));
      queue.push(cell);
    }
  }
  // A tank can waste any even number of spare steps by driving back and forth.
  const isReached = (cell: Cell, steps: number): boolean => {
    const needed = terrainAt(state.board, cell) && fewest.get(cellKey(cell));
    return typeof needed === 'number' && needed <= steps && (steps - needed) % 2 === 0;
  };
  return (cell, facing, steps) => {
    if (farthest === 0) return sameCell(cell, start);
    const isBarred = sameCell(cell, start) && !state.mayEndOnStart && farthest > 1;
    return !isBarred && isReached(cell, steps) && isReached(step(cell, OPPOSITE[facing]), steps - 1);
  };
}
