import type { Seat } from '../../../core/game';
import { at, range } from '../../../core/lists';
import { withPlayer } from '../apply';
import { revivalCell } from '../decide';
import { ambusherOf, traceShot } from '../fire';
import { cellDistance, type Direction } from '../grid';
import { arrivalsByStepCount, stepsFor } from '../routes';
import type { State } from '../state';
import { contenders, tankOf } from '../tanks';

/** For a tank where it stands: the chance, by the way it faces, that an enemy rolls a kill before its next turn. */
export function dangerByFacing(
  state: State,
  seat: Seat,
  enemies = contenders(state).filter((enemy) => enemy !== seat),
): (facing: Direction) => number {
  const attacks = enemies.map((enemy) => ({ enemy, byRoll: firingPositions(state, enemy, seat) }));
  return (facing) => {
    const escapes = attacks.map(({ enemy, byRoll }) => {
      const deadlyRolls = byRoll.filter((positions) =>
        positions.some((position) => !ambusherOf(withPlayer(position, seat, { facing }), enemy)),
      );
      return 1 - deadlyRolls.length / state.die;
    });
    return 1 - escapes.reduce((all, one) => all * one, 1);
  };
}

/** As the seat will find the board when its turn starts. */
export function withTankBack(state: State, seat: Seat): State {
  return at(state.players, seat).cell ? state : withPlayer(state, seat, { cell: revivalCell(state, seat) });
}

/** For each roll, the positions in which the attacker has stopped with the target in its lane. */
function firingPositions(current: State, attacker: Seat, target: Seat): State[][] {
  const state = withTankBack(current, attacker);
  const { cell, level } = tankOf(state, attacker);
  const targetCell = tankOf(state, target).cell;
  const maxSteps = stepsFor(state.board, cell, state.die);
  if (cellDistance(cell, targetCell) > maxSteps + level) return [];
  const stops = arrivalsByStepCount(state, attacker, maxSteps);
  return range(state.die).map((face) =>
    at(stops, stepsFor(state.board, cell, face + 1) - 1)
      .filter(
        (stop) =>
          (stop.cell.x === targetCell.x || stop.cell.y === targetCell.y) &&
          cellDistance(stop.cell, targetCell) <= level,
      )
      .map((stop) => withPlayer(state, attacker, { cell: stop.cell, facing: stop.facing }))
      .filter((position) => traceShot(position, tankOf(position, attacker)).victim?.seat === target),
  );
}
