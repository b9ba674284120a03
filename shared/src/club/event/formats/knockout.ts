import { isEqual, range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { ok } from '../../../basics/result';
import { refuse } from '../../phrases';
import type { ClubEvent, Pairing, Slot } from '../event';
import { newPairing, winnerOf, withPairing } from '../pairing';
import type { Format } from './format';

/** The seeds from the top of the bracket down, so that the best two can meet only in the final, and byes go to the best. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

function drawBracket(count: number): Pairing[] {
  const rounds = Math.ceil(Math.log2(count));
  const slots = seedOrder(2 ** rounds).map((seed): Slot => (seed < count ? seed : 'nobody'));
  return range(1, rounds + 1).flatMap((round) =>
    range(2 ** (rounds - round)).map((index) =>
      round === 1
        ? newPairing(round, at(slots, 2 * index), at(slots, 2 * index + 1))
        : newPairing(round, 'unknown', 'unknown'),
    ),
  );
}

const firstRoundSize = ({ pairings }: ClubEvent): number => (pairings.length + 1) / 2;

/** A pairing whose sides change, as after a correction, starts afresh. */
function moveWinnersOn(event: ClubEvent, index: number): ClubEvent {
  const feeder = 2 * (index - firstRoundSize(event));
  const winnerAt = (earlier: number): Slot => winnerOf(event, at(event.pairings, earlier));
  const { round, sides } = at(event.pairings, index);
  const fresh = newPairing(round, winnerAt(feeder), winnerAt(feeder + 1));
  return isEqual(fresh.sides, sides) ? event : withPairing(event, index, fresh);
}

export const knockout: Format = {
  arrange: (event) =>
    event.pairings.length === 0
      ? { ...event, pairings: drawBracket(event.entrants.length) }
      : range(firstRoundSize(event), event.pairings.length).reduce(moveWinnersOn, event),

  addEntrant(event, entrant) {
    const { pairings } = event;
    const latest = pairings.findLast(({ sides }) => sides.includes(entrant));
    if (latest) return winnerOf(event, latest) === 'unknown' ? ok(event) : refuse('knocked-out');
    const free = pairings.findLastIndex(({ round, sides }, index) => {
      const next = pairings[firstRoundSize(event) + Math.floor(index / 2)];
      return round === 1 && sides[1] === 'nobody' && next?.legs.length === 0 && !next.ruling;
    });
    if (free < 0) return refuse('no-free-place');
    return ok(withPairing(event, free, { sides: [at(pairings, free).sides[0], entrant] }));
  },

  rankingKeys: (event) =>
    event.entrants.map((_, entrant) => {
      const latest = event.pairings.findLast(({ sides }) => sides.includes(entrant));
      return latest ? [latest.round, Number([entrant, 'unknown'].includes(winnerOf(event, latest)))] : [0, 0];
    }),
};
