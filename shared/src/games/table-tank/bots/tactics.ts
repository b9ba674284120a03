import { memoize } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import type { Seat } from '../../../engine/seats';
import { withPlayer } from '../rules/apply';
import { cellKey, DIRECTIONS, type Cell } from '../rules/grid';
import { MAX_LEVEL, QUIET_ROUND_LIMIT, type Intent, type State } from '../rules/state';
import { enemiesOf, quietRounds, quietRoundsLeft } from '../rules/tanks';
import type { Board } from '../rules/terrain';
import { travelCosts } from '../rules/travel';
import { listChoices } from './choices';
import { dangerByFacing, headquartersOf, siegeByFacing } from './danger';
import { lead, LEVEL_WORTH, stakeOfHeadquarters } from './worth';

// Scores are in lives.
const STEP_WORTH = 0.02;
const RACING_STEP_WORTH = 0.08;
const BRICK_STEPS = 4;
const FAR_AWAY = 64;
/** An NPC that has lasted this many quiet rounds is probably out of reach. */
const NPC_PATIENCE = 8;
/** It races for the enemy's headquarters only with this many steps in hand. */
const HEAD_START = 4;

export interface Temperament {
  /** How much the chance of being shot next turn counts. */
  readonly caution: number;
  /** The most that chance adds to a choice's score. */
  readonly noise: number;
}

export interface Scored {
  readonly intent: Intent;
  readonly after: State;
  readonly score: number;
  /** What the score has taken off for being far from the fight. */
  readonly remoteness: number;
}

export function placeOf(state: State, seat: Seat): Cell {
  return at(state.players, seat).cell ?? at(state.bases, seat).cell;
}

/** How far it is from any cell to the nearest of `places`. */
export function stepsTo(board: Board, places: readonly Cell[]): (cell: Cell | null) => number {
  const costs = travelCosts(board, places, BRICK_STEPS);
  return (cell) => (cell && costs.get(cellKey(cell))) ?? FAR_AWAY;
}

/** What the tank drives towards, and what each step nearer is worth. */
function courseOf(state: State, seat: Seat): { prey: Cell[]; stepWorth: number } {
  const enemies = enemiesOf(state, seat);
  const tanks = enemies.map((other) => placeOf(state, other));
  const home = headquartersOf(state, seat);
  if (home) {
    const gap = (from: readonly Cell[], to: Cell): number => stepsTo(state.board, from)(to);
    const forts = enemies.flatMap((other) => headquartersOf(state, other) ?? []);
    const isRacing = gap(forts, placeOf(state, seat)) + HEAD_START < gap(tanks, home);
    return { prey: isRacing ? forts : tanks, stepWorth: RACING_STEP_WORTH };
  }
  const wantsLevels = at(state.players, seat).level < MAX_LEVEL && quietRounds(state) < NPC_PATIENCE;
  return {
    prey: wantsLevels ? [...tanks, ...state.npcs.map((npc) => npc.cell)] : tanks,
    stepWorth: STEP_WORTH,
  };
}

/** Every choice with every guard, scored by looking one roll ahead. */
export function scoreChoices(
  { caution, noise }: Temperament,
  state: State,
  seat: Seat,
  dice: Dice,
): Scored[] {
  const { prey, stepWorth } = courseOf(state, seat);
  const stepsToPrey = memoize((board: Board) => stepsTo(board, prey));
  // Two careful bots would circle each other for ever, so nerve grows while nothing happens.
  const fear = caution * (quietRoundsLeft(state) / QUIET_ROUND_LIMIT) ** 2;

  return listChoices(state).flatMap(({ intent, after, mayTurn }) => {
    const { cell, facing, level } = at(after.players, seat);
    const merit = lead(after, seat) + noise * dice.uniform();
    const remoteness = Math.min(stepsToPrey(after.board)(cell), FAR_AWAY) * stepWorth;
    if (!cell) return [{ intent, after, remoteness, score: merit - remoteness }];
    const [danger, siege] = [dangerByFacing(after, seat), siegeByFacing(after, seat)];
    const stake = caution * stakeOfHeadquarters(after, seat);
    return (mayTurn ? [facing, ...DIRECTIONS.filter((other) => other !== facing)] : [facing]).map((face) => ({
      intent: { ...intent, face },
      after: withPlayer(after, seat, { facing: face }),
      remoteness,
      score: merit - remoteness - fear * danger(face) * (1 + level * LEVEL_WORTH) - siege(face) * stake,
    }));
  });
}
