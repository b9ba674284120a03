import { at } from '../../basics/lists';
import { ROTATION } from '../requests';
import type { EventSummary, EventView } from '../views';
import { countPairings } from './counting';
import type { ClubEvent, Pairing } from './event';
import { queueOf } from './formats/winner-stays';
import { decisionOf, inSeatOrder } from './pairing';
import { championOf, isOver, standingsOf, winnerOfEvent } from './standings';

export function summaryOf(event: ClubEvent): EventSummary {
  const { id, format, setUps, startedAt } = event;
  return {
    id,
    format,
    game: setUps.length > 1 ? ROTATION : at(setUps, 0).game,
    phase: isOver(event) ? 'finished' : 'playing',
    champion: championOf(event),
    startedAt,
  };
}

function matchesOf(event: ClubEvent, pairing: Pairing): EventView['matches'] {
  const { round, sides, legs } = pairing;
  const isToCome =
    legs.length === 0 && !event.isCutShort && !decisionOf(event, pairing) && !sides.includes('nobody');
  return (isToCome ? [{ code: null }] : legs).map(({ code }, leg) => ({
    code,
    round,
    players: inSeatOrder(sides, leg).flatMap((slot) =>
      typeof slot === 'number' ? [at(event.entrants, slot).player] : [],
    ),
  }));
}

export function viewOfEvent(event: ClubEvent, waitSeconds: number): EventView {
  const { preset, clock, bestOf, length, entrants, pairings, notes } = event;
  return {
    ...summaryOf(event),
    preset,
    clock,
    bestOf,
    length,
    waitSeconds,
    entrants,
    pairings: countPairings(event).map((count, index) => {
      const { round, legs } = at(pairings, index);
      return { round, legs, ...count };
    }),
    matches: pairings.flatMap((pairing) => matchesOf(event, pairing)),
    standings: standingsOf(event),
    winner: winnerOfEvent(event),
    queue: event.format === 'winner-stays' && !isOver(event) ? queueOf(event) : [],
    notes,
  };
}
