import { at, maxBy, type Point } from '@tabletop-tanks/shared';
import {
  cellDistance,
  DIRECTIONS,
  OFFSETS,
  sameCell,
  step,
  tanksOnBoard,
  type Direction,
  type Stop,
} from '@tabletop-tanks/shared/games/table-tank';
import { latinKey } from '../../ui/controls';
import type { Gesture } from '../common/game-view';
import type { Tool } from '../../board/stage';
import { CELL, cellAt, centreOf, discOf } from './layout';
import { prospectOf, type Planner } from './planner';
import { t } from './text';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

/** A tap on an arrow picks that facing. A tap in the middle prefers a facing with a target, and further taps cycle. */
function stopForTap(planner: Planner, point: Point, stops: readonly Stop[]): Stop {
  const centre = centreOf(cellAt(point));
  const lean = ({ facing }: Stop): number =>
    (OFFSETS[facing].x * (point.x - centre.x) + OFFSETS[facing].y * (point.y - centre.y)) / CELL;
  const nearest = maxBy(stops, lean);
  if (lean(nearest) > 0.22) return nearest;
  const chosen = planner.legalPlan?.tank;
  const current = stops.findIndex(
    ({ cell, facing }) => sameCell(cell, chosen?.cell ?? null) && facing === chosen?.facing,
  );
  if (current >= 0) return at(stops, (current + 1) % stops.length);
  return stops.find((stop) => prospectOf(planner.state, stop) === 'target') ?? nearest;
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
      const stops = planner.stopsAt(cellAt(point));
      const { head, route, plan } = planner;
      const isStepping =
        route.length > 0 && !plan.value && head !== null && cellDistance(head, cellAt(point)) === 1;
      if (stops.length > 0 && !isStepping) planner.choose(stopForTap(planner, point, stops));
      else if (!planner.plan.value) stepToward(point);
      else if (sameCell(cellAt(point), planner.trail.value[0] ?? null)) planner.reset();
    },
    hover: (point) => planner.stopsAt(cellAt(point)).length > 0,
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
export function gestureFor({ state, stops, route, plan }: Planner): Gesture | null {
  const stop = stops.value.findLast((each) => prospectOf(state, each) !== 'fatal');
  if (!stop || route.length > 0 || plan.value) return null;
  const clearOf = [...stops.value, ...tanksOnBoard(state)].map(({ cell }) => discOf(cell));
  return { from: centreOf(stop.cell), text: t('gesture'), clearOf };
}
