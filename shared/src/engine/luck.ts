import type { Tally } from './game-module';

/** The statistics for one roll that a player wanted to succeed, and that had this `chance` of succeeding. */
export function tallyRoll(hasHappened: boolean, chance: number): Pick<Tally, 'got' | 'expected' | 'luck'> {
  const got = Number(hasHappened);
  return { got, expected: chance, luck: { gain: got - chance, variance: chance * (1 - chance) } };
}
