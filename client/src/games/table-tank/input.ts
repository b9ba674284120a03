import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import type { Destination } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import {
  cellDistance,
  DIRECTIONS,
  OFFSETS,
  sameCell,
  step,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { tanksOnBoard } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Tool } from '../../board/stage';
import { latinKey } from '../../ui/controls';
import type { Gesture } from '../common/game-view';
import { CELL, cellAt, centreOf, discOf } from './layout';
import { classifyDestination, type Planner } from './planner';
import { t } from './text';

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
  const centre = centreOf(cellAt(point));
  const lean = ({ facing }: Destination): number =>
    (OFFSETS[facing].x * (point.x - centre.x) + OFFSETS[facing].y * (point.y - centre.y)) / CELL;
  const nearest = maxBy(destinations, lean);
  if (lean(nearest) > 0.22) return nearest;
  const chosen = planner.legalPlan?.tank;
  const current = destinations.findIndex(
    ({ cell, facing }) => sameCell(cell, chosen?.cell ?? null) && facing === chosen?.facing,
  );
  if (current >= 0) return at(destinations, (current + 1) % destinations.length);
  return (
    destinations.find((destination) => classifyDestination(planner.state, destination) === 'target') ??
    nearest
  );
}

export function createTool(planner: Planner): Tool {
  const stepToward = (point: Point): void => {
    const { head } = planner;
    const direction = head && DIRECTIONS.find((candidate) => sameCell(step(head, candidate), cellAt(point)));
    if (direction) planner.step(direction);
  };
  return {
    press(point) {
      const drawsRoute = sameCell(cellAt(point), planner.head) && !planner.plan.value;
      return drawsRoute ? { move: stepToward, release: stepToward, cancel: () => undefined } : null;
    },
    tap(point) {
      const destinations = planner.destinationsAt(cellAt(point));
      const { head, route, plan } = planner;
      const isStepping =
        route.length > 0 && !plan.value && head !== null && cellDistance(head, cellAt(point)) === 1;
      if (destinations.length > 0 && !isStepping)
        planner.choose(destinationForTap(planner, point, destinations));
      else if (!planner.plan.value) stepToward(point);
      else if (sameCell(cellAt(point), planner.trail.value[0] ?? null)) planner.reset();
    },
    hover: (point) => planner.destinationsAt(cellAt(point)).length > 0,
  };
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
  else if (key === 'Enter') planner.confirm();
  else return false;
  return true;
}

/** The hint for a new player: tap a destination that is not in an enemy's line of fire. */
export function gestureFor({ state, destinations, route, plan }: Planner): Gesture | null {
  const destination = destinations.value.findLast((each) => classifyDestination(state, each) !== 'fatal');
  if (!destination || route.length > 0 || plan.value) return null;
  const clearOf = [...destinations.value, ...tanksOnBoard(state)].map(({ cell }) => discOf(cell));
  return { from: centreOf(destination.cell), text: t('gesture'), clearOf };
}
