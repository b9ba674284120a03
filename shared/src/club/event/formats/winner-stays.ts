import { range, sortBy } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { ok } from '../../../basics/result';
import { CLUB_LIMITS } from '../../limits';
import { countPairings } from '../counting';
import type { ClubEvent, Slot } from '../event';
import { decisionOf, newPairing, winnerOf } from '../pairing';
import { tallyOf } from '../tally';
import type { Format } from './format';

/** The entrants who have not withdrawn, longest wait first. */
function byWaiting({ entrants, pairings }: ClubEvent): number[] {
  const waitingSince = (entrant: number): number =>
    Math.max(
      pairings.findLastIndex(({ sides }) => sides.includes(entrant)),
      at(entrants, entrant).joinedAfter - 1.5,
    );
  const present = range(entrants.length).filter((entrant) => !at(entrants, entrant).hasWithdrawn);
  return sortBy(
    present.map((entrant) => ({ entrant, since: waitingSince(entrant) })),
    ['since'],
  ).map(({ entrant }) => entrant);
}

/** The entrants who are waiting to play, in order. */
export function queueOf(event: ClubEvent): number[] {
  const seated: readonly Slot[] = event.pairings.at(-1)?.sides ?? [];
  return byWaiting(event).filter((entrant) => !seated.includes(entrant));
}

export const winnerStays: Format = {
  arrange(event) {
    const { pairings } = event;
    const waiting = byWaiting(event);
    const isTaken = pairings.some((pairing) => !decisionOf(event, pairing));
    if (isTaken || pairings.length >= event.length || waiting.length < 2) return event;
    const last = pairings.at(-1);
    const stays =
      last && (decisionOf(event, last)?.verdict === 'draw' ? last.sides[1] : winnerOf(event, last));
    const holder = waiting.find((entrant) => entrant === stays) ?? at(waiting, 0);
    const challenger = at(
      waiting.filter((entrant) => entrant !== holder),
      0,
    );
    return { ...event, pairings: [...pairings, newPairing(pairings.length + 1, challenger, holder)] };
  },

  /** Extends the club event so that the newcomer gets a turn. */
  addEntrant(event, entrant) {
    const turn = event.pairings.length + queueOf(event).indexOf(entrant) + 1;
    return ok({ ...event, length: Math.min(CLUB_LIMITS.turnsAtTable, Math.max(event.length, turn)) });
  },

  rankingKeys(event) {
    const pairings = countPairings(event);
    return event.entrants.map((_, entrant) => {
      const { won, lost, legsAhead } = tallyOf(pairings, entrant);
      return [won, -lost, legsAhead];
    });
  },
};
