import { at } from '../basics/lists';
import type { ClubEvent } from './event';
import { formatOf } from './formats';
import { decisionOf, winnerOf } from './pairing';
import { tallyOf, type Tally } from './tally';

export interface EntrantStanding extends Tally {
  readonly entrant: number;
  /** Counts from 1. Those whom nothing separates share one, and come in the order of their seeds. */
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

export function standingsOf(event: ClubEvent): EntrantStanding[] {
  const merits = formatOf(event).merits(event);
  return event.entrants
    .map(({ player }, entrant) => ({
      rank: 1 + merits.filter((other) => compareMerits(other, at(merits, entrant)) < 0).length,
      entrant,
      player,
      ...tallyOf(event, entrant),
    }))
    .sort((one, other) => one.rank - other.rank);
}

/** The entrant who has won. Nobody has who never won or drew a pairing. */
export function winnerOfEvent(event: ClubEvent): number | null {
  if (!isOver(event)) return null;
  const { entrant, points } = at(standingsOf(event), 0);
  const final = at(event.pairings, event.pairings.length - 1);
  return points > 0 && (event.format !== 'knockout' || winnerOf(event, final) === entrant) ? entrant : null;
}

export function championOf(event: ClubEvent): string | null {
  const winner = winnerOfEvent(event);
  return winner === null ? null : at(event.entrants, winner).player;
}
