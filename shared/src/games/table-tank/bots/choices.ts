import { unwrap } from '../../../core/result';
import { withPlayer } from '../apply';
import { resolveDrive } from '../drive';
import { rangeOf, traceShot } from '../fire';
import { driveTo, legalStops } from '../routes';
import type { Intent, State } from '../state';
import { tankOf } from '../tanks';

export interface Choice {
  readonly intent: Intent;
  readonly after: State;
  /** False after a hit, which fixes the facing. */
  readonly mayTurn: boolean;
}

/** Every stop, once holding fire and once firing if the shell would do something. */
export function listChoices(state: State): Choice[] {
  const choice = (intent: Intent, mayTurn: boolean): Choice => ({
    intent,
    mayTurn,
    after: unwrap(resolveDrive(state, intent)).state,
  });
  return legalStops(state).flatMap((stop) => {
    const arrived = withPlayer(state, state.active, { cell: stop.cell, facing: stop.facing });
    const tank = tankOf(arrived, state.active);
    const { victim, broken } = traceShot(arrived, tank);
    const quiet = choice(driveTo(stop), true);
    const isWorthFiring = rangeOf(state.board, tank) > 0 && (victim !== null || broken.length > 0);
    return isWorthFiring ? [quiet, choice({ ...quiet.intent, shoot: true }, victim === null)] : [quiet];
  });
}
