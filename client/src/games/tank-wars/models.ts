import { baseRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Pose, Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { toRadians } from '@tabletop-tanks/shared/geometry/point';
import { Container, Graphics } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import { DESTROY_ALL, type SpriteKit } from '../../board/stage';
import { lengthOfModel, tankArt, wreckArt } from './art/tank';
import { lengthDrawn } from './footprint';
import { circle } from './marks';

export class Models {
  readonly layer = new Container({ sortableChildren: true });
  private readonly shown = new Map<number, Container>();

  constructor(private readonly kit: SpriteKit) {}

  /** `scale` is in CSS pixels per inch. */
  show(tanks: readonly Tank[], scale: number): void {
    for (const old of this.layer.removeChildren()) old.destroy(DESTROY_ALL);
    this.shown.clear();
    tanks.forEach(({ design, seat, status, rockets, pose }, index) => {
      if (status !== 'alive' && status !== 'wreck') return;
      const { box, paint } = status === 'alive' ? tankArt(design, seat, rockets) : wreckArt(design, seat);
      const holder = this.layer.addChild(new Container({ zIndex: Number(status === 'alive') }));
      const enlargement = lengthDrawn(design, scale) / lengthOfModel(design);
      holder
        .addChild(new Container({ scale: status === 'alive' ? enlargement : 1 }))
        .addChild(this.kit.sprite(JSON.stringify([design, seat, status, rockets]), box, paint));
      if (status === 'alive') {
        const base = circle(new Graphics(), { x: 0, y: 0 }, baseRadius(design));
        // An enlarged sprite would hide the tank's true base, so draw the base's outline on top of it.
        if (enlargement > 1) holder.addChild(base.stroke({ color: '#fff', width: 1 / scale, alpha: 0.9 }));
        else
          holder.addChildAt(
            base
              .fill({ color: '#000', alpha: 0.25 })
              .stroke({ color: seatStyleOf(seat).light, width: 1.5 / scale }),
            0,
          );
      }
      this.shown.set(index, holder);
      this.place(index, pose);
    });
  }

  place(index: number, pose: Pose): void {
    const holder = this.shown.get(index);
    if (!holder || holder.destroyed) return;
    holder.position.copyFrom(pose);
    holder.rotation = toRadians(pose.heading);
  }

  hide(index: number): void {
    const holder = this.shown.get(index);
    if (holder && !holder.destroyed) holder.visible = false;
  }
}
