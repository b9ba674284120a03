import { pick, type Dice } from '@tabletop-tanks/shared/engine/dice';
import { resolveDrive } from '@tabletop-tanks/shared/games/table-tank/rules/drive';
import { canEnter } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { DIRECTIONS, step, type Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Intent, State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';

/** A random walk, which is far cheaper than listing every destination. Undefined if the walk is not a legal move. */
export function chooseDrive(state: State, dice: Dice): Intent | undefined {
  const route: Direction[] = [];
  let { cell } = tankOf(state, state.active);
  while (route.length < state.steps) {
    const ways = DIRECTIONS.filter((way) => canEnter(state, state.active, step(cell, way)));
    if (ways.length === 0) return undefined;
    const chosen = pick(ways, dice);
    route.push(chosen);
    cell = step(cell, chosen);
  }
  const intent: Intent = { type: 'drive', route, shoot: dice.roll(2) === 1, face: pick(DIRECTIONS, dice) };
  return resolveDrive(state, intent).ok ? intent : undefined;
}
