// Turns a mission's objective into what a bot in the player's seat should care about, in terms that suit every game.
import { sumBy } from 'es-toolkit';
import { at, minBy } from '../basics/lists';
import { areEnemies, type HasSides } from '../engine/seats';
import { distance, type Point } from '../geometry/point';
import { PLAYER, type MissionGoal } from './mission';

/** The importance of the tank that the player must destroy or escort. An ordinary tank's is 1. */
const KEY_PIECE = 3;
/** The importance of the player's own tanks when nothing else matters, and when they guard something else. */
const OWN_PIECE = { surviving: 2, guarding: 0.7 };
/** Roughly how many turns it takes to reach the enemy, and then to take each life. */
const TURNS_NEEDED = { approach: 3, perLife: 1.5 };

export interface Enemy {
  readonly piece: number;
  readonly at: Point;
}

export interface Priorities {
  /** How much each piece's destruction matters, by its index. It is 1 in an ordinary match. */
  readonly importance: readonly number[];
  /** The enemies to go after. There are none if the player only has to survive. */
  readonly targets: readonly Enemy[];
  /** Where the flag or courier is that the player must keep enemies away from, if any. */
  readonly guarded: Point | null;
  /** From 0, if there is no need to attack, to 1, if there are barely enough turns left to win. */
  readonly urgency: number;
}

/** The player's enemies that are on the board. */
export function enemiesIn(state: HasSides, { pieces }: MissionGoal): Enemy[] {
  return pieces.flatMap(({ seat, at: point }, piece) =>
    point && areEnemies(state, PLAYER, seat) ? [{ piece, at: point }] : [],
  );
}

function attacking(state: HasSides, goal: MissionGoal, named: number | undefined): Priorities {
  const { pieces, turnsLeft } = goal;
  const isTarget = (piece: number): boolean =>
    named === undefined ? areEnemies(state, PLAYER, at(pieces, piece).seat) : piece === named;
  const lives = sumBy([...pieces.keys()].filter(isTarget), (piece) => at(pieces, piece).lives);
  const urgency = Math.min(1, (TURNS_NEEDED.approach + TURNS_NEEDED.perLife * lives) / turnsLeft) ** 2;
  // Running out of turns loses as surely as being destroyed, so the player's tanks matter less as the end nears.
  const own = turnsLeft === 1 ? 0 : 1 - urgency / 2;
  return {
    importance: pieces.map(({ seat }, piece) => (seat === PLAYER ? own : piece === named ? KEY_PIECE : 1)),
    targets: enemiesIn(state, goal).filter(({ piece }) => isTarget(piece)),
    guarded: null,
    urgency,
  };
}

/** The target is the enemy nearest to the guarded point. The other enemies matter less the further away they are. */
function guarding(state: HasSides, goal: MissionGoal, guarded: Point): Priorities {
  const enemies = enemiesIn(state, goal);
  const gapOf = (point: Point): number => distance(point, guarded);
  const nearest = enemies.length > 0 ? minBy(enemies, (enemy) => gapOf(enemy.at)) : null;
  const importance = goal.pieces.map(({ seat, at: point }) => {
    if (seat === PLAYER) return OWN_PIECE.guarding;
    if (!areEnemies(state, PLAYER, seat)) return KEY_PIECE;
    return point && nearest ? 1 + (gapOf(nearest.at) / gapOf(point)) ** 4 : 1;
  });
  return { importance, targets: nearest ? [nearest] : [], guarded, urgency: 0 };
}

export function prioritiesOf(state: HasSides, goal: MissionGoal): Priorities {
  const { objective, pieces } = goal;
  switch (objective.type) {
    case 'destroy':
      return attacking(state, goal, objective.piece);
    case 'hold':
      return guarding(state, goal, objective.flag);
    case 'escort':
      return guarding(state, goal, at(pieces, objective.piece).at ?? objective.flag);
    case 'survive': {
      const importance = pieces.map(({ seat }) => (seat === PLAYER ? OWN_PIECE.surviving : 1));
      return { importance, targets: [], guarded: null, urgency: 0 };
    }
  }
}
