import { at } from '../basics/lists';
import { countPairings, entrantsWhoTookPart } from './counting';
import type { ClubEvent } from './event';
import { formatOf } from './formats';
import { decisionOf, winnerOf } from './pairing';
import { tallyOf, type Tally } from './tally';

export interface EntrantStanding extends Tally {
  readonly entrant: number;
  /** Counts from 1. Those who are level share one, and come in the order of their seeds. */
  readonly rank: number;
  readonly player: string | null;
}

export function isOver(event: ClubEvent): boolean {
  return event.isCutShort || event.pairings.every((pairing) => decisionOf(event, pairing));
}

/** Below zero if the first is better. */
function compareMerits(one: readonly number[], other: readonly number[]): number {
  return one.map((figure, index) => at(other, index) - figure).find((gap) => gap !== 0) ?? 0;
}

function tableOf(event: ClubEvent): EntrantStanding[] {
  const [merits, pairings] = [formatOf(event).merits(event), countPairings(event)];
  return event.entrants
    .map(({ player }, entrant) => ({
      rank: 1 + merits.filter((other) => compareMerits(other, at(merits, entrant)) < 0).length,
      entrant,
      player,
      ...tallyOf(pairings, entrant),
    }))
    .sort((one, other) => one.rank - other.rank);
}

/** There is no champion unless someone won or drew. An event that was ended early needs them to have taken part, too. */
function winnerIn(event: ClubEvent, table: readonly EntrantStanding[]): number | null {
  const { entrant, points } = at(table, 0);
  if (!isOver(event) || points === 0) return null;
  if (event.format === 'knockout')
    return winnerOf(event, at(event.pairings, event.pairings.length - 1)) === entrant ? entrant : null;
  return !event.isCutShort || entrantsWhoTookPart(event).has(entrant) ? entrant : null;
}

/** The seed is a table's last tie-break, so once it has a champion no two share a rank. */
export function standingsOf(event: ClubEvent): EntrantStanding[] {
  const table = tableOf(event);
  const isSettled = event.format !== 'knockout' && winnerIn(event, table) !== null;
  return isSettled ? table.map((standing, place) => ({ ...standing, rank: place + 1 })) : table;
}

export function winnerOfEvent(event: ClubEvent): number | null {
  return isOver(event) ? winnerIn(event, tableOf(event)) : null;
}

export function championOf(event: ClubEvent): string | null {
  const winner = winnerOfEvent(event);
  return winner === null ? null : at(event.entrants, winner).player;
}
