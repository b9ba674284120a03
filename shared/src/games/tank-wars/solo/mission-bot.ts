import { at } from '../../../basics/lists';
import { unwrap } from '../../../basics/result';
import type { BotLevel } from '../../../engine/bot';
import type { Dice } from '../../../engine/dice';
import type { Point } from '../../../geometry/point';
import { PLAYER, type MissionGoal } from '../../../solo/mission';
import type { Effect, MissionBot } from '../../../solo/mission-bot';
import { prioritiesOf, type Priorities } from '../../../solo/priorities';
import { SQUAD } from '../bots';
import type { Weights } from '../bots/plan';
import { chooseOrder } from '../bots/tactics';
import { travelTo } from '../bots/travel';
import { EASY_WEIGHTS } from '../bots/weights';
import { bestAttack } from '../bots/worth';
import { hasAttacked } from '../rules/actions';
import { blowsOf } from '../rules/blows';
import { baseRadius } from '../rules/design';
import { oddsOfBlow } from '../rules/odds';
import { PathChecker } from '../rules/path-checker';
import type { Intent, State, Types } from '../rules/state';
import { livingTanks, withTank } from '../rules/tanks';

/** Each level's weights before the objective adjusts them. The usual ones follow the score, which missions ignore. */
const WEIGHTS: Readonly<Record<BotLevel, Weights>> = {
  easy: EASY_WEIGHTS,
  normal: { ...EASY_WEIGHTS, noise: 4, caution: 0.6 },
  hard: { ...EASY_WEIGHTS, noise: 0, caution: 1.2, nextAttack: 0.1, focus: 2 },
};
/** How much more eager a bot is to close in at full urgency, as a multiple of its usual eagerness. */
const HASTE = 3;

/** The inches that a tank must still drive to be well within range of the nearest target. */
function distanceToTargets(state: State, { targets }: Priorities, tank: number, point: Point): number {
  if (targets.length === 0) return 0;
  const { design } = at(state.tanks, tank);
  const gaps = targets.map((target) => travelTo(state.options.map, baseRadius(design), target.at)(point));
  return Math.max(0, Math.min(...gaps) - design.range / 2);
}

function weightsFor(state: State, goal: MissionGoal, level: BotLevel): Weights {
  const priorities = prioritiesOf(state, goal);
  const { importance, urgency } = priorities;
  const weights = WEIGHTS[level];
  const eagerness = weights.eagerness * (1 + HASTE * urgency);
  return {
    ...weights,
    importance,
    caution: weights.caution * (1 - urgency) * at(importance, at(livingTanks(state, PLAYER), 0)),
    focus: Math.min(weights.focus, goal.turnsLeft - 1),
    nextAttack: goal.turnsLeft > 1 ? weights.nextAttack : 0,
    // `placeWorth` replaces the usual pull towards the nearest enemy.
    eagerness: 0,
    placeWorth: (tank, point) => -eagerness * distanceToTargets(state, priorities, tank, point),
  };
}

function chooseIntent(state: State, goal: MissionGoal, level: BotLevel, dice: Dice): Intent {
  return chooseOrder(state, weightsFor(state, goal, level), level === 'hard' ? SQUAD : 1, dice);
}

function effectOf(state: State, goal: MissionGoal, intent: Intent): Effect | null {
  if (intent.type === 'attack') {
    const { kill } = oddsOfBlow(state, at(blowsOf(state, intent), 0));
    return { type: 'attack', target: intent.target, killChance: kill };
  }
  if (intent.type !== 'move') return null;
  const mover = at(state.tanks, intent.tank);
  const pose = unwrap(new PathChecker(state, intent.tank).follow(intent.path));
  const after = withTank(state, intent.tank, { pose, spent: hasAttacked(mover) });
  const { focus, importance } = weightsFor(state, goal, 'hard');
  const best = bestAttack(after, intent.tank, focus, importance);
  return best
    ? { type: 'line-up', target: best.attack.target }
    : { type: 'move', from: mover.pose, to: pose };
}

export const missionBot: MissionBot<Types> = { chooseIntent, effectOf };
