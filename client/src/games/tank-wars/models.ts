import { advance, at, minBy, toDegrees, toRadians, type Point } from '@tabletop-tanks/shared';
import {
  baseRadius,
  namesakeNumber,
  TABLE,
  type Pose,
  type Tank,
} from '@tabletop-tanks/shared/games/tank-wars';
import { sum } from 'es-toolkit';
import { Container, Rectangle, type Sprite } from 'pixi.js';
import { SpriteKit, WHOLLY, type Stage } from '../../kit/stage';
import { tagArt } from './art/tag';
import { tankArt, wreckArt } from './art/tank';

const PIXELS_PER_INCH = 96;
const SMALL_SCALE = 12;
const TABLE_WITH_RIM = new Rectangle(-1, -1, TABLE.width + 2, TABLE.height + 2);

export interface Kits {
  readonly tanks: SpriteKit;
  readonly tags: SpriteKit;
}

export function createKits(stage: Stage): Kits {
  return { tanks: new SpriteKit(stage, PIXELS_PER_INCH), tags: new SpriteKit(stage, 3) };
}

function around({ x, y }: Point, width: number, height: number): Rectangle {
  return new Rectangle(x - width / 2, y - height / 2, width, height);
}

function overlap(a: Rectangle, b: Rectangle): number {
  const { width, height } = a.clone().fit(b);
  return width * height;
}

interface Model {
  readonly body: Sprite;
  readonly tag?: { readonly holder: Container; readonly offset: Point; readonly area: Rectangle };
}

/** Tanks and wrecks on the table, each tank with a tag that keeps its size and stays upright on screen. */
export class Models {
  readonly layer = new Container({ sortableChildren: true });
  readonly tagLayer = new Container();
  private readonly shown = new Map<number, Model>();

  constructor(
    private readonly stage: Stage,
    private readonly kits: Kits,
  ) {}

  show(tanks: readonly Tank[], hasTags = true): void {
    for (const old of [...this.layer.removeChildren(), ...this.tagLayer.removeChildren()])
      old.destroy(WHOLLY);
    this.shown.clear();
    const taken = tanks
      .filter(({ status }) => status === 'alive')
      .map(({ pose, design }) => around(pose, 2 * baseRadius(design), 2 * baseRadius(design)));
    tanks.forEach(({ design, seat, status, rockets, pose }, index) => {
      if (status !== 'alive' && status !== 'wreck') return;
      const { box, paint } = status === 'alive' ? tankArt(design, seat, rockets) : wreckArt(design, seat);
      const body = this.layer.addChild(
        this.kits.tanks.sprite(JSON.stringify([design, seat, status, rockets]), box, paint),
      );
      const tag = status === 'alive' && hasTags ? this.addTag(tanks, index, taken) : undefined;
      body.zIndex = Number(status === 'alive');
      if (tag) taken.push(tag.area);
      this.shown.set(index, { body, tag });
      this.place(index, pose);
    });
  }

  place(index: number, pose: Pose): void {
    const { body, tag } = this.shown.get(index) ?? {};
    if (!body || body.destroyed) return;
    body.position.copyFrom(pose);
    body.rotation = toRadians(pose.heading);
    tag?.holder.position.set(pose.x + tag.offset.x, pose.y + tag.offset.y);
  }

  tagAt({ x, y }: Point): number | undefined {
    return [...this.shown].findLast(([, { tag }]) => tag?.area.contains(x, y))?.[0];
  }

  /** Below the tank on screen, or on whichever side hides least. */
  private addTag(tanks: readonly Tank[], index: number, taken: readonly Rectangle[]): Model['tag'] {
    const tank = at(tanks, index);
    const { design, seat, hitPoints, disabled, pose } = tank;
    const { scale, rotation } = this.stage.projection.value;
    const number = namesakeNumber({ tanks }, index);
    const { box, paint } = tagArt(tank, number);
    const size = (scale < SMALL_SCALE ? 0.8 : 1.1) / scale;
    const holder = this.tagLayer.addChild(new Container({ rotation: -rotation, scale: size }));
    holder.addChild(
      this.kits.tags.sprite(JSON.stringify([design, seat, hitPoints, disabled, number]), box, paint),
    ).y = -box.height / 2;

    const [wide, tall] = [box.width * size, box.height * size];
    const sides = [90, 270, 0, 180].map((side) => {
      const offset = advance(
        { x: 0, y: 0 },
        side - toDegrees(rotation),
        baseRadius(design) + 2 / scale + (side % 180 === 0 ? wide : tall) / 2,
      );
      const centre = { x: pose.x + offset.x, y: pose.y + offset.y };
      return {
        holder,
        offset,
        area: rotation === 0 ? around(centre, wide, tall) : around(centre, tall, wide),
      };
    });
    const hidden = (area: Rectangle): number =>
      sum(taken.map((other) => overlap(area, other))) + 2 * (wide * tall - overlap(area, TABLE_WITH_RIM));
    return minBy(sides, ({ area }) => Math.round(hidden(area) * 10));
  }
}
