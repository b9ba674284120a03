import {
  advance,
  shortestTurn,
  toDegrees,
  toRadians,
  type Point,
} from '@tabletop-tanks/shared/geometry/point';
import { Container, Sprite } from 'pixi.js';
import { hides } from '../art/faces';
import type { Figure } from '../art/figure';
import { RISE, viewAt } from '../art/light';
import { heightOf, modelArt, type Rendering } from '../art/paint-model';
import { puff } from '../art/particles';
import { rotate } from '../stage/projection';
import { fitSprite, type Drawing, type Painted, type Textures } from '../stage/textures';

/** Models are painted at headings this far apart, and their sprites are rotated by the rest. */
const HEADING_STEP = 10;
const LOOP_FRAMES_A_SECOND = 7;
const PLUME_PUFFS = 4;
/** The numbers that decide where a piece's sprites go. */
const DRAWN_FIELDS = [
  'x',
  'y',
  'z',
  'heading',
  'aim',
  'recoil',
  'scale',
  'squash',
  'shadow',
  'depthBias',
] as const;

/** How a piece looks and where it is. Lengths are in world units and angles in degrees. */
export interface PieceProps extends Point {
  /** The model, or the frames of one that moves by itself, such as a flag. Null if the piece is only its `base`. */
  body: Figure | readonly Figure[] | null;
  /** A second model, on the same axis, that turns by itself. Build it at the height where it stands on the body. */
  turret?: Figure | null;
  /** A flat picture under the piece that stays upright on the screen. */
  base?: Drawing | null;
  /** The same, but over all pieces, so that nothing hides it. For hit points and the like. */
  gauge?: Drawing | null;
  /** Like the gauge, and over it. For a crown and the like. */
  badge?: Drawing | null;
  /** Like the badge, and over it, but it rises with the piece. */
  pennant?: Drawing | null;
  /** Height above the ground. The shadow stays below. */
  z?: number;
  heading?: number;
  /** The turret's angle from the body's heading. */
  aim?: number;
  /** How far the turret is pushed back. */
  recoil?: number;
  scale?: number;
  /** Flattens the piece (above 0) or stretches it upwards (below 0). */
  squash?: number;
  alpha?: number;
  /** How far the top sways in the wind, as a share of the height. */
  sway?: number;
  /** The colour of smoke that rises from the piece. */
  plume?: string | null;
  /** Scenery turns see-through while it hides a piece that is not scenery. */
  isScenery?: boolean;
  /** How dark the shadow is, from 1 down to 0 for one that is painted on the ground already. */
  shadow?: number;
  /** Sorts the piece as if it were this much further down the screen, as for a tree above a tank. */
  depthBias?: number;
}

/** What a piece needs to know of the frame being drawn. */
export interface FrameFacts {
  readonly textures: Textures;
  /** The board's rotation on the screen, in radians. */
  readonly rotation: number;
  /** Device pixels per world unit. */
  readonly resolution: number;
  readonly isZooming: boolean;
  readonly seconds: number;
  /** No texture may wait for a later frame. */
  readonly mustPaint: boolean;
  /** During an animation even a new piece waits for its first texture. */
  readonly isMoving: boolean;
}

/** A sprite that keeps its old texture until there is time to paint the one that it should have. */
class LazySprite extends Sprite {
  /** The heading that the texture on show was painted at. */
  heading = 0;
  /** Whether the texture on show is a stand-in. */
  isWaiting = false;
  private painted: Painted | null = null;
  private key = '';
  private resolution = 0;

  show(frame: FrameFacts, drawing: Drawing, scale: number, sharpness: number, heading = 0): void {
    const needed = frame.resolution * Math.max(scale, 0.75) * sharpness;
    const isSharp = this.resolution >= needed && this.resolution < 2.2 * needed;
    const resolution =
      isSharp || (frame.isZooming && this.painted)
        ? this.resolution
        : 1.5 ** Math.ceil(Math.log(needed) / Math.log(1.5));
    const isCurrent = this.key === drawing.key && this.resolution === resolution;
    if (!isCurrent) {
      const isUrgent = frame.mustPaint || (!this.painted && !frame.isMoving);
      const painted = frame.textures[isUrgent ? 'get' : 'request'](drawing, resolution);
      if (painted)
        [this.painted, this.key, this.resolution, this.heading] = [painted, drawing.key, resolution, heading];
    }
    this.renderable = this.painted !== null;
    this.isWaiting = this.key !== drawing.key || this.resolution !== resolution;
    if (this.painted) fitSprite(this, this.painted, scale);
  }

