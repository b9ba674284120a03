import type { Tally } from './game-module';

/** The figures for something that a player hoped for, and that had this chance. */
export function hopedFor(hasHappened: boolean, chance: number): Pick<Tally, 'got' | 'expected' | 'luck'> {
  const got = Number(hasHappened);
  return { got, expected: chance, luck: { gain: got - chance, variance: chance * (1 - chance) } };
}
