import { at } from '../../basics/lists';
import { countPairings, entrantsWhoTookPart } from './counting';
import type { ClubEvent } from './event';
import { formatOf } from './formats';
import { decisionOf, winnerOf } from './pairing';
import { tallyOf, type Tally } from './tally';

export interface EntrantStanding extends Tally {
  readonly entrant: number;
  /** Counts from 1. Tied entrants share a rank, and are listed by seed. */
  readonly rank: number;
  readonly player: string | null;
}

export function isOver(event: ClubEvent): boolean {
  return event.isCutShort || event.pairings.every((pairing) => decisionOf(event, pairing));
}

/** Below zero if the first is better. */
function compareKeys(one: readonly number[], other: readonly number[]): number {
  return one.map((figure, index) => at(other, index) - figure).find((gap) => gap !== 0) ?? 0;
}

function rankEntrants(event: ClubEvent): EntrantStanding[] {
  const [rankingKeys, pairings] = [formatOf(event).rankingKeys(event), countPairings(event)];
  return event.entrants
    .map(({ player }, entrant) => ({
      rank: 1 + rankingKeys.filter((other) => compareKeys(other, at(rankingKeys, entrant)) < 0).length,
      entrant,
      player,
      ...tallyOf(pairings, entrant),
    }))
    .sort((one, other) => one.rank - other.rank);
}

/** There is no champion unless someone won or drew. After an early end, the champion must also have taken part. */
function winnerIn(event: ClubEvent, ranked: readonly EntrantStanding[]): number | null {
  const { entrant, points } = at(ranked, 0);
  if (!isOver(event) || points === 0) return null;
  if (event.format === 'knockout')
    return winnerOf(event, at(event.pairings, event.pairings.length - 1)) === entrant ? entrant : null;
  return !event.isCutShort || entrantsWhoTookPart(event).has(entrant) ? entrant : null;
}

/** Once there is a champion, the seed breaks the remaining ties, except in a knockout. */
export function standingsOf(event: ClubEvent): EntrantStanding[] {
  const ranked = rankEntrants(event);
  const isSettled = event.format !== 'knockout' && winnerIn(event, ranked) !== null;
  return isSettled ? ranked.map((standing, index) => ({ ...standing, rank: index + 1 })) : ranked;
}

export function winnerOfEvent(event: ClubEvent): number | null {
  return isOver(event) ? winnerIn(event, rankEntrants(event)) : null;
}

export function championOf(event: ClubEvent): string | null {
  const winner = winnerOfEvent(event);
  return winner === null ? null : at(event.entrants, winner).player;
}
