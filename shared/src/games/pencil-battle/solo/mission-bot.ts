import { meanBy } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import type { BotLevel } from '../../../engine/bot';
import type { Dice } from '../../../engine/dice';
import { distance, type Point } from '../../../geometry/point';
import { PLAYER, type MissionGoal } from '../../../solo/mission';
import type { Effect, MissionBot } from '../../../solo/mission-bot';
import { prioritiesOf } from '../../../solo/priorities';
import { outcomesOf } from '../bots/coach';
import { travelGridOf } from '../bots/ground';
import { searchFlick } from '../bots/search';
import type { Stance } from '../bots/stance';
import { chooseFlick, EASY_WEIGHTS, NORMAL_WEIGHTS } from '../bots/tactics';
import { bunkerOf, enemySideOf, enemyTanks } from '../rules/sides';
import type { Intent, State, Types } from '../rules/state';
import { evaluateMission } from './evaluate';

/** The share of its usual search budget that the hard bot uses. */
const EFFORT = 0.3;
/** Missions mostly make the player's tanks matter less than the enemy's, so the normal bot starts out more cautious. */
const WEIGHTS = { easy: EASY_WEIGHTS, normal: { ...NORMAL_WEIGHTS, caution: 1.2 } };
/** A shot that kills less often than this is a way to pass, and not an attack. */
const LEAST_CHANCE = 0.01;

function stanceFor(state: State, goal: MissionGoal): Stance {
  const { importance, targets, urgency } = prioritiesOf(state, goal);
  const { objective } = goal;
  if (objective.type === 'hold') {
    // The enemy comes to the flag, so it is enough to stay nearer to it than they are.
    const gapOf = (point: Point): number => distance(point, objective.flag);
    const limit = Math.min(...targets.map((target) => gapOf(target.at)));
    return { importance, urgency, distanceToGoal: (_tank, point) => Math.max(0, gapOf(point) - limit) };
  }
  const bunker = bunkerOf(state.options, enemySideOf(state, PLAYER));
  const places = [...targets.map((target) => target.at), ...(bunker ? [bunker.centre] : [])];
  const toPlaces = places.length > 0 ? travelGridOf(state.options.map).distancesTo(places) : () => 0;
  // `importance` already lowers the bot's caution as the turns run out, so urgency only has to speed it up.
  return { importance, urgency: 0, distanceToGoal: (_tank, point) => (1 + urgency) * toPlaces(point) };
}

function chooseIntent(state: State, goal: MissionGoal, level: BotLevel, dice: Dice): Intent {
  const stance = stanceFor(state, goal);
  if (level === 'hard') return searchFlick(state, dice, EFFORT, stance, evaluateMission);
  return chooseFlick(state, { ...WEIGHTS[level], stance: () => stance }, dice);
}

function effectOf(state: State, _goal: MissionGoal, intent: Intent): Effect | null {
  if (intent.type === 'place') return null;
  const outcomes = outcomesOf(state, intent);
  if (intent.type === 'move') {
    const meanOf = (axis: keyof Point): number =>
      meanBy(outcomes, ({ tanks }) => at(tanks, intent.tank).at[axis]);
    return { type: 'move', from: at(state.tanks, intent.tank).at, to: { x: meanOf('x'), y: meanOf('y') } };
  }
  const chanceOf = (tank: number): number => meanBy(outcomes, ({ tanks }) => Number(!at(tanks, tank).alive));
  const target = maxBy(enemyTanks(state, PLAYER), chanceOf);
  const killChance = chanceOf(target);
  return killChance < LEAST_CHANCE ? null : { type: 'attack', target, killChance };
}

export const missionBot: MissionBot<Types> = { chooseIntent, effectOf };