  showModel(
    frame: FrameFacts,
    { key, model, isOutlined }: Figure,
    heading: number,
    rendering: Rendering,
    scale: number,
  ): void {
    const step = rendering === 'shadow' ? 3 * HEADING_STEP : HEADING_STEP;
    const painted = (((Math.round(heading / step) * step) % 360) + 360) % 360;
    const drawing = {
      key: `${key} ${rendering} ${painted}`,
      art: () => modelArt(model(), painted, rendering, isOutlined),
    };
    this.show(frame, drawing, scale, rendering === 'shadow' ? 0.4 : 1.2, painted);
    this.rotation = toRadians(shortestTurn(heading - this.heading));
  }
}

/** A toy on the board. Set or animate its fields, and the next frame shows them. */
export class Piece implements Required<PieceProps> {
  x = 0;
  y = 0;
  z = 0;
  turret: Figure | null = null;
  base: Drawing | null = null;
  gauge: Drawing | null = null;
  badge: Drawing | null = null;
  pennant: Drawing | null = null;
  heading = 0;
  aim = 0;
  recoil = 0;
  scale = 1;
  squash = 0;
  alpha = 1;
  sway = 0;
  plume: string | null = null;
  isScenery = false;
  shadow = 1;
  depthBias = 0;
  /** Set by the world, while this scenery hides another piece. */
  isInTheWay = false;

  readonly standing = new Container();
  readonly ground = new Container();
  readonly above = new Container();
  private readonly sprites = {
    gauge: this.above.addChild(new LazySprite()),
    badge: this.above.addChild(new LazySprite()),
    pennant: this.above.addChild(new LazySprite()),
    base: this.ground.addChild(new LazySprite()),
    shadow: this.ground.addChild(new LazySprite()),
    body: this.standing.addChild(new LazySprite()),
    turret: this.standing.addChild(new LazySprite()),
  };
  private readonly puffs: LazySprite[] = [];
  private drawnWith: readonly unknown[] = [];
  private measured = { key: '', height: 0 };

  constructor(public body: PieceProps['body']) {}

  get movesByItself(): boolean {
    return this.alpha > 0 && (this.sway !== 0 || this.plume !== null || Array.isArray(this.body));
  }

  /** In world units. */
  get height(): number {
    const top = this.turret ?? this.bodyAt(0);
    if (!top) return 0;
    if (top.key !== this.measured.key) this.measured = { key: top.key, height: heightOf(top.model()) };
    return this.measured.height * this.scale;
  }

  /** Whether the piece's picture covers this point of the ground, on a board with this rotation. */
  covers(point: Point, rotation: number): boolean {
    const offset = rotate({ x: point.x - this.x, y: point.y - this.y }, rotation);
    const lifted = { x: offset.x, y: offset.y + this.z * RISE };
    const { minX, minY, maxX, maxY } = this.standing.getLocalBounds();
    if (this.alpha === 0 || lifted.x < minX || lifted.x > maxX || lifted.y < minY || lifted.y > maxY)
      return false;
    const covers = (part: Figure | null, heading: number): boolean => {
      if (!part) return false;
      const angle = toRadians(heading) + rotation;
      const { x, y } = rotate(lifted, -angle);
      return hides(part.model(), viewAt(angle).eye, { x: x / this.scale, y: y / this.scale });
    };
    return covers(this.bodyAt(0), this.heading) || covers(this.turret, this.heading + this.aim);
  }

