import { memoize } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import type { Seat } from '../../../engine/seats';
import { withPlayer } from '../rules/apply';
import { cellKey, DIRECTIONS, type Cell } from '../rules/grid';
import { MAX_LEVEL, QUIET_ROUND_LIMIT, type Intent, type State } from '../rules/state';
import { cellOrBaseOf, enemiesOf, quietRounds, quietRoundsLeft } from '../rules/tanks';
import type { Board } from '../rules/terrain';
import { travelCosts } from '../rules/travel';
import { listChoices } from './choices';
import { dangerByFacing, headquartersDangerByFacing, headquartersOf } from './danger';
import { lead, LEVEL_WORTH, stakeOfHeadquarters } from './worth';

// The easy and normal bots: score each move by looking one roll ahead. Scores are measured in lives.
const STEP_WORTH = 0.02;
const RACING_STEP_WORTH = 0.08;
const BRICK_STEPS = 4;
const FAR_AWAY = 64;
/** After this many rounds without a kill, the bot stops chasing NPCs and crates, which are probably unreachable. */
const NPC_PATIENCE = 8;
/** The bot races for the enemy headquarters only if it would arrive more than this many steps ahead of the enemy. */
const HEAD_START = 4;

export interface BotWeights {
  /** The weight given to the risk of being shot next turn. */
  readonly caution: number;
  /** The largest random amount added to a move's score. */
  readonly noise: number;
}

export interface Scored {
  readonly intent: Intent;
  readonly after: State;
  readonly score: number;
  /** The penalty for distance from the bot's targets, already subtracted from `score`. */
  readonly distancePenalty: number;
}

/** Returns a function giving the steps from any cell to the nearest goal. */
export function stepsTo(board: Board, goals: readonly Cell[]): (cell: Cell | null) => number {
  const costs = travelCosts(board, goals, BRICK_STEPS);
  return (cell) => (cell && costs.get(cellKey(cell))) ?? FAR_AWAY;
}

/** The cells that the bot should drive towards, and the score for each step closer. */
function goalsOf(state: State, seat: Seat): { prey: Cell[]; stepWorth: number } {
  const enemies = enemiesOf(state, seat);
  const tanks = enemies.map((other) => cellOrBaseOf(state, other));
  const home = headquartersOf(state, seat);
  if (home) {
    const gap = (from: readonly Cell[], to: Cell): number => stepsTo(state.board, from)(to);
    const forts = enemies.flatMap((other) => headquartersOf(state, other) ?? []);
    const isRacing = gap(forts, cellOrBaseOf(state, seat)) + HEAD_START < gap(tanks, home);
    return { prey: isRacing ? forts : tanks, stepWorth: RACING_STEP_WORTH };
  }
  const wantsLevels = at(state.players, seat).level < MAX_LEVEL && quietRounds(state) < NPC_PATIENCE;
  const crate = state.crates?.[0] ?? state.nextCrate?.cell;
  if (crate && wantsLevels) return { prey: [crate], stepWorth: STEP_WORTH };
  return {
    prey: wantsLevels ? [...tanks, ...state.npcs.map((npc) => npc.cell)] : tanks,
    stepWorth: STEP_WORTH,
  };
}

/** Scores every combination of destination, shot and final facing, looking one roll ahead. */
export function scoreChoices({ caution, noise }: BotWeights, state: State, seat: Seat, dice: Dice): Scored[] {
  const { prey, stepWorth } = goalsOf(state, seat);
  const stepsToPrey = memoize((board: Board) => stepsTo(board, prey));
  // Two cautious bots would circle forever, so caution fades the longer no tank is destroyed.
  const fear = caution * (quietRoundsLeft(state) / QUIET_ROUND_LIMIT) ** 2;

  return listChoices(state).flatMap(({ intent, after, mayTurn }) => {
    const { cell, facing, level } = at(after.players, seat);
    const merit = lead(after, seat) + noise * dice.uniform();
    const distancePenalty = Math.min(stepsToPrey(after.board)(cell), FAR_AWAY) * stepWorth;
    if (!cell) return [{ intent, after, distancePenalty, score: merit - distancePenalty }];
    const [danger, siege] = [dangerByFacing(after, seat), headquartersDangerByFacing(after, seat)];
    const stake = caution * stakeOfHeadquarters(after, seat);
    return (mayTurn ? [facing, ...DIRECTIONS.filter((other) => other !== facing)] : [facing]).map((face) => ({
      intent: { ...intent, face },
      after: withPlayer(after, seat, { facing: face }),
      distancePenalty,
      score: merit - distancePenalty - fear * danger(face) * (1 + level * LEVEL_WORTH) - siege(face) * stake,
    }));
  });
}
