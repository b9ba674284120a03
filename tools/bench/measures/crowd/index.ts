import { at } from '@tabletop-tanks/shared/basics/lists';
import { mapValues } from 'es-toolkit';
import { judge, medianOf, printRounds } from '../../support/report';
import type { Figures, Flags } from '../measure';
import { abandoned, expiry, waking } from './backlogs';
import type { Findings } from './case';
import { largestMaps, longMatch, manyHardBots } from './heavy-play';
import { crowdArrives, homePages } from './watching';

const CASES = {
  homePages,
  crowdArrives,
  expiry,
  waking,
  abandoned,
  largestMaps,
  manyHardBots,
  longMatch,
};

export async function measureCrowd({ rounds }: Flags): Promise<Figures> {
  const medians = new Map<string, Figures>();
  for (const [name, run] of Object.entries(CASES)) {
    const found: Findings[] = [];
    while (found.length < rounds) found.push(await run());
    const labels = mapValues(at(found, 0), (_, key) => key);
    printRounds(name, labels, { [name]: found });
    medians.set(
      name,
      mapValues(labels, (key) => medianOf(found, key)),
    );
  }
  return judge({
    homePagesCores: [medians.get('homePages')?.cores ?? NaN, 0.25],
    slowestPingMs: [medians.get('crowdArrives')?.slowestPingMs ?? NaN, 250],
    longestHoldMs: [Math.max(...[...medians.values()].map(({ holdMs = NaN }) => holdMs)), 100],
  });
}
