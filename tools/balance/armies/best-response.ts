// Looks for the army that does best against one opponent.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { pick, type Dice } from '@tabletop-tanks/shared/engine/dice';
import { range, sortBy, sumBy } from 'es-toolkit';
import { anyRoster, changedRoster, type Roster } from './breeding';

/** The rounds of elimination: how many rosters enter each, and how many more matches each roster plays. */
const HEATS = [
  { rosters: 36, matches: 4 },
  { rosters: 10, matches: 8 },
  { rosters: 4, matches: 12 },
];
const STRANGERS = 8;

/** Scores a roster in one match. The same match number gives every roster the same opponent and dice. */
export type Trial = (roster: Roster, match: number) => number;

function finalists(field: readonly Roster[], trial: Trial, firstMatch: number): Roster[] {
  let [entrants, played] = [field.map((roster) => ({ roster, total: 0 })), firstMatch];
  for (const { rosters, matches } of HEATS) {
    const numbers = range(played, (played += matches));
    entrants = sortBy(
      entrants.slice(0, rosters).map(({ roster, total }) => ({
        roster,
        total: total + sumBy(numbers, (match) => trial(roster, match)),
      })),
      [({ total }) => -total],
    );
  }
  return entrants.map(({ roster }) => roster);
}

/** A genetic search, returning the best roster first. Each generation has the last finalists, mutations and random rosters. */
export function bestResponses(
  known: readonly Roster[],
  trial: Trial,
  generations: number,
  dice: Dice,
): readonly Roster[] {
  return range(generations).reduce((parents, generation) => {
    const size = at(HEATS, 0).rosters;
    const kept = parents.slice(0, size / 3);
    const newcomers = range(size - kept.length).map((index) =>
      index < STRANGERS || kept.length === 0 ? anyRoster(dice) : changedRoster(pick(kept, dice), dice),
    );
    return finalists([...kept, ...newcomers], trial, generation * sumBy(HEATS, ({ matches }) => matches));
  }, known);
}
