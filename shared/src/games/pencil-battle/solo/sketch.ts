import { loadedDice } from '../../../analysis/lesson';
import { unwrap } from '../../../basics/result';
import { rules } from '../rules/rules';
import type { Pencil, State } from '../rules/state';

/** The x and y of each of a seat's tanks. */
export type Platoon = readonly (readonly [x: number, y: number])[];

/** A position in few words. The first platoon is to flick, the second is its enemy, and a third is its partner. */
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
