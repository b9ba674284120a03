import { at, maxBy } from '../../basics/lists';
import { aimAt } from './bots/aim';
import { bodyOf, enemyTanks, livingTanks } from './rules/sides';
import type { State } from './rules/state';

/** A smaller chance is not worth a warning. */
const NOTABLE = 0.1;

/** The tank of the side to act that the enemy's best shot would most likely kill, if that is likely enough to matter. */
export function mostExposed(state: State): number | null {
  const chanceAgainst = (tank: number): number =>
    Math.max(
      ...enemyTanks(state, state.active).map((enemy) => {
        const { seat, at: from } = at(state.tanks, enemy);
        return aimAt(state.options, at(state.pencils, seat), from, bodyOf(state, tank)).chance;
      }),
    );
  const exposed = livingTanks(state, state.active).filter((tank) => chanceAgainst(tank) >= NOTABLE);
  return exposed.length > 0 ? maxBy(exposed, chanceAgainst) : null;
}
