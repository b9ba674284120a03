import { sum } from 'es-toolkit';
import type { PartyTactics } from '../../../analysis/party';
import { at } from '../../../basics/lists';
import { pick } from '../../../engine/dice';
import { bountyOn, partySeats } from '../../../engine/party';
import { areEnemies, type Seat } from '../../../engine/seats';
import { hasCrate } from '../rules/crates';
import { driveTo } from '../rules/drive-routes';
import { cellKey, type Cell } from '../rules/grid';
import type { State, Types } from '../rules/state';
import { firingPositions, type FiringPosition } from './orders';
import { POINTS } from './rules';

/** What being destroyed costs beyond its point: levels, and the points that it gives an enemy. */
const LOSS_WORTH = 0.8;
/** The worth of the level that comes with a crate. */
const LEVEL_WORTH = 0.3;
/** How strongly another seat is expected to favour its better orders. At 0 all are equally likely. */
const SHREWDNESS = 1.5;

/** A guess at another seat's order: the chance that it stops on each cell, and that its shot covers each. */
interface Guess {
  readonly seat: Seat;
  readonly bounty: number;
  readonly stops: ReadonlyMap<number, number>;
  readonly covers: ReadonlyMap<number, number>;
}

export interface RatedPosition extends FiringPosition {
  /** The points that the shot is expected to score. */
  readonly gain: number;
  /** The chance of being destroyed there. */
  readonly danger: number;
  readonly worth: number;
}

function guessAt(state: State, seat: Seat, positions: readonly RatedPosition[]): Guess {
  const weights = positions.map(({ worth }) => Math.exp(SHREWDNESS * worth));
  const total = sum(weights);
  const chanceByCell = (cellsOf: (position: FiringPosition) => readonly Cell[]): Map<number, number> => {
    const chances = new Map<number, number>();
    for (const [index, position] of positions.entries())
      for (const key of cellsOf(position).map(cellKey))
        chances.set(key, (chances.get(key) ?? 0) + at(weights, index) / total);
    return chances;
  };
  return {
    seat,
    bounty: bountyOn(state, seat),
    stops: chanceByCell(({ cell }) => [cell]),
    covers: chanceByCell(({ lane }) => lane),
  };
}

const chanceOfNone = (chances: readonly ReadonlyMap<number, number>[], cell: Cell): number =>
  chances.reduce((none, byCell) => none * (1 - (byCell.get(cellKey(cell)) ?? 0)), 1);

/** Rates a seat's positions against guesses at the other seats' orders. It ignores bumps on the way. */
function rate(
  state: State,
  seat: Seat,
  positions: readonly FiringPosition[],
  guesses: readonly Guess[],
): RatedPosition[] {
  const stops = guesses.filter((guess) => guess.seat !== seat).map((guess) => guess.stops);
  const enemies = guesses.filter((guess) => areEnemies(state, seat, guess.seat));
  const covers = enemies.map((enemy) => enemy.covers);
  const bountyAt = (cell: Cell): number =>
    sum(enemies.map((enemy) => enemy.bounty * (enemy.stops.get(cellKey(cell)) ?? 0)));
  return positions.map((position) => {
    const { cell, lane } = position;
    const gain = lane.reduceRight((beyond, each) => bountyAt(each) + chanceOfNone(stops, each) * beyond, 0);
    const danger = 1 - chanceOfNone(covers, cell);
    const prize = hasCrate(state, cell) ? (POINTS.crate + LEVEL_WORTH) * (1 - danger) : 0;
    const worth = chanceOfNone(stops, cell) * (gain + prize) + danger * (POINTS.loss - LOSS_WORTH);
    return { ...position, gain, danger, worth };
  });
}

/** Rates a seat's positions, supposing that the others expect everyone to drive at random, and make use of that. */
export function ratePositions(state: State, seat: Seat): RatedPosition[] {
  const everyone = partySeats(state).map((each) => ({ each, positions: firingPositions(state, each) }));
  const guessesAfter = (guesses: readonly Guess[]): Guess[] =>
    everyone.map(({ each, positions }) => guessAt(state, each, rate(state, each, positions, guesses)));
  return rate(state, seat, firingPositions(state, seat), guessesAfter(guessesAfter([])));
}

export const partyTactics: PartyTactics<Types> = {
  chooseLoadout: () => null,
  randomOrder: (state, seat, dice) => driveTo(pick(firingPositions(state, seat), dice)),
  candidates: (state, seat) =>
    ratePositions(state, seat).map((position) => ({ intent: driveTo(position), worth: position.worth })),
};
