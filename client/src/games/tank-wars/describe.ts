import { tankName, tankWarsCore, type State } from '@tabletop-tanks/shared/games/tank-wars';
import { listOf, say } from '../../text/translate';

/** The tank's translated name, as used on the board, in the roster and in the move log. */
export function nameOf(state: Pick<State, 'tanks'>, tank: number): string {
  return say(tankName(state, tank), tankWarsCore);
}

export function namesOf(state: State, tanks: readonly number[]): string {
  return listOf([...new Set(tanks)].map((tank) => nameOf(state, tank)));
}
