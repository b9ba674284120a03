import { at } from '../../../basics/lists';
import { unwrap } from '../../../basics/result';
import { loadedDice } from '../../../solo/lesson';
import type { Design } from '../rules/design';
import { rules } from '../rules/rules';
import type { State, Tank } from '../rules/state';

/** By default the first army faces right and the others left. `worn` overrides the starting hit points and rockets. */
export type Placed = readonly [
  design: Design,
  x: number,
  y: number,
  heading?: number,
  worn?: Partial<Pick<Tank, 'hitPoints' | 'rockets'>>,
];

/** Builds a state for a lesson or mission, with the first army to act. */
export function sketch(armies: readonly (readonly Placed[])[], request: object = {}): State {
  const options = unwrap(rules.configure({ first: 0, ...request }, armies.length));
  const loadouts = armies.map((army) => ({ name: '', tanks: army.map(([design]) => design) }));
  const start = rules.start(options, loadouts, loadedDice(1));
  const tanks = start.tanks.map((tank, index): Tank => {
    const [, x, y, heading = tank.seat === 0 ? 0 : 180, worn] = at(armies.flat(), index);
    return { ...tank, ...worn, status: 'alive', pose: { x, y, heading } };
  });
  return { ...start, tanks, phase: 'fighting', round: 1 };
}
