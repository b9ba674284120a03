import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Struck } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { groupBy, sumBy } from 'es-toolkit';

/** Joins a round's blows that have the same key. Each has their total damage, and its victim's hit points after the round. */
export function totalBlows(blows: readonly Struck[], keyOf: (blow: Struck) => string | number): Struck[] {
  return Object.values(groupBy(blows, keyOf)).map((group) => {
    const first = at(group, 0);
    const { hitPoints } = blows.findLast(({ victim }) => victim === first.victim) ?? first;
    return { ...first, result: sumBy(group, ({ result }) => result), hitPoints };
  });
}
