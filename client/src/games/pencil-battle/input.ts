import { minBy } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { targetsOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import { livingTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { advance, bearing, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import type { Drag, Stage, Tool } from '../../board/stage';
import { latinKey } from '../../ui/controls';
import type { Gesture } from '../common/game-view';
import type { Formation } from '../common/scene';
import { FULL_PULL, gripSpot, TOUCH_RADIUS } from './grip';
import type { FlickPlanner } from './planner';

const CANCEL_PULL = 16;
const SHUFFLE_PULL = 28;
const WEAKEST_SHOT = 0.05;

/** The point on the page of the selected tank's drag handle, if it needs one (see `gripSpot`). */
export function gripOf(planner: FlickPlanner, { camera, projection }: Stage): Point | null {
  const { action, tank: chosen } = planner;
  // Reading the projection makes the grip follow a pan or a zoom.
  if (!action || chosen === null || projection.value.scale === 0) return null;
  const inWindow = (tank: number): Point => camera.toWindow(planner.positionOf(tank));
  const others = planner.tanks.value.filter((tank) => tank !== chosen).map(inWindow);
  const grip = gripSpot(inWindow(chosen), others, { width: innerWidth, height: innerHeight });
  return grip && camera.toWorld(grip);
}

export function createTool(planner: FlickPlanner, formation: Formation<Point>, stage: Stage): Tool {
  const reach = (): number => Math.max(TANK_WIDTH * 0.75, TOUCH_RADIUS / stage.projection.value.scale);

  /** The tank that a press at this point grabs, and the point that the pull is measured from. */
  const holdAt = (point: Point): { tank: number; anchor: Point } | null => {
    const grip = gripOf(planner, stage);
    const holds = planner.tanks.value.map((tank) => ({ tank, anchor: planner.positionOf(tank) }));
    const near = holds.filter(({ anchor }) => distance(anchor, point) <= reach());
    if (near.length > 0) return minBy(near, ({ anchor }) => distance(anchor, point));
    return grip && planner.tank !== null && distance(grip, point) <= reach()
      ? { tank: planner.tank, anchor: grip }
      : null;
  };

  const pullFrom = (tank: number, anchor: Point, start: Point): Drag => {
    // A pull that lines up a flick never sends it, even if the turn comes before it is let go.
    const by = planner.lineUp.mayBeEarly ? 'keys' : 'pull';
    const move = (point: Point): void => {
      if (planner.tank !== tank) return;
      const { scale } = stage.projection.value;
      const pull = distance(point, anchor) * scale;
      // A finger lands off centre, so require some movement before counting it as a pull.
      const isAtRest = pull < CANCEL_PULL || distance(point, start) * scale < CANCEL_PULL / 2;
      const power = clamp(
        (pull - SHUFFLE_PULL) / (FULL_PULL - SHUFFLE_PULL),
        planner.action === 'move' ? 0 : WEAKEST_SHOT,
        1,
      );
      planner.setAim(isAtRest ? undefined : { direction: bearing(point, anchor), power, by });
    };
    const release = (point: Point): void => {
      move(point);
      if (by === 'pull') planner.flick();
    };
    return { move, release, cancel: () => planner.setAim(undefined) };
  };

  const isOwnTankAt = (point: Point, seat: Seat): boolean =>
    livingTanks(planner.state, seat).some((tank) => distance(planner.positionOf(tank), point) <= reach());

  return planner.lineUp.beginningOn(isOwnTankAt, {
    press(point) {
      const hold = holdAt(point);
      if (hold && !planner.action) planner.tryToAim();
      if (!hold || !planner.action) return formation.press(point, reach());
      planner.select(hold.tank);
      return pullFrom(hold.tank, hold.anchor, point);
    },
    tap(point) {
      const hold = holdAt(point);
      if (hold) planner.select(hold.tank);
      else formation.tap(point, reach());
    },
    hover: (point) => holdAt(point) !== null || formation.pieceAt(point, reach()) !== null,
  });
}

export function handleKey(planner: FlickPlanner, event: KeyboardEvent): boolean {
  const [turn, push] = event.shiftKey ? [0.5, 0.01] : [3, 0.05];
  const actions: Readonly<Record<string, () => void>> = {
    m: () => planner.declare('move'),
    s: () => planner.declare('shoot'),
    n: () => planner.selectNext(),
    f: () => planner.flick(),
    enter: () => planner.flick(),
    escape: () => planner.setAim(undefined),
    arrowleft: () => planner.nudge(-turn, 0),
    arrowright: () => planner.nudge(turn, 0),
    arrowup: () => planner.nudge(0, push),
    arrowdown: () => planner.nudge(0, -push),
  };
  const action = planner.tank === null ? undefined : actions[latinKey(event)];
  action?.();
  return action !== undefined;
}

/** The hint for a new player who has chosen Move or Shoot: pull back, away from the nearest enemy. */
export function gestureFor(planner: FlickPlanner, stage: Stage): Gesture | null {
  const { state, tank, action, aim } = planner;
  if (tank === null || !action || aim || planner.order) return null;
  const own = planner.positionOf(tank);
  const enemy = minBy(targetsOf(state, state.active), ({ body }) => distance(body.centre, own)).body.centre;
  // The finger lands at the back of the tank, so that it does not hide it.
  const from =
    gripOf(planner, stage) ??
    advance(own, bearing(enemy, own), (0.9 * TOUCH_RADIUS) / stage.projection.value.scale);
  return {
    from,
    to: advance(from, bearing(enemy, own), FULL_PULL / 2 / stage.projection.value.scale),
  };
}
