import { advance, at, bearing, distance, minBy, type Point } from '@tabletop-tanks/shared';
import { baseRadius, livingTanks, type Pose } from '@tabletop-tanks/shared/games/tank-wars';
import type { Formation } from '../../kit/scene';
import type { Drag, Stage, Tool } from '../../kit/stage';
import type { Models } from './models';
import type { Orders } from './orders';

const TOUCH_PIXELS = 16;
const HANDLE_PIXELS = 30;

/** The knob ahead of the ghost that turns it. `pixel` is a CSS pixel in inches. */
export function handleOf(orders: Orders, pixel: number): Point | null {
  const { route } = orders.plan.value;
  const tank = orders.selected.value;
  return route && tank !== null
    ? advance(
        route.end,
        route.end.heading,
        baseRadius(at(orders.state.tanks, tank).design) + HANDLE_PIXELS * pixel,
      )
    : null;
}

function following(move: (point: Point) => void, cancel: () => void): Drag {
  return { move, release: move, cancel };
}

export function createTool(orders: Orders, formation: Formation<Pose>, stage: Stage, models: Models): Tool {
  const pixel = (): number => 1 / stage.projection.value.scale;
  const grasp = (): number => Math.max(2, TOUCH_PIXELS * pixel());

  const isOnBase = (tank: number, point: Point): boolean => {
    const { pose, design } = at(orders.state.tanks, tank);
    return distance(pose, point) <= baseRadius(design);
  };

  const tankAt = (point: Point): number | null => {
    const gap = (tank: number): number => {
      const { pose, design } = at(orders.state.tanks, tank);
      return distance(pose, point) - Math.max(baseRadius(design), TOUCH_PIXELS * pixel());
    };
    const near = livingTanks(orders.state).filter((tank) => gap(tank) <= 0);
    return (
      near.find((tank) => isOnBase(tank, point)) ??
      models.tagAt(point) ??
      (near.length > 0 ? minBy(near, gap) : null)
    );
  };

  return {
    press(point) {
      if (!orders.isActive.value) return formation.press(point, grasp());
      const before = orders.plan.value;
      const restore = (): void => orders.change({ route: before.route });
      const handle = handleOf(orders, pixel());
      // A press on another tank takes that tank, even where the ghost or its knob is within reach.
      const isOnAnother = orders.yetToAct.value.some(
        (tank) => tank !== orders.selected.value && isOnBase(tank, point),
      );
      const ghost = isOnAnother ? undefined : before.route?.end;
      if (ghost && handle && distance(handle, point) <= TOUCH_PIXELS * pixel())
        return following((to) => orders.face(bearing(ghost, to)), restore);
      if (ghost && distance(ghost, point) <= grasp())
        return following((to) => orders.driveToward(to), restore);
      const tank = tankAt(point);
      if (tank === null || !orders.yetToAct.value.includes(tank)) return null;
      orders.select(tank);
      return orders.canMove
        ? following(
            (to) => orders.driveToward(to),
            () => orders.cancel(),
          )
        : null;
    },
    tap(point) {
      const tank = tankAt(point);
      if (formation.seat.value !== null && tank === null) formation.tap(point, grasp());
      else if (tank === null) orders.driveToward(point);
      else if (orders.isActive.value && orders.isEnemy(tank)) orders.change({ target: tank });
      else orders.select(tank);
    },
    hover(point) {
      orders.pointed.value = tankAt(point);
      return orders.pointed.value !== null || formation.pieceAt(point, grasp()) !== null;
    },
  };
}

export function handleKey(orders: Orders, { key }: KeyboardEvent): boolean {
  const actions: Readonly<Record<string, () => void>> = {
    Enter: () => orders.confirm(),
    Escape: () => orders.cancel(),
    ArrowLeft: () => orders.turnBy(-1),
    ArrowRight: () => orders.turnBy(1),
  };
  const action = orders.isActive.value ? actions[key] : undefined;
  action?.();
  return action !== undefined;
}
