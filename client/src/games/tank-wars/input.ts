import { batch } from '@preact/signals';
import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Pose } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { advance, bearing, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Drag, Stage, Tool } from '../../board/stage';
import type { PieceSet } from '../../board/world';
import { latinKey } from '../../ui/controls';
import type { Gesture } from '../common/game-view';
import type { Formation } from '../common/scene';
import type { Aids } from './aids';
import { footprintOf } from './footprint';
import type { Orders } from './orders';
import { tappedTank, TOUCH_PIXELS } from './tapped-tank';

const HANDLE_PIXELS = 22;

/** The rotation handle in front of the move's preview tank. `pixel` is the size of a CSS pixel in inches. */
export function handleOf(orders: Orders, pixel: number): Point | null {
  const { route } = orders.plan.value;
  const tank = orders.selected.value;
  return route && tank !== null
    ? advance(
        route.end,
        route.end.heading,
        footprintOf(at(orders.state.tanks, tank), 1 / pixel).radius + HANDLE_PIXELS * pixel,
      )
    : null;
}

export function createTool(
  orders: Orders,
  aids: Aids,
  formation: Formation<Pose>,
  stage: Stage,
  pieces: PieceSet<number>,
): Tool {
  const pixel = (): number => 1 / stage.projection.value.scale;
  const grasp = (): number => Math.max(2, TOUCH_PIXELS * pixel());

  const following = (to: (point: Point) => void, cancel: () => void): Drag => {
    const move = (point: Point): void =>
      batch(() => {
        aids.waitForRest();
        to(point);
      });
    return { move, release: move, cancel };
  };

  const tankAt = (point: Point): number | null =>
    tappedTank(orders.state, orders.reach.value, pieces, point, pixel());
  /** True if the press selected a tank. The tap that follows is then ignored, or it would act on the new selection. */
  let hasPicked = false;

  const isOwnTankAt = (point: Point, seat: Seat): boolean => {
    const tank = tankAt(point);
    return tank !== null && livingTanks(orders.state, seat).includes(tank);
  };

  return orders.lineUp.beginningOn(isOwnTankAt, {
    press(point) {
      hasPicked = false;
      if (!orders.isActive.value) return formation.press(point, grasp());
      const before = orders.plan.value;
      const restore = (): void => orders.change({ route: before.route });
      const [handle, tank] = [handleOf(orders, pixel()), tankAt(point)];
      const isReady = tank !== null && orders.yetToAct.value.includes(tank);
      // A press on another ready tank selects it, even if the preview tank or its handle is also under the finger.
      const ghost = isReady && tank !== orders.selected.value ? undefined : before.route?.end;
      if (ghost && handle && distance(handle, point) <= TOUCH_PIXELS * pixel())
        return following((to) => orders.face(bearing(ghost, to)), restore);
      if (ghost && distance(ghost, point) <= grasp())
        return following((to) => orders.driveToward(to), restore);
      if (!isReady) return null;
      hasPicked = true;
      orders.select(tank);
      return orders.canMove
        ? following(
            (to) => orders.driveToward(to),
            () => orders.cancel(),
          )
        : null;
    },
    tap(point) {
      if (hasPicked) return;
      const tank = tankAt(point);
      if (formation.seat.value !== null && tank === null) {
        orders.pointed.value = null;
        formation.tap(point, grasp());
      } else if (tank === null && orders.canMove) orders.driveToward(point);
      else if (tank === null) orders.cancel();
      else if (orders.isActive.value && orders.isEnemy(tank)) orders.aimAt(tank);
      else orders.select(tank);
    },
    hover(point) {
      orders.pointed.value = tankAt(point);
      return orders.pointed.value !== null || formation.pieceAt(point, grasp()) !== null;
    },
  });
}

export function handleKey(orders: Orders, event: KeyboardEvent): boolean {
  const actions: Readonly<Record<string, () => void>> = {
    enter: () => orders.confirm(),
    escape: () => orders.cancel(),
    n: () => orders.selectNext(),
    arrowleft: () => orders.turnBy(-1),
    arrowright: () => orders.turnBy(1),
  };
  const action = orders.isActive.value ? actions[latinKey(event)] : undefined;
  action?.();
  return action !== undefined;
}

/** The hint for a new player: tap the ground ahead of the selected tank. */
export function gestureFor(orders: Orders): Gesture | null {
  const [index, { points }] = [orders.selected.value, orders.reach.value];
  const { route, target } = orders.plan.value;
  if (index === null || points.length === 0 || route || target !== undefined) return null;
  const { tanks } = orders.state;
  const { pose, design } = at(tanks, index);
  const ahead = advance(pose, pose.heading, 0.8 * design.move);
  return { from: minBy(points, (point) => distance(point, ahead)) };
}
