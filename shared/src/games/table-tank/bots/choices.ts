import { unwrap } from '../../../basics/result';
import { withPlayer } from '../rules/apply';
import { resolveDestination } from '../rules/drive';
import { driveTo, legalDestinations, type Destination } from '../rules/drive-routes';
import { rangeOf, traceShot } from '../rules/fire';
import type { Intent, State } from '../rules/state';
import { tankOf } from '../rules/tanks';

export interface Choice {
  readonly intent: Intent;
  readonly after: State;
  /** Whether the tank may still choose its facing. False after it hits a tank. */
  readonly mayTurn: boolean;
}

/** The choices at one destination: holding fire, and also firing if the shell would hit something. */
export function choicesAt(state: State, destination: Destination): Choice[] {
  const choice = (intent: Intent, mayTurn: boolean): Choice => ({
    intent,
    mayTurn,
    after: unwrap(resolveDestination(state, destination, intent)).state,
  });
  const tank = { ...tankOf(state, state.active), cell: destination.cell, facing: destination.facing };
  const { victim, broken, razed } = traceShot(
    withPlayer(state, state.active, { cell: destination.cell }),
    tank,
  );
  const quiet = choice(driveTo(destination), true);
  const isWorthFiring =
    rangeOf(state.board, tank) > 0 && (victim !== null || broken.length > 0 || razed !== undefined);
  return isWorthFiring ? [quiet, choice({ ...quiet.intent, shoot: true }, victim === null)] : [quiet];
}

export function listChoices(state: State): Choice[] {
  return legalDestinations(state).flatMap((destination) => choicesAt(state, destination));
}
