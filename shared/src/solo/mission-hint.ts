import type { Coach } from '../engine/bot';
import { seededDice } from '../engine/dice';
import type { AnyIntent, AnyState } from '../engine/game';
import { distance, type Point } from '../geometry/point';
import type { Phrase } from '../text/phrase';
import { PLAYER, type MissionGoal } from './mission';
import type { Effect, MissionBot } from './mission-bot';
import { phrase } from './phrases';
import { enemiesIn, prioritiesOf, type Enemy } from './priorities';

/** From this urgency on, the turn limit is given as the reason to close in. */
const HURRY = 0.5;
/** A move counts as going towards or away from something if it changes the distance by this share of its length. */
const DIRECTNESS = 0.4;

type Move = Extract<Effect, { type: 'move' }>;

/** Why the objective singles out an enemy, or null if it treats them all alike. */
function roleOf({ objective }: MissionGoal): 'ringed' | 'flag' | 'courier' | null {
  if (objective.type === 'hold') return 'flag';
  if (objective.type === 'escort') return 'courier';
  return 'piece' in objective ? 'ringed' : null;
}

/** Whether a move goes towards the nearest of these points, away from it, or neither. */
function headingOf({ from, to }: Move, points: readonly Point[]): 'towards' | 'away' | null {
  const gapAt = (place: Point): number => Math.min(...points.map((point) => distance(point, place)));
  const gain = gapAt(from) - gapAt(to);
  if (points.length === 0 || Math.abs(gain) <= DIRECTNESS * distance(from, to)) return null;
  return gain > 0 ? 'towards' : 'away';
}

const placesOf = (enemies: readonly Enemy[]): Point[] => enemies.map(({ at }) => at);

function explainMove(state: AnyState, goal: MissionGoal, move: Move): Phrase | null {
  const { objective, turnsLeft: turns } = goal;
  if (objective.type === 'survive') {
    const isLeaving = headingOf(move, placesOf(enemiesIn(state, goal))) === 'away';
    return isLeaving ? phrase('why-mission-keep-away', { turns }) : null;
  }
  if (objective.type === 'hold' && headingOf(move, [objective.flag]) === 'towards')
    return phrase('why-mission-fall-back');
  const { targets, urgency } = prioritiesOf(state, goal);
  if (headingOf(move, placesOf(targets)) !== 'towards') return null;
  const role = roleOf(goal);
  if (role) return phrase('why-mission-approach', { role });
  return urgency >= HURRY ? phrase('why-mission-hurry', { turns }) : null;
}

/** Says what an effect does for the objective. Null if it would be as good in an ordinary match. */
function explain(state: AnyState, goal: MissionGoal, effect: Effect): Phrase | null {
  if (effect.type === 'move') return explainMove(state, goal, effect);
  if (!('target' in effect)) return phrase(`why-mission-${effect.type}`);
  const role = roleOf(goal);
  if (!role || !prioritiesOf(state, goal).targets.some(({ piece }) => piece === effect.target)) return null;
  return effect.type === 'attack'
    ? phrase('why-mission-attack', { role, chance: effect.killChance })
    : phrase('why-mission-line-up', { role });
}

/** The hard bot's move. Its reason is about the objective if the move serves that, and otherwise the game's usual one. */
export function missionHint(
  bot: MissionBot,
  coach: Coach,
  state: AnyState,
  goal: MissionGoal,
): { intent: AnyIntent; reason: Phrase } {
  const intent = bot.chooseIntent(state, goal, 'hard', seededDice('hint'));
  const effect = bot.effectOf(state, goal, intent);
  return { intent, reason: (effect && explain(state, goal, effect)) ?? coach.explain(state, intent, PLAYER) };
}
