import { SIDES, tanksOfSide } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import {
  leadingSides,
  quietRoundLimit,
  quietRoundsLeft,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/turns';
import { uniq } from 'es-toolkit';
import { quietWarning } from '../common/scene';
import { nameOfSide } from './story';
import { t } from './text';

const LONGEST_COUNTDOWN = 10;

/** Which tie-breaker would decide the match if the round limit were reached now. */
export function decidedBy(state: State): 'defence' | 'tanks' | 'centre' {
  if (state.options.defender !== null) return 'defence';
  return uniq(SIDES.map((side) => tanksOfSide(state, side).length)).length > 1 ? 'tanks' : 'centre';
}

/** A warning that the round limit is near, naming the side that would win. Null until then. */
export function countdownOf(state: State, names: readonly string[]): string | null {
  const warning = quietWarning(
    quietRoundsLeft(state),
    Math.min(LONGEST_COUNTDOWN, quietRoundLimit(state) - 3),
  );
  if (!warning || state.phase === 'placing' || state.outcome || state.party) return null;
  const [side, other] = leadingSides(state);
  if (side === undefined || other !== undefined) return warning;
  return `${warning} ${t('leads', { name: nameOfSide(state, names, side), by: decidedBy(state) })}`;
}
