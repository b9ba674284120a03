import { advance, toDegrees, toRadians } from '@tabletop-tanks/shared';
import { baseRadius, type Pose, type Tank } from '@tabletop-tanks/shared/games/tank-wars';
import { Container, type Sprite } from 'pixi.js';
import { SpriteKit } from '../../stage/sprites';
import type { Stage } from '../../stage/stage';
import { tagArt } from './art/tag';
import { tankArt, wreckArt } from './art/tank';

const PIXELS_PER_INCH = 96;
const SMALL_SCALE = 12;

export interface Kits {
  readonly tanks: SpriteKit;
  readonly tags: SpriteKit;
}

export function createKits(stage: Stage): Kits {
  return { tanks: new SpriteKit(stage, PIXELS_PER_INCH), tags: new SpriteKit(stage, 3) };
}

/** Tanks and wrecks on the table, each tank with a tag that keeps its size and stays upright on screen. */
export class Models {
  readonly layer = new Container({ sortableChildren: true });
  readonly tagLayer = new Container();
  private readonly shown = new Map<
    number,
    { readonly tank: Tank; readonly body: Sprite; readonly tag: Container }
  >();

  constructor(
    private readonly stage: Stage,
    private readonly kits: Kits,
  ) {}

  show(tanks: readonly Tank[], hasTags = true): void {
    for (const old of [...this.layer.removeChildren(), ...this.tagLayer.removeChildren()])
      old.destroy({ children: true });
    this.shown.clear();
    tanks.forEach((tank, index) => {
      const { design, seat, status, rockets, hitPoints, disabled } = tank;
      if (status !== 'alive' && status !== 'wreck') return;
      const { box, paint } = status === 'alive' ? tankArt(design, seat, rockets) : wreckArt(design, seat);
      const body = this.layer.addChild(
        this.kits.tanks.sprite(JSON.stringify([design, seat, status, rockets]), box, paint),
      );
      const tag = this.tagLayer.addChild(new Container());
      body.zIndex = Number(status === 'alive');
      if (status === 'alive' && hasTags) {
        const art = tagArt(tank);
        tag.addChild(
          this.kits.tags.sprite(JSON.stringify([design, seat, hitPoints, disabled]), art.box, art.paint),
        );
      }
      this.shown.set(index, { tank, body, tag });
      this.place(index, tank.pose);
    });
  }

  place(index: number, pose: Pose): void {
    const model = this.shown.get(index);
    if (!model || model.body.destroyed) return;
    const { scale, rotation } = this.stage.projection.value;
    model.body.position.copyFrom(pose);
    model.body.rotation = toRadians(pose.heading);
    model.tag.position.copyFrom(
      advance(pose, 90 - toDegrees(rotation), baseRadius(model.tank.design) + 2 / scale),
    );
    model.tag.rotation = -rotation;
    model.tag.scale.set((scale < SMALL_SCALE ? 0.85 : 1.1) / scale);
  }
}
