import { at, maxBy } from '../../basics/lists';
import { aimAt } from './bots/aim';
import { bodyOf, enemyTanks, livingTanks } from './rules/sides';
import type { State } from './rules/state';

/** The smallest chance of being killed that is worth warning the player about. */
const NOTABLE = 0.1;

/** The active seat's tank that the enemy is most likely to kill next turn, or null if none is at notable risk. */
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
