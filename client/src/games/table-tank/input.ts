import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import type { Destination } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import {
  DIRECTIONS,
  OFFSETS,
  sameCell,
  step,
  type Cell,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Tool } from '../../board/stage';
import { latinKey } from '../../ui/controls';
import type { Gesture } from '../common/game-view';
import { CELL, cellAt, centreOf } from './layout';
import type { NextGoal } from './next-goal';
import { classifyDestination, type Planner } from './planner';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

/** A tap on an arrow picks that facing. A tap in the middle prefers a facing with a target, and further taps cycle. */
function destinationForTap(
  planner: Planner,
  point: Point,
  destinations: readonly Destination[],
): Destination {
  const centre = centreOf(at(destinations, 0).cell);
  const lean = ({ facing }: Destination): number =>
    (OFFSETS[facing].x * (point.x - centre.x) + OFFSETS[facing].y * (point.y - centre.y)) / CELL;
  const nearest = maxBy(destinations, lean);
  if (lean(nearest) > 0.22) return nearest;
  const chosen = planner.legalPlan?.tank;
  const current = destinations.findIndex(
    ({ cell, facing }) => sameCell(cell, chosen?.cell ?? null) && facing === chosen?.facing,
  );
  if (current >= 0) return at(destinations, (current + 1) % destinations.length);
  return planner.preferred(destinations) ?? nearest;
}

/** Finds the cell of the model that covers a point. Models stand up, so they reach into the cell above their own. */
interface Models {
  tankAt(point: Point): Cell | null;
  buildingAt(point: Point): Cell | null;
}

export function createTool(planner: Planner, models: Models): Tool {
  const wayTo = (cell: Cell): Direction | undefined => {
    const { head } = planner;
    return DIRECTIONS.find((way) => head && sameCell(step(head, way), cell));
  };
  const stepTo = (cell: Cell): void => {
    const direction = wayTo(cell);
    if (direction) planner.step(direction);
  };
  /** A wall never takes a tap from a stop behind it. A tank does, but covers only the stop's edge. */
  const pick = (point: Point): Cell => {
    const ground = cellAt(point);
    const isStop = planner.destinationsAt(ground).length > 0;
    return models.tankAt(point) ?? (isStop ? null : models.buildingAt(point)) ?? ground;
  };
  return {
    press(point) {
      const drawsRoute = sameCell(pick(point), planner.head) && !planner.plan.value;
      const follow = (to: Point): void => stepTo(cellAt(to));
      return drawsRoute ? { move: follow, release: follow, cancel: () => undefined } : null;
    },
    tap(point) {
      const cell = pick(point);
      const { route, plan, trail } = planner;
      const [destinations, way] = [planner.destinationsAt(cell), wayTo(cell)];
      const isStepping = route.length > 0 && !plan.value && way !== undefined;
      planner.inspect(null);
      // No two stops are side by side, so the cells round the chosen one are free to mean a way to guard.
      if (way && planner.canFace) planner.guard(way);
      else if (destinations.length > 0 && !isStepping)
        planner.choose(destinationForTap(planner, point, destinations));
      else if (way && planner.canStep(way)) planner.step(way);
      else if (plan.value && sameCell(cell, trail.value[0] ?? null)) planner.reset();
      else if (!planner.attack(cell)) planner.inspect(cell);
    },
    hover: (point) => planner.destinationsAt(pick(point)).length > 0 || models.tankAt(point) !== null,
  };
}

/** Adds lining up to the turn's tool. During an animation only the player's own tank begins it, so that any other tap still skips. */
export function withGoals(tool: Tool, next: NextGoal, models: Models, isAnimating: () => boolean): Tool {
  const { lineUp } = next;
  const pick = (point: Point): Cell => models.tankAt(point) ?? cellAt(point);
  return lineUp.beginningOn((point) => sameCell(pick(point), next.start), {
    ...tool,
    tap(point) {
      if (!isAnimating() && next.isOnBoard(pick(point))) lineUp.begin();
      next.choose(pick(point));
      tool.tap(point);
    },
  });
}

export function handleGoalKey(next: NextGoal, { key }: KeyboardEvent): boolean {
  const direction = ARROWS[key];
  if (direction) next.shift(direction);
  return direction !== undefined;
}

export function handleKey(planner: Planner, event: KeyboardEvent): boolean {
  const { key } = event;
  const direction = ARROWS[key];
  if (!planner.isActive.value) return false;
  if (direction && planner.plan.value) planner.guard(direction);
  else if (direction) planner.step(direction);
  else if (key === 'Backspace') planner.undo();
  else if (key === 'Escape') planner.reset();
  else if (latinKey(event) === 'f') planner.toggleFire();
  else if (latinKey(event) === 'p') planner.peeks.peek();
  else if (key === 'Enter') planner.confirm();
  else return false;
  return true;
}

/** The hint for a new player: tap a destination that is not in an enemy's line of fire. */
export function gestureFor({ state, destinations, route, plan }: Planner): Gesture | null {
  const destination = destinations.value.findLast((each) => classifyDestination(state, each) !== 'fatal');
  if (!destination || route.length > 0 || plan.value) return null;
  return { from: centreOf(destination.cell) };
}
