import { at, minBy } from '../../../basics/lists';
import { distance, type Point } from '../../../geometry/point';
import type { BotStyle, BotStyles } from '../../../solo/mission';
import { Approaches } from '../aids/approach';
import { driveTo, spreadOfDrives } from '../bots/drives';
import type { Weights } from '../bots/plan';
import { chooseOrder } from '../bots/tactics';
import { travelTo } from '../bots/travel';
import { EASY_WEIGHTS } from '../bots/weights';
import { bestAttack } from '../bots/worth';
import { moveRefusal } from '../rules/actions';
import { baseRadius } from '../rules/design';
import { PathChecker } from '../rules/path-checker';
import type { Intent, State, Types } from '../rules/state';
import { enemiesOf, livingTanks } from '../rules/tanks';

/** The weight of straight-line distance, which breaks ties between the coarse pathfinding distances. */
const STRAIGHT_SHARE = 0.5;

function playing(weights: Partial<Weights>): BotStyle<Types> {
  return (state, dice) => chooseOrder(state, { ...EASY_WEIGHTS, ...weights }, 1, dice);
}

function driveToward(state: State, tank: number, goal: Point): Intent[] {
  if (moveRefusal(state, tank)) return [];
  const checker = new PathChecker(state, tank);
  const travel = travelTo(state.options.map, baseRadius(at(state.tanks, tank).design), goal);
  const drives = [...driveTo(checker, goal), ...spreadOfDrives(checker)].filter(
    ({ path }) => checker.follow(path).ok,
  );
  if (drives.length === 0) return [];
  const { path } = minBy(drives, ({ end }) => travel(end) + STRAIGHT_SHARE * distance(end, goal));
  return [{ type: 'move', tank, path }];
}

/** Every tank drives towards the mission's flag, and then attacks whatever is in range. */
const headlong: BotStyle<Types> = (state, _dice, flag) => {
  const tanks = livingTanks(state, state.active);
  const [order] = [
    ...tanks.flatMap((tank) => (flag ? driveToward(state, tank, flag) : [])),
    ...tanks.flatMap((tank) => bestAttack(state, tank)?.attack ?? []),
  ];
  return order ?? { type: 'end-turn' };
};

/** Tanks that can reach the enemy with the fewest hit points attack it. The others play normally. */
const prowling: BotStyle<Types> = (state, dice, flag) => {
  const prey = minBy(enemiesOf(state, state.active), (tank) => at(state.tanks, tank).hitPoints);
  const [order] = livingTanks(state, state.active).flatMap((tank): readonly Intent[] => {
    const { route, attacks = [] } = new Approaches(state, tank).to(prey) ?? {};
    return route ? [{ type: 'move', tank, path: route.path }] : attacks;
  });
  return order ?? playing({ caution: 0.3, noise: 3 })(state, dice, flag);
};

export const botStyles: BotStyles<Types> = {
  byName: {
    dozy: playing({ noise: 60 }),
    stolid: playing({ eagerness: 0.1, noise: 10 }),
    drilled: playing({ eagerness: 1, noise: 0 }),
    headlong,
    wary: playing({ caution: 0.6, eagerness: 0.2, noise: 2 }),
    prowling,
    furious: playing({ eagerness: 0.8, nextAttack: 0.3, noise: 1 }),
    relentless: playing({ eagerness: 1, nextAttack: 0.5, focus: 2, noise: 0 }),
    courier: headlong,
  },
};
