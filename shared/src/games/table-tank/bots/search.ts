// The hard bot: an expectimax search over die rolls, between its tank and the nearest enemy.

import { mean, range, uniqBy } from 'es-toolkit';
import { at, maxBy, minBy } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import type { Seat } from '../../../engine/seats';
import { withPlayer } from '../rules/apply';
import { arrivalsByStepCount, stepsFor } from '../rules/drive-routes';
import { cellDistance, cellKey, DIRECTIONS, type Direction } from '../rules/grid';
import { QUIET_ROUND_LIMIT, type Intent, type State } from '../rules/state';
import { cellOrBaseOf, enemiesOf, quietRoundsLeft, tankOf } from '../rules/tanks';
import { choicesAt, type Choice } from './choices';
import { atTurnOf, dangerByFacing, headquartersDangerByFacing } from './danger';
import { scoreChoices, type Scored } from './tactics';
import { lead, stakeOf, stakeOfHeadquarters } from './worth';

/** The number of states evaluated per turn at full effort. */
const WORK = 40_000;
/** How many of the best moves, and of the best replies to each roll, are searched one turn deeper. */
const DEEPENED = { choices: 6, replies: 2 };
/** The weight of staying near the enemy, added to the search's score. It grows by `desperate` near the round limit. */
const EAGERNESS = { usual: 0.15, desperate: 4 };

interface Rated {
  readonly after: State;
  readonly value: number;
}

/** A cache key for a state. It ignores which way the tanks face. */
function keyOf({ players, npcs, board }: State): string {
  const tanks = players.map(
    ({ cell, level, revivals }) => `${cell ? cellKey(cell) : ''} ${level} ${revivals}`,
  );
  return `${tanks.join()} ${npcs.length} ${board.join('')}`;
}

/** For each facing, how much of its lead `mover` can expect to lose on the next turn of `other`. */
function riskByFacing(state: State, mover: Seat, other: Seat): (facing: Direction) => number {
  const [danger, siege] = [
    dangerByFacing(state, mover, [other]),
    headquartersDangerByFacing(state, mover, [other]),
  ];
  const [life, all] = [stakeOf(state, mover, other), stakeOfHeadquarters(state, mover)];
  return (facing) => danger(facing) * life + siege(facing) * all;
}

class Search {
  work = 0;
  private readonly risks = new Map<string, (facing: Direction) => number>();

  /** The value for `mover` of the state after its move, with `other` to roll next, searching `depth` turns ahead. */
  value(state: State, mover: Seat, other: Seat, depth: number): number {
    if (at(state.players, mover).out || at(state.players, other).out) return lead(state, mover);
    const follow = ({ after }: Rated): Rated => ({
      after,
      value: this.value(after, other, mover, depth - 1),
    });
    const outcomes = this.repliesByRoll(state, other, mover).map((replies) => {
      const ranked =
        depth === 1
          ? replies
          : uniqBy(
              replies.toSorted((a, b) => b.value - a.value),
              ({ after }) => keyOf(after),
            )
              .slice(0, DEEPENED.replies)
              .map(follow);
      const { after, value } = maxBy(ranked, (reply) => reply.value);
      // Later turns are zero-sum: what one seat loses in them, the other gains.
      return lead(after, mover) + lead(after, other) - value;
    });
    return mean(outcomes);
  }

  private repliesByRoll(state: State, mover: Seat, other: Seat): Rated[][] {
    const turn = { ...atTurnOf(state, mover), active: mover };
    const { cell } = tankOf(turn, mover);
    const arrivals = arrivalsByStepCount(turn, mover, stepsFor(turn.board, cell, turn.die));
    const known = new Map<string, Rated[]>();
    return range(turn.die).map((face) =>
      at(arrivals, stepsFor(turn.board, cell, face + 1) - 1).flatMap((destination) => {
        const key = `${cellKey(destination.cell)} ${destination.facing}`;
        const rated =
          known.get(key) ??
          choicesAt(turn, { ...destination, route: [] }).map((choice) => this.rate(choice, mover, other));
        known.set(key, rated);
        return rated;
      }),
    );
  }

  /** Scores a choice: the lead after it, minus the expected loss on the enemy's next roll at the safest facing. */
  private rate({ after, mayTurn }: Choice, mover: Seat, other: Seat): Rated {
    this.work++;
    const { cell, facing } = at(after.players, mover);
    if (!cell || at(after.players, other).out) return { after, value: lead(after, mover) };
    const key = `${mover} ${keyOf(after)}`;
    const risk = this.risks.get(key) ?? riskByFacing(after, mover, other);
    this.risks.set(key, risk);
    const guard = mayTurn ? minBy(DIRECTIONS, risk) : facing;
    return {
      after: withPlayer(after, mover, { facing: guard }),
      value: lead(after, mover) - risk(guard),
    };
  }
}

/** `bonus` is added to each choice's score. Missions use it for their objectives. */
export function chooseBySearch(
  state: State,
  seat: Seat,
  dice: Dice,
  effort = 1,
  bonus: (choice: Scored) => number = () => 0,
): Intent {
  const enemies = enemiesOf(state, seat);
  const rival = minBy(enemies, (other) =>
    cellDistance(cellOrBaseOf(state, other), cellOrBaseOf(state, seat)),
  );
  const search = new Search();
  // The leader wins at the round limit, so only a bot that is not leading gets more aggressive as the limit nears.
  const urgency = lead(state, seat) > 0 ? 0 : (1 - quietRoundsLeft(state) / QUIET_ROUND_LIMIT) ** 2;
  const eagerness = EAGERNESS.usual + EAGERNESS.desperate * urgency;

  /** Searches the choices in order until the work limit is reached. Returns those it searched, best first. */
  const deepen = (choices: readonly Scored[], depth: number, limit: number): Scored[] => {
    const reached: Scored[] = [];
    for (const choice of choices) {
      if (reached.length > 0 && search.work >= limit) break;
      const { after, distancePenalty } = choice;
      const { cell, facing } = at(after.players, seat);
      const others = enemies.filter((other) => other !== rival && !at(after.players, other).out);
      const flanked = cell ? dangerByFacing(after, seat, others)(facing) * stakeOf(after, seat, rival) : 0;
      reached.push({
        ...choice,
        score:
          search.value(after, seat, rival, depth) - flanked - distancePenalty * eagerness + bonus(choice),
      });
    }
    return reached.sort((a, b) => b.score - a.score);
  };

  const scored = scoreChoices({ caution: 1, noise: 0.01 }, state, seat, dice).sort(
    (a, b) => b.score + bonus(b) - (a.score + bonus(a)),
  );
  const budget = WORK * effort;
  const shallow = deepen(
    uniqBy(scored, ({ after }) => keyOf(after)),
    1,
    budget,
  );
  // Searching one choice a turn deeper costs about as much as all the work so far, and comparing needs at least two.
  const canAffordMore = search.work * 3 < budget;
  return at(canAffordMore ? deepen(shallow.slice(0, DEEPENED.choices), 2, budget) : shallow, 0).intent;
}
