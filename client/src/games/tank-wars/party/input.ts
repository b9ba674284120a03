import { minBy } from '@tabletop-tanks/shared/basics/lists';
import { RING } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Stage, Tool } from '../../../board/stage';
import type { PieceSet } from '../../../board/world';
import { latinKey } from '../../../ui/controls';
import type { Gesture } from '../../common/game-view';
import { tappedTank, TOUCH_PIXELS } from '../tapped-tank';
import type { OrderPlanner } from './planner';

export function createTool(planner: OrderPlanner, stage: Stage, pieces: PieceSet<number>): Tool {
  const pixel = (): number => 1 / stage.projection.value.scale;
  const tankAt = (point: Point): number | null =>
    tappedTank(planner.state, planner.reach.value, pieces, point, pixel());
  return {
    press(point) {
      if (planner.seat === null) return null;
      const [before, end] = [planner.plan.value, planner.route.value?.end];
      if (tankAt(point) !== planner.seat && !(end && distance(end, point) <= TOUCH_PIXELS * pixel()))
        return null;
      return {
        move: (to) => planner.driveToward(to),
        release(to) {
          planner.driveToward(to);
          planner.sendIfComplete();
        },
        cancel: () => planner.change({ path: before.path }),
      };
    },
    tap(point) {
      if (planner.seat === null) return;
      const tank = tankAt(point);
      if (tank === planner.seat) planner.change({ path: undefined });
      else if (tank !== null && planner.isEnemy(tank)) planner.change({ target: tank });
      else planner.driveToward(point);
      planner.sendIfComplete();
    },
    hover: (point) => planner.seat !== null && tankAt(point) !== null,
  };
}

export function handleKey(planner: OrderPlanner, event: KeyboardEvent): boolean {
  const actions: Readonly<Record<string, () => void>> = {
    enter: () => planner.send(),
    escape: () => planner.cancel(),
  };
  const action = planner.seat === null ? undefined : actions[latinKey(event)];
  action?.();
  return action !== undefined;
}

/** The hint for a new player: tap the ground on the way to the ring. */
export function gestureFor(planner: OrderPlanner): Gesture | null {
  const { points } = planner.reach.value;
  if (points.length === 0 || planner.route.value || planner.isIn) return null;
  return { from: minBy(points, (point) => distance(point, RING.centre)) };
}
