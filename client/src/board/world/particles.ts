import { at } from '@tabletop-tanks/shared/basics/lists';
import { dropWhile } from 'es-toolkit';
import { Container, Sprite } from 'pixi.js';
import { RISE } from '../art/light';
import type { Vector } from '../art/model';
import type { Animator } from '../stage/animator';
import { rotate } from '../stage/projection';
import type { Stage } from '../stage/stage';
import { fitSprite, type Drawing, type Painted } from '../stage/textures';
import { easeOut, lerp } from '../stage/tween';

const MOST_PARTICLES = 320;
/** The pixels in one unit of a particle's picture. */
const RESOLUTION = 56;
/** The share of its speed that a particle keeps when it hits the ground. */
const BOUNCE = 0.45;

/** Something short-lived in the air. Lengths are in world units, and speeds in units a second. */
export interface Particle {
  /** One picture, or frames that are shown in turn. */
  readonly frames: readonly Drawing[];
  /** How many times the frames run through. */
  readonly loops?: number;
  readonly from: Vector;
  readonly velocity?: Vector;
  /** With gravity, the particle bounces on the ground. */
  readonly gravity?: number;
  /** How quickly the air slows it: it loses two thirds of its speed in 1/drag seconds. */
  readonly drag?: number;
  readonly milliseconds: number;
  readonly delay?: number;
  /** The size of one unit of the picture, at the start and the end. */
  readonly size: readonly [from: number, to: number];
  readonly alpha?: number;
  /** The share of its life after which it fades. */
  readonly fadeFrom?: number;
  /** Adds light to what is behind it. */
  readonly isLight?: boolean;
  /** Points along its path on the screen. */
  readonly isStreak?: boolean;
  /** Lies on the ground, under the pieces. */
  readonly isFlat?: boolean;
}

interface Live {
  readonly particle: Particle;
  readonly sprite: Sprite;
  readonly place: { x: number; y: number; z: number };
  readonly speed: { x: number; y: number; z: number };
  age: number;
  frame: number;
  painted?: Painted;
}

/** Moves and draws particles, on sprites that are used again. */
export class Particles {
  /** Particles come and go all the time. In a render group of their own, that does not make Pixi sort the whole board. */
  readonly air = new Container({ isRenderGroup: true });
  readonly ground = new Container({ isRenderGroup: true });
  private readonly spare: Sprite[] = [];
  private live: Live[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly animator: Animator,
  ) {
    stage.onClear(() => {
      this.live = [];
      for (const sprite of this.spare) sprite.destroy();
    });
  }

  /** Adds particles made by `make`. A slow device gets only a share of `count`. */
  scatter(count: number, make: (index: number) => Particle): void {
    const shown = Math.ceil(count * this.stage.detail.share);
    for (let index = 0; index < shown; index++) this.add(make(index));
  }

  add(particle: Particle): void {
    if (this.animator.isSkipping || this.air.destroyed || this.live.length >= MOST_PARTICLES) return;
    const sprite = (particle.isFlat ? this.ground : this.air).addChild(this.spare.pop() ?? new Sprite());
    sprite.blendMode = particle.isLight ? 'add' : 'normal';
    sprite.rotation = 0;
    sprite.visible = false;
    const live = {
      particle,
      sprite,
      place: { ...particle.from, z: particle.from.z },
      speed: { x: 0, y: 0, z: 0, ...particle.velocity },
      age: -(particle.delay ?? 0),
      frame: -1,
    };
    this.move(live, 0);
    if (this.live.push(live) === 1) void this.animator.run((milliseconds) => this.advance(milliseconds));
  }

  /** Paints pictures ahead of time, a few a frame, so that they are there when a blast needs them all. */
  prepare(pictures: readonly Drawing[]): void {
    let waiting = pictures;
    void this.animator.run(() => {
      if (this.animator.isSkipping || this.air.destroyed) return false;
      waiting = dropWhile(waiting, (drawing) => this.stage.textures.request(drawing, RESOLUTION) !== null);
      return waiting.length > 0;
    });
  }

  private advance(milliseconds: number): boolean {
    this.live = this.live.filter((live) => {
      live.age += milliseconds;
      const goesOn = live.age < live.particle.milliseconds;
      if (goesOn) this.move(live, Math.min(milliseconds, live.age) / 1000);
      else {
        live.sprite.removeFromParent();
        this.spare.push(live.sprite);
      }
      return goesOn;
    });
    return this.live.length > 0;
  }

  private move(live: Live, seconds: number): void {
    const { particle, sprite, place, speed } = live;
    if (live.age < 0) return;
    const { frames, loops = 1, gravity = 0, drag = 0, size, alpha = 1, fadeFrom = 0.6 } = particle;
    const step = Math.max(0, seconds);
    const kept = Math.exp(-drag * step);
    speed.x *= kept;
    speed.y *= kept;
    speed.z = speed.z * kept - gravity * step;
    place.x += speed.x * step;
    place.y += speed.y * step;
    place.z += speed.z * step;
    if (gravity > 0 && place.z < 0) {
      place.z = 0;
      [speed.x, speed.y, speed.z] = [speed.x * BOUNCE, speed.y * BOUNCE, -speed.z * BOUNCE];
    }
    const progress = Math.max(0, live.age) / particle.milliseconds;
    // Frames that loop show a tumble, which slows to a stop.
    const frame =
      Math.floor(
        (loops > 1 ? easeOut(Math.min(1, progress * 1.4)) * 0.999 : progress) * loops * frames.length,
      ) % frames.length;
    const painted = frame === live.frame ? null : this.stage.textures.request(at(frames, frame), RESOLUTION);
    if (painted) [live.painted, live.frame] = [painted, frame];
    if (!live.painted) return;
    sprite.visible = true;
    const { rotation } = this.stage.projection.peek();
    const { x, y } = rotate(place, rotation);
    fitSprite(sprite, live.painted, lerp(size[0], size[1], easeOut(progress))).position.set(
      x,
      y - place.z * RISE,
    );
    sprite.alpha = alpha * Math.min(1, (1 - progress) / (1 - fadeFrom));
    if (!particle.isStreak) return;
    const way = rotate(speed, rotation);
    sprite.rotation = Math.atan2(way.y - speed.z * RISE, way.x);
  }
}
