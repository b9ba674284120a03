import { sampleOutcomes } from '../../../analysis/search';
import { rules } from '../rules/rules';
import { enemyTanks } from '../rules/sides';
import type { Intent, State } from '../rules/state';

const TRIES = 400;

/** The chance that a legal flick kills. It is tried with the same luck every time, so the same flick gets the same mark. */
export function killOdds(state: State, intent: Intent): number {
  if (intent.type !== 'shoot') return 0;
  const standing = (position: State): number => enemyTanks(position, state.active).length;
  const outcomes = sampleOutcomes(rules, state, state.active, intent, { count: TRIES, label: 'puzzle' });
  return outcomes.filter((after) => standing(after) < standing(state)).length / TRIES;
}
