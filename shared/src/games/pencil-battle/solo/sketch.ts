import { unwrap } from '../../../basics/result';
import { loadedDice } from '../../../solo/lesson';
import { rules } from '../rules/rules';
import type { Pencil, State } from '../rules/state';

/** The coordinates of each of one seat's tanks. */
export type Platoon = readonly (readonly [x: number, y: number])[];

/** Builds a state for a lesson or mission. The platoons are the active seat's, the enemy's and, optionally, an ally's. */
export function sketch(
  platoons: readonly Platoon[],
  request: object = {},
  pencils: readonly Pencil[] = [],
): State {
  const tanks = platoons.flatMap((spots, seat) =>
    spots.map(([x, y]) => ({ seat, at: { x, y }, alive: true })),
  );
  const enemies = tanks.filter(({ seat }) => seat === 1).length;
  const sides = {
    tanks: [tanks.length - enemies, enemies],
    ...(platoons.length > 2 && { teams: [0, 1, 0] }),
  };
  const options = unwrap(rules.configure({ map: {}, ...sides, ...request }, platoons.length));
  const loadouts = platoons.map((_, seat) => pencils[seat] ?? 'standard');
  return { ...rules.start(options, loadouts, loadedDice(1)), phase: 'fighting', active: 0, tanks };
}
