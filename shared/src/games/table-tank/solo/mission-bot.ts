// The usual bots, with a bonus on each choice for what it does for the objective. Scores are measured in lives.
import { memoize, sumBy } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import { unwrap } from '../../../basics/result';
import type { BotLevel } from '../../../engine/bot';
import type { Dice } from '../../../engine/dice';
import type { Seat } from '../../../engine/seats';
import { PLAYER, type MissionGoal } from '../../../solo/mission';
import type { Effect, MissionBot } from '../../../solo/mission-bot';
import { prioritiesOf, type Priorities } from '../../../solo/priorities';
import { EASY_WEIGHTS, NORMAL_WEIGHTS } from '../bots';
import { dangerByFacing, headquartersOf } from '../bots/danger';
import { chooseBySearch } from '../bots/search';
import { scoreChoices, stepsTo, type Scored } from '../bots/tactics';
import { withPlayer } from '../rules/apply';
import { resolveDrive } from '../rules/drive';
import { cellDistance, type Cell } from '../rules/grid';
import type { Intent, State, Types } from '../rules/state';
import { enemiesOf, tankOf } from '../rules/tanks';
import type { Board } from '../rules/terrain';
import { flagDanger, roadblocks } from './flag';
import { piecesOf } from './pieces';

/** The share of its usual search budget that the hard bot uses. */
const EFFORT = 0.1;
const FLAG_WORTH = 6;
const ROADBLOCK_WORTH = 1;
/** The score for each step closer to where the objective needs the tank. It doubles at full urgency. */
const STEP_WORTH = 0.04;
/** To survive, a bot gets back this multiple of the usual penalty for being far from the enemy, and so keeps away. */
const RETREAT = 1.5;

/** The chance that the seat loses a life in the player's move, or on the enemies' next rolls. */
function riskTo(after: State, seat: Seat): number {
  const { cell, facing } = at(after.players, seat);
  return cell ? dangerByFacing(after, seat)(facing) : 1;
}

/** The cells to drive towards. */
function placesFor(state: State, { objective }: MissionGoal, { targets }: Priorities): Cell[] {
  if (objective.type === 'hold') return [objective.flag];
  const first =
    objective.type === 'escort'
      ? roadblocks(state, objective.piece, objective.flag)
      : enemiesOf(state, PLAYER).flatMap((enemy) => headquartersOf(state, enemy) ?? []);
  return first.length > 0 ? first : targets.map((target) => target.at);
}

/** Returns a function giving the steps to the nearest place. If there is no way there, it counts as a shell flies. */
function stepsToPlaces(state: State, places: readonly Cell[]): (after: State) => number {
  const stepsOn = memoize((board: Board) => stepsTo(board, places));
  const isCutOff = stepsOn(state.board)(tankOf(state, PLAYER).cell) === stepsOn(state.board)(null);
  return ({ board, players, bases }) => {
    const cell = at(players, PLAYER).cell ?? at(bases, PLAYER).cell;
    if (places.length === 0) return 0;
    return isCutOff ? Math.min(...places.map((place) => cellDistance(place, cell))) : stepsOn(board)(cell);
  };
}

function flagScore(after: State, { objective }: MissionGoal): number {
  if (objective.type === 'hold') return -FLAG_WORTH * flagDanger(after, objective.flag);
  if (objective.type !== 'escort') return 0;
  return -ROADBLOCK_WORTH * roadblocks(after, objective.piece, objective.flag).length;
}

function bonusFor(state: State, goal: MissionGoal, priorities: Priorities): (choice: Scored) => number {
  const { importance, urgency } = priorities;
  const steps = stepsToPlaces(state, placesFor(state, goal, priorities));
  const enemies = enemiesOf(state, PLAYER);
  // The usual score counts every life as 1, so the bonus adds only the rest of its importance.
  const extra = (seat: Seat): number => at(importance, seat) - 1;
  const retreat = goal.objective.type === 'survive' ? RETREAT : 0;
  const courier = goal.objective.type === 'escort' ? goal.objective.piece : null;
  return ({ after, distancePenalty }: Scored) =>
    retreat * distancePenalty +
    flagScore(after, goal) -
    sumBy(enemies, (enemy) => extra(enemy) * at(piecesOf(after), enemy).lives) -
    (courier === null ? 0 : at(importance, courier) * riskTo(after, courier)) -
    STEP_WORTH * (1 + urgency) * steps(after);
}

function chooseIntent(state: State, goal: MissionGoal, level: BotLevel, dice: Dice): Intent {
  const priorities = prioritiesOf(state, goal);
  const bonus = bonusFor(state, goal, priorities);
  const own = at(priorities.importance, PLAYER);
  if (level === 'hard') {
    // The search has no weight for caution, so the importance of the player's own tank goes into the bonus.
    const withRisk = memoize((choice: Scored) => bonus(choice) - (own - 1) * riskTo(choice.after, PLAYER));
    return chooseBySearch(state, PLAYER, dice, EFFORT, withRisk);
  }
  const { caution, noise } = level === 'easy' ? EASY_WEIGHTS : NORMAL_WEIGHTS;
  const choices = scoreChoices({ caution: own * caution, noise }, state, PLAYER, dice);
  return maxBy(choices, (choice) => choice.score + bonus(choice)).intent;
}

function effectOf(state: State, goal: MissionGoal, intent: Intent): Effect | null {
  const { events, state: after } = unwrap(resolveDrive(state, intent));
  const { cell } = at(after.players, PLAYER);
  if (!cell) return null;
  const kill = events.find((event) => event.type === 'destroyed');
  if (kill) return { type: 'attack', target: kill.seat, killChance: 1 };
  const { objective } = goal;
  if (objective.type === 'escort' && flagScore(after, goal) > flagScore(state, goal))
    return { type: 'clear-road' };
  if (events.some(({ type }) => type === 'fired')) return null;
  if (objective.type === 'hold' && flagDanger(after, objective.flag) === 0) {
    const unguarded = withPlayer(after, PLAYER, { cell: null });
    if (flagDanger(unguarded, objective.flag) > 0) return { type: 'block-flag' };
  }
  // While the road is blocked, the bot drives towards the block, and not towards an enemy.
  if (objective.type === 'escort' && flagScore(after, goal) < 0) return null;
  return { type: 'move', from: tankOf(state, PLAYER).cell, to: cell };
}

export const missionBot: MissionBot<Types> = { chooseIntent, effectOf };
