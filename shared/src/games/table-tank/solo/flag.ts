// How near the enemy or the courier is to a mission's flag.
import type { Seat } from '../../../engine/seats';
import { PLAYER } from '../../../solo/mission';
import { atTurnOf } from '../bots/danger';
import { stepsTo } from '../bots/tactics';
import { withPlayer } from '../rules/apply';
import { arrivalsByStepCount, stepsFor } from '../rules/drive-routes';
import { passiveShooterOf } from '../rules/fire';
import { sameCell, type Cell } from '../rules/grid';
import type { State } from '../rules/state';
import { cellOrBaseOf, enemiesOf, tankOf } from '../rules/tanks';

function chanceToTake(state: State, enemy: Seat, flag: Cell): number {
  const turn = atTurnOf(state, enemy);
  if (passiveShooterOf(withPlayer(turn, enemy, { cell: flag }), enemy)) return 0;
  const arrivals = arrivalsByStepCount(turn, enemy, stepsFor(turn.board, tankOf(turn, enemy).cell, turn.die));
  return (
    arrivals.slice(-turn.die).filter((ends) => ends.some(({ cell }) => sameCell(cell, flag))).length /
    turn.die
  );
}

/** The chance that an enemy's next roll lets it stop on the flag without being destroyed. */
export function flagDanger(state: State, flag: Cell): number {
  return (
    1 - enemiesOf(state, PLAYER).reduce((safe, enemy) => safe * (1 - chanceToTake(state, enemy, flag)), 1)
  );
}

/** The NPCs that stand on a shortest way from the courier to the flag. */
export function roadblocks(state: State, courier: Seat, flag: Cell): Cell[] {
  const start = cellOrBaseOf(state, courier);
  const [fromCourier, toFlag] = [stepsTo(state.board, [start]), stepsTo(state.board, [flag])];
  return state.npcs
    .map(({ cell }) => cell)
    .filter((cell) => fromCourier(cell) + toFlag(cell) === toFlag(start));
}
