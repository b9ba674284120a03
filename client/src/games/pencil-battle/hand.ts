import type { Seat, Side } from '@tabletop-tanks/shared/engine/seats';
import type { Pencil } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance, distance, shortestTurn, type Point } from '@tabletop-tanks/shared/geometry/point';
import { lerp } from '../../board/stage';
import { figure, type Figure, type Piece, type World } from '../../board/world';
import { pencilModel } from './art/pencil';
import type { Aim } from './planner';

/** Pencils are painted at leans this far apart, in degrees. */
const LEAN_STEP = 5;
const LEANS = { resting: 55, weakest: 62, strongest: 80, lying: 90 };
/** The pencil covers two thirds of the way to its pose in this time. */
const SETTLE_MS = 45;
/** A pencil is thin and far above the paper, so its shadow is faint. */
const LOOK = { scale: 0.9, shadow: 0.24 };
/** The height that the pencil comes down from, in millimetres. */
const DROP = 14;

/** Where a pencil's tip is, which way it points, and how far it leans back from upright. */
export interface Pose extends Point {
  readonly heading: number;
  readonly lean: number;
}

/** Whose pencil it is, and of what kind. */
export interface Owner {
  readonly seat: Seat;
  readonly pencil: Pencil;
}

function figureOf({ pencil, seat }: Owner, lean: number): Figure {
  const painted = LEAN_STEP * Math.round(lean / LEAN_STEP);
  return figure(`pencil ${pencil} ${seat} ${painted}`, () => pencilModel(pencil, seat, painted));
}

export function aimingPose({ x, y }: Point, { direction, power }: Omit<Aim, 'by'>): Pose {
  return { x, y, heading: direction, lean: lerp(LEANS.weakest, LEANS.strongest, power) };
}

/** Held as for writing, and leaning away from the enemy's end on a page that is not turned. */
export function restingPose({ x, y }: Point, side: Side, isTurned: boolean): Pose {
  return { x, y, heading: isTurned ? 250 : 30 + 120 * side, lean: LEANS.resting };
}

/** Moves the pencil of whoever is to play. */
export class Hand {
  private readonly piece: Piece;
  private owner: Owner = { seat: 0, pencil: 'standard' };
  private lean = LEANS.resting;
  private goal: Pose | null = null;
  private isSettling = false;

  constructor(private readonly world: World) {
    this.piece = world.add({ x: 0, y: 0, body: null, alpha: 0, isScenery: true, ...LOOK });
  }

  /** Brings a pencil smoothly to a pose. */
  hold(owner: Owner, pose: Pose): void {
    const { piece, world } = this;
    const isNew = piece.alpha === 0 || owner.seat !== this.owner.seat;
    this.owner = owner;
    if (isNew) {
      this.set(pose, DROP);
      piece.alpha = 0.01;
    }
    this.goal = pose;
    if (this.isSettling) return;
    this.isSettling = true;
    void world.animator.run((milliseconds) => {
      this.isSettling = this.settle(1 - Math.exp(-milliseconds / SETTLE_MS));
      if (!this.isSettling) world.rearrange();
      return this.isSettling;
    });
  }

  /** Puts the pencil in a pose at once, with its tip this far above the paper. */
  set({ x, y, heading, lean }: Pose, z = 0): void {
    [this.goal, this.lean, this.piece.alpha] = [null, lean, 1];
    Object.assign(this.piece, { x, y, z, heading, body: figureOf(this.owner, lean), isInTheWay: false });
  }

  putAway(): void {
    [this.goal, this.piece.alpha] = [null, 0];
  }

  /** Lets go: the pencil slews round, falls flat, bounces and is picked up. `slew` is 1 or -1. */
  async drop(slew: number): Promise<void> {
    const { world, owner } = this;
    const { x, y, heading } = this.piece;
    const pose = { lean: this.lean };
    const fallen = world.add({ x, y, heading, body: figureOf(owner, pose.lean), ...LOOK });
    this.putAway();
    const rest = advance(fallen, heading, -9);
    const tip = (): void => {
      fallen.body = figureOf(owner, pose.lean);
    };
    await world.animator.play((timeline) =>
      timeline
        .add(pose, { lean: LEANS.lying, duration: 130, ease: 'inQuad', onRender: tip }, 0)
        .add(fallen, { ...rest, heading: heading + slew * 35, duration: 400, ease: 'outCubic' }, 0)
        .call(() => world.sound('clatter', fallen), 130)
        .add(fallen, { z: 4, duration: 70 }, 130)
        .add(fallen, { z: 0, duration: 80, ease: 'inQuad' }, 200)
        .add(fallen, { z: 1.4, duration: 50 }, 280)
        .add(fallen, { z: 0, duration: 50, ease: 'inQuad' }, 330)
        .add(fallen, { z: DROP, alpha: 0, duration: 150, ease: 'inQuad' }, 420),
    );
    world.remove(fallen);
  }

  /** Covers a share of the way to the goal. Returns whether there is further to go. */
  private settle(share: number): boolean {
    const { piece, goal } = this;
    if (!goal) return false;
    const [gap, turn] = [distance(piece, goal), shortestTurn(goal.heading - piece.heading)];
    const isThere =
      share === 1 || gap + piece.z + (Math.abs(turn) + Math.abs(goal.lean - this.lean)) / 5 < 0.5;
    const step = isThere ? 1 : share;
    const pose = {
      x: lerp(piece.x, goal.x, step),
      y: lerp(piece.y, goal.y, step),
      heading: piece.heading + turn * step,
      lean: lerp(this.lean, goal.lean, step),
    };
    const alpha = lerp(piece.alpha, 1, step);
    // The tip lifts on its way from one tank to another.
    this.set(pose, isThere ? 0 : lerp(piece.z, Math.min(DROP, gap / 2), step));
    piece.alpha = alpha;
    this.goal = isThere ? null : goal;
    return !isThere;
  }
}
