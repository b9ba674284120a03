import { range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { ok } from '../../../basics/result';
import { countPairings } from '../counting';
import type { Pairing } from '../event';
import { newPairing } from '../pairing';
import { tallyOf } from '../tally';
import type { Format } from './format';

/** Orders the sides so that everyone moves first in half of their pairings. */
function meeting(round: number, one: number, other: number): Pairing {
  const [low, high] = [Math.min(one, other), Math.max(one, other)];
  return (low + high) % 2 === 1 ? newPairing(round, low, high) : newPairing(round, high, low);
}

/** The circle method: one entrant is fixed while the others rotate. With an odd count, the fixed one is a bye. */
function allPlayAll(count: number): Pairing[] {
  const circle = count % 2 === 1 ? count : count - 1;
  return range(circle).flatMap((turn) => [
    ...(circle < count ? [meeting(turn + 1, turn, circle)] : []),
    ...range(1, (circle + 1) / 2).map((step) =>
      meeting(turn + 1, (turn + step) % circle, (turn - step + circle) % circle),
    ),
  ]);
}

export const league: Format = {
  arrange: (event) =>
    event.pairings.length > 0 ? event : { ...event, pairings: allPlayAll(event.entrants.length) },

  addEntrant(event, entrant) {
    const isOwn = ({ sides }: Pairing): boolean => sides.includes(entrant);
    const pairings = event.pairings.map((pairing) =>
      isOwn(pairing) && pairing.ruling?.reason === 'withdrawn' ? { ...pairing, ruling: null } : pairing,
    );
    const lastRound = at(pairings, pairings.length - 1).round;
    const added = pairings.some(isOwn)
      ? []
      : range(entrant).map((other) => meeting(lastRound + other + 1, other, entrant));
    return ok({ ...event, pairings: [...pairings, ...added] });
  },

  rankingKeys(event) {
    const pairings = countPairings(event);
    const tallies = event.entrants.map((_, entrant) => tallyOf(pairings, entrant));
    return tallies.map(({ points, legsAhead }, entrant) => {
      const isLevel = (other: number): boolean => at(tallies, other).points === points;
      return [points, tallyOf(pairings, entrant, isLevel).points, legsAhead];
    });
  },
};