  /** Brings the sprites up to date with the fields. */
  draw(frame: FrameFacts): void {
    const { standing, ground, above, sprites, scale } = this;
    standing.visible = ground.visible = above.visible = this.alpha > 0 && scale > 0;
    if (!standing.visible) return;
    standing.skew.x = this.sway && this.sway * Math.sin(frame.seconds * 1.7 + this.x * 1.3 + this.y * 0.7);
    standing.alpha = this.alpha * (this.isInTheWay ? 0.5 : 1);
    ground.alpha = above.alpha = this.alpha;
    this.drawPlume(frame);
    const body = this.bodyAt(frame.seconds);
    if (!this.hasChanged(frame, body)) return;
    const { x, y } = rotate(this, frame.rotation);
    const heading = this.heading + toDegrees(frame.rotation);
    standing.position.set(x, y - this.z * RISE);
    standing.scale.set(1 + this.squash / 2, 1 - this.squash);
    standing.zIndex = y + this.depthBias;
    ground.position.set(x, y);
    above.position.set(x, y);
    sprites.pennant.y = -this.z * RISE;
    sprites.body.visible = body !== null;
    if (body) sprites.body.showModel(frame, body, heading, 'parts', scale);
    const caster = this.shadow > 0 ? this.bodyAt(0) : null;
    sprites.shadow.visible = caster !== null;
    if (caster) {
      sprites.shadow.alpha = this.shadow;
      sprites.shadow.showModel(frame, caster, heading, 'shadow', scale);
      sprites.shadow.position.set(this.z * 0.5, this.z * 0.34);
    }
    sprites.turret.visible = this.turret !== null;
    if (this.turret) {
      sprites.turret.showModel(frame, this.turret, heading + this.aim, 'mounted', scale);
      // The rest of the turn must be about the turret's own axis, which is drawn above the piece's.
      const rise = 0.75 * this.height * RISE;
      const pivot = rotate({ x: 0, y: rise }, sprites.turret.rotation);
      sprites.turret.position.copyFrom(
        advance({ x: pivot.x, y: pivot.y - rise }, heading + this.aim, -this.recoil),
      );
    }
    for (const flat of ['base', 'gauge', 'badge', 'pennant'] as const) {
      sprites[flat].visible = this[flat] !== null;
      if (this[flat]) sprites[flat].show(frame, this[flat], scale, 1.2);
    }
    if (Object.values(sprites).some(({ visible, isWaiting }) => visible && isWaiting)) this.drawnWith = [];
  }

  destroy(): void {
    for (const layer of [this.ground, this.standing, this.above]) layer.destroy({ children: true });
  }

  /** A board may have a thousand pieces, of which few change from one frame to the next. */
  private hasChanged({ rotation, resolution, isZooming }: FrameFacts, body: Figure | null): boolean {
    const keys = [body, this.turret, this.base, this.gauge, this.badge, this.pennant].map(
      (picture) => picture?.key,
    );
    const now = [...keys, rotation, resolution, isZooming, ...DRAWN_FIELDS.map((field) => this[field])];
    const hasChanged = now.some((value, index) => value !== this.drawnWith[index]);
    if (hasChanged) this.drawnWith = now;
    return hasChanged;
  }

  private bodyAt(seconds: number): Figure | null {
    if (!this.body || 'key' in this.body) return this.body;
    return this.body[Math.floor(seconds * LOOP_FRAMES_A_SECOND) % this.body.length] as Figure;
  }

  private drawPlume(frame: FrameFacts): void {
    while (this.plume && this.puffs.length < PLUME_PUFFS)
      this.puffs.push(this.standing.addChild(new LazySprite()));
    for (const [index, sprite] of this.puffs.entries()) {
      sprite.visible = this.plume !== null;
      if (!this.plume) continue;
      const age = (frame.seconds / 3.2 + index / PLUME_PUFFS + Math.abs(this.x) * 0.37) % 1;
      const size = this.height;
      sprite.show(frame, puff(this.plume, index), size * 0.45, 0.6);
      sprite.scale.set(sprite.scale.x * (0.35 + age), sprite.scale.y * (0.35 + age));
      sprite.position.set(
        size * (0.7 * age ** 2 + 0.08 * Math.sin(age * 9 + index)),
        -size * (RISE + 1.5 * age),
      );
      sprite.alpha = 0.75 * Math.min(age * 6, 1 - age);
    }
  }
}
