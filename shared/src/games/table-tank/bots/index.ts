import { pick, type Dice } from '../../../core/dice';
import type { Bot, Seat, Strength } from '../../../core/game';
import { at, maxBy, sum } from '../../../core/lists';
import { resolveDrive } from '../drive';
import { cellKey, DIRECTIONS } from '../grid';
import { driveTo, legalStops } from '../routes';
import { MAX_LEVEL, QUIET_ROUND_LIMIT, type Intent, type Options, type Player, type State } from '../state';
import { contenders, quietRoundsLeft } from '../tanks';
import type { Board } from '../terrain';
import { travelCosts } from '../travel';
import { listChoices } from './choices';
import { dangerByFacing } from './danger';

// Scores are in lives.
const LEVEL_WORTH = 0.3;
const STEP_WORTH = 0.02;
const BRICK_STEPS = 4;
const FAR_AWAY = 64;

interface Temperament {
  /** How much the chance of being shot next turn counts. */
  readonly caution: number;
  /** The most that chance adds to a choice's score. */
  readonly noise: number;
}

function chooseAtRandom(state: State, _seat: Seat, dice: Dice): Intent {
  const drive = driveTo(pick(legalStops(state), dice));
  const shoot = dice.roll(2) === 1;
  const wishes = [
    { ...drive, shoot, face: pick(DIRECTIONS, dice) },
    { ...drive, shoot },
  ];
  return wishes.find((intent) => resolveDrive(state, intent).ok) ?? drive;
}

function worth({ out, revivals, level }: Player): number {
  return out ? -2 : revivals + level * LEVEL_WORTH;
}

function lead(state: State, seat: Seat): number {
  const others = state.players.filter((_, other) => other !== seat);
  return worth(at(state.players, seat)) - sum(others.map(worth)) / others.length;
}

function chooseByScore({ caution, noise }: Temperament, state: State, seat: Seat, dice: Dice): Intent {
  const enemies = contenders(state)
    .filter((other) => other !== seat)
    .map((other) => at(state.players, other).cell ?? at(state.bases, other).cell);
  const prey =
    at(state.players, seat).level < MAX_LEVEL ? [...enemies, ...state.npcs.map((npc) => npc.cell)] : enemies;
  const costsByBoard = new Map<Board, ReadonlyMap<number, number>>();
  // Two careful bots would circle each other for ever, so nerve grows while nothing happens.
  const fear = caution * (quietRoundsLeft(state) / QUIET_ROUND_LIMIT) ** 2;

  const scored = listChoices(state).flatMap(({ intent, after, mayTurn }) => {
    const { cell, facing, level } = at(after.players, seat);
    const merit = lead(after, seat) + noise * dice.uniform();
    if (!cell) return [{ intent, score: merit - FAR_AWAY * STEP_WORTH }];
    const costs = costsByBoard.get(after.board) ?? travelCosts(after.board, prey, BRICK_STEPS);
    costsByBoard.set(after.board, costs);
    const remoteness = Math.min(costs.get(cellKey(cell)) ?? FAR_AWAY, FAR_AWAY) * STEP_WORTH;
    const danger = dangerByFacing(after, seat);
    return (mayTurn ? [facing, ...DIRECTIONS.filter((other) => other !== facing)] : [facing]).map((face) => ({
      intent: { ...intent, face },
      score: merit - remoteness - fear * danger(face) * (1 + level * LEVEL_WORTH),
    }));
  });
  return maxBy(scored, ({ score }) => score).intent;
}

function bot(
  chooseIntent: (state: State, seat: Seat, dice: Dice) => Intent,
): Bot<Options, null, State, Intent> {
  return { chooseLoadout: () => null, chooseIntent };
}

export const bots: Readonly<Record<Strength, Bot<Options, null, State, Intent>>> = {
  random: bot(chooseAtRandom),
  easy: bot((...turn) => chooseByScore({ caution: 0.05, noise: 0.25 }, ...turn)),
  normal: bot((...turn) => chooseByScore({ caution: 1, noise: 0.01 }, ...turn)),
};
