import type { Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { easeOut, lerp } from '../../board/stage';
import type { Effects, Piece } from '../../board/world';
import { cratePiece, HOVER_HEIGHT, parachutePiece } from './art/crate';
import { GOLD } from './art/materials';
import { CELL } from './layout';
import type { Toys } from './toys';

const MILLISECONDS = { float: 450, drop: 300 };
const SKY = 2 * CELL;

export class CrateAnimations {
  constructor(
    private readonly toys: Toys,
    private readonly effects: Effects,
  ) {}

  /** Floats a parachute down until it hangs over the cell. */
  async announce(cell: Cell): Promise<void> {
    const { world } = this.toys;
    const parachute = world.add(parachutePiece(cell));
    await world.animator.tween(MILLISECONDS.float, (progress) => {
      [parachute.z, parachute.alpha] = [lerp(SKY, HOVER_HEIGHT, easeOut(progress)), progress];
    });
    world.remove(parachute);
  }

  /** Returns the piece that fell. The caller removes it once the state has the crate. */
  async drop(cell: Cell, before: State): Promise<Piece> {
    const { world } = this.toys;
    const crate = world.add({ ...cratePiece(cell, before), shadow: 0.4 });
    const height = before.nextCrate ? HOVER_HEIGHT : SKY;
    if (before.nextCrate) this.toys.parachute().alpha = 0;
    await world.animator.tween(MILLISECONDS.drop, (progress) => {
      crate.z = height * (1 - progress ** 2);
    });
    this.effects.ring(crate, CELL, GOLD);
    return crate;
  }

  take(cell: Cell): Promise<void> {
    const crate = this.toys.crate(cell);
    Object.assign(crate, { depthBias: CELL, shadow: 0 });
    this.effects.ring(crate, CELL, GOLD);
    return this.toys.world.animator.play((timeline) =>
      timeline
        .add(crate, { z: 2.2 * CELL, scale: 1.3, duration: 420, ease: 'outQuad' })
        .add(crate, { alpha: 0, duration: 200, delay: 120 }),
    );
  }
}
