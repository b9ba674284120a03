// The effects that all games share. `size` is always about the radius of the piece concerned, in world units.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { advance, bearing, between, shortestTurn, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { seededRandom } from '../../ui/canvas';
import type { Figure } from '../art/figure';
import { pitched, rolled, type Vector } from '../art/model';
import { modelArt } from '../art/paint-model';
import { droplet, fire, halo, hoop, puff, star, streak } from '../art/particles';
import type { Drawing } from '../stage/textures';
import { lerp } from '../stage/tween';
import { CameraMoves } from './camera-moves';
import { showCaption, type CaptionStyle } from './captions';
import type { Piece } from './piece';
import type { World } from './world';

/** How long everything holds still when a shell lands that kills. */
const HOLD_MS = 100;
/** Flashes are at least this far apart, so that there are never more than three a second. */
const FLASH_GAP_MS = 340;
const TUMBLE_FRAMES = 6;
const SOOT = '#4a4644';
const DUST = '#cfc6b0';
const FLAME = '#ffb23e';

const raised = ({ x, y }: Point, z: number): Vector => ({ x, y, z });
const ORIGIN = { x: 0, y: 0 };

/** The frames of a small model as it tumbles. Build the model round the origin, about 2 units long. */
function tumbling({ key, model }: Figure): Drawing[] {
  return range(TUMBLE_FRAMES).map((frame) => ({
    key: `${key} tumbling ${frame}`,
    art() {
      const turn = ((frame + 1) * 360) / TUMBLE_FRAMES;
      return modelArt(
        rolled(pitched(model(), 35 * Math.sin(frame * 2.1 + 2.1)), turn),
        25 + frame * 30,
        'parts',
      );
    },
  }));
}

export interface Shot {
  readonly from: Vector;
  readonly to: Vector;
  readonly size: number;
  readonly milliseconds: number;
  /** How high the shell climbs above the straight line. */
  readonly arc?: number;
  /** Leaves a trail of smoke, as a rocket does. */
  readonly smokes?: boolean;
  readonly colour?: string;
}

export interface Kill {
  readonly at: Point;
  readonly size: number;
  /** The parts that fly. */
  readonly debris: readonly Figure[];
  /** Called at the flash. Hide the victim here. */
  readonly onBlast: () => void;
  /** Takes the place of the fire and smoke, in a world that has its own kind of explosion. */
  readonly explode?: () => void;
  /** Plays after the blast. The verdict waits for it. */
  readonly aftermath?: () => Promise<void>;
  /** Shown once the explosion has been seen. */
  readonly verdict?: string;
  /** Where the verdict goes, if not above the blast. */
  readonly verdictAt?: Point;
}

export class Effects {
  readonly camera: CameraMoves;
  /** Seeded, so that a GIF of a move is the same each time. */
  private readonly random = seededRandom(1);
  private flashedAt = -Infinity;

  constructor(private readonly world: World) {
    this.camera = new CameraMoves(world.stage, world.animator);
  }

  /** Turns a piece's turret towards a point. */
  async aim(piece: Piece, target: Point): Promise<void> {
    const turn = shortestTurn(bearing(piece, target) - piece.heading - piece.aim);
    if (Math.abs(turn) < 1) return;
    const duration = 130 + Math.abs(turn) * 1.5;
    if (Math.abs(turn) > 15) this.world.sound('turret', piece, duration / 1000);
    await this.world.animator.play((timeline) =>
      timeline.add(piece, { aim: piece.aim + turn, duration, ease: 'inOutSine' }),
    );
  }

  /** The gun kicks: recoil, a flash at the muzzle, and smoke. */
  kick(piece: Piece, muzzle: Vector, size: number): void {
    const heading = piece.heading + piece.aim;
    void this.world.animator.play((timeline) =>
      timeline
        .add(piece, { recoil: size * 0.3, squash: 0.08, duration: 50 })
        .add(piece, { recoil: 0, squash: 0, duration: 320, ease: 'outBack' }),
    );
    this.flash(muzzle, size * 0.7, FLAME);
    this.world.particles.scatter(5, (index) => ({
      frames: index < 2 ? fire(index) : [puff('#e6e2d8', index)],
      from: muzzle,
      velocity: raised(advance(ORIGIN, heading + this.spread(25), size * (3 + 4 * this.random())), size),
      drag: 6,
      milliseconds: index < 2 ? 160 : 620,
      size: [size * 0.15, size * (0.3 + 0.2 * this.random())],
      alpha: 0.85,
      fadeFrom: 0.3,
    }));
  }

  /** A shell flies. Resolves when it lands. */
  shell({ from, to, size, milliseconds, arc = 0, smokes = false, colour = FLAME }: Shot): Promise<void> {
    const { particles, animator } = this.world;
    const seconds = milliseconds / 1000;
    const climb = (to.z - from.z + 4 * arc) / seconds;
    const flight = {
      from,
      velocity: { x: (to.x - from.x) / seconds, y: (to.y - from.y) / seconds, z: climb },
      gravity: (8 * arc) / seconds ** 2,
      milliseconds: milliseconds + 30,
      fadeFrom: 0.99,
    };
    particles.add({
      ...flight,
      frames: [halo(colour)],
      size: [size * 0.9, size * 0.9],
      isLight: true,
      alpha: 0.7,
    });
    particles.add({ ...flight, frames: [streak(colour)], size: [size * 0.5, size * 1.3], isStreak: true });
    particles.scatter(smokes || arc > 0 ? 14 : 0, (index) => {
      const share = ((index * 5) % 14) / 14;
      return {
        frames: [puff('#ece8de', index)],
        from: raised(between(from, to, share), lerp(from.z, to.z, share) + 4 * arc * share * (1 - share)),
        delay: share * milliseconds + 30,
        milliseconds: 560,
        size: [size * 0.12, size * (smokes ? 0.42 : 0.24)],
        alpha: 0.8,
        fadeFrom: 0.2,
      };
    });
    return animator.tween(milliseconds);
  }

  /** A burst of light. The wide glow is left out if the last one was too recent. */
  flash(point: Vector, size: number, colour: string): void {
    const { particles } = this.world;
    particles.add({ frames: [star(colour)], from: point, milliseconds: 130, size: [size * 0.6, size * 1.2] });
    if (this.world.animator.elapsed - this.flashedAt < FLASH_GAP_MS) return;
    this.flashedAt = this.world.animator.elapsed;
    const glow = { frames: [halo(colour)], from: point, milliseconds: 320, isLight: true, fadeFrom: 0.05 };
    particles.add({ ...glow, size: [size * 2, size * 3], alpha: 0.85 });
  }

  /** Sparks fly all round, or in a fan about `heading`. */
  sparks(point: Vector, size: number, count: number, heading?: number, colour = '#ffd76a'): void {
    this.world.particles.scatter(count, () => ({
      frames: [streak(colour)],
      from: point,
      velocity: this.thrown(size * 13, size * 8, heading),
      gravity: size * 22,
      drag: 3,
      milliseconds: 260 + 340 * this.random(),
      size: [size * 0.4, size * 0.12],
      isStreak: true,
    }));
  }

  /** Puffs that roll outwards along the ground. */
  dust(point: Point, size: number, colour: string, count = 7): void {
    this.world.particles.scatter(count, (index) => ({
      frames: [puff(colour, index)],
      from: raised(point, size * 0.1),
      velocity: this.thrown(size * 4.5, size * 2),
      drag: 5,
      milliseconds: 420 + 300 * this.random(),
      size: [size * 0.2, size * (0.35 + 0.25 * this.random())],
      alpha: 0.8,
      fadeFrom: 0.25,
    }));
  }

  /** Parts fly, tumble and bounce. */
  debris(point: Vector, size: number, parts: readonly Figure[], count: number, heading?: number): void {
    const frames = parts.map(tumbling);
    this.world.particles.scatter(count, (index) => {
      const scale = size * (0.2 + 0.1 * this.random());
      return {
        frames: at(frames, index % frames.length),
        loops: 2 + (index % 2),
        from: point,
        velocity: this.thrown(size * 5.5, size * 15, heading),
        gravity: size * 36,
        milliseconds: 1250 + 450 * this.random(),
        size: [scale, scale],
        fadeFrom: 0.85,
      };
    });
  }

  /** A ring spreads along the ground to this radius. */
  ring(point: Point, radius: number, colour: string, milliseconds = 420, delay = 0): void {
    const ring = { frames: [hoop(colour)], from: raised(point, 0), isFlat: true, fadeFrom: 0.3 };
    this.world.particles.add({ ...ring, milliseconds, delay, size: [radius * 0.2, radius * 1.08] });
  }

  splash(point: Point, size: number, colour = '#8fd0f5'): void {
    for (const delay of [0, 180, 380]) this.ring(point, size * 2.2, '#ffffff', 800, delay);
    this.world.particles.scatter(22, () => ({
      frames: [droplet(colour)],
      from: raised(point, 0),
      velocity: this.thrown(size * 3, size * 14),
      gravity: size * 36,
      milliseconds: 450 + 250 * this.random(),
      size: [size * (0.1 + 0.12 * this.random()), size * 0.06],
      fadeFrom: 0.8,
    }));
  }

  /** A ball of fire that cools to smoke. */
  fireball(point: Vector, size: number, count: number): void {
    const { particles } = this.world;
    particles.scatter(count, (index) => ({
      frames: [puff(SOOT, index)],
      from: point,
      velocity: this.thrown(size * 2.2, size * 6),
      drag: 1.7,
      delay: 130 + 220 * this.random(),
      milliseconds: 900 + 600 * this.random(),
      size: [size * 0.35, size * (0.6 + 0.4 * this.random())],
      alpha: 0.8,
      fadeFrom: 0.2,
    }));
    particles.scatter(count, (index) => ({
      frames: fire(index),
      from: point,
      velocity: index === 0 ? raised(ORIGIN, size * 3) : this.thrown(size * 7, size * 9),
      drag: 6,
      delay: index === 0 ? 0 : 90 * this.random(),
      milliseconds: 430 + 300 * this.random(),
      size: [size * 0.35, size * (index === 0 ? 1.25 : 0.5 + 0.4 * this.random())],
      fadeFrom: 0.7,
    }));
  }

  /** A piece rocks under a blow. */
  jolt(piece: Piece, size: number): Promise<void> {
    return this.world.animator.play((timeline) =>
      timeline
        .add(piece, { z: size * 0.3, squash: -0.1, duration: 80 })
        .add(piece, { z: 0, squash: 0.14, duration: 110, ease: 'inQuad' })
        .add(piece, { squash: 0, duration: 200, ease: 'outBack' }),
    );
  }

  /** Words pop up over a point, `height` above the ground. */
  caption(text: string, point: Point, height: number, style?: CaptionStyle): Promise<void> {
    return showCaption(this.world, text, raised(point, height), style);
  }

  /** Paints a kill's pictures over the next frames. Call it as the attack begins, so that the blast has no slow frame. */
  prepareKill(debris: readonly Figure[]): void {
    const flames = [star('#fff3b0'), star(FLAME), halo(FLAME), hoop('#fff3d0'), ...fire(0), ...fire(1)];
    const puffs = [SOOT, DUST].flatMap((colour) => range(3).map((variant) => puff(colour, variant)));
    this.world.particles.prepare([...flames, ...puffs, ...debris.flatMap(tumbling)]);
  }

  /** A kill, from the moment that the shell lands: a hold, the blast, and only then the verdict. */
  async kill({
    at: point,
    size,
    debris,
    onBlast,
    explode,
    aftermath,
    verdict,
    verdictAt,
  }: Kill): Promise<void> {
    const { animator, particles } = this.world;
    const centre = raised(point, size * 0.5);
    particles.add({
      frames: [star('#fff3b0')],
      from: centre,
      milliseconds: 60,
      size: [size * 1.3, size * 1.6],
    });
    await animator.freeze(HOLD_MS);
    onBlast();
    this.world.sound('blast', point);
    this.camera.shake(1);
    this.ring(point, size * 4, '#fff3d0');
    if (explode) explode();
    else {
      this.dust(point, size * 1.5, DUST, 8);
      this.fireball(centre, size * 1.15, 10);
      this.flash(centre, size * 2, FLAME);
      this.sparks(centre, size * 1.3, 18);
    }
    this.debris(centre, size, debris, 14);
    await animator.tween(480);
    await aftermath?.();
    if (verdict)
      void this.caption(verdict, verdictAt ?? point, verdictAt ? 0 : size * 3.2, {
        colour: '#ffd34d',
        isBig: true,
      });
    await animator.tween(verdict ? 420 : 150);
    await this.camera.leanOut();
  }

  private spread(most: number): number {
    return (2 * this.random() - 1) * most;
  }

  /** A random velocity, at most this fast along the ground and upwards. */
  thrown(outwards: number, upwards: number, heading?: number): Vector {
    const way = heading === undefined ? this.spread(180) : heading + this.spread(45);
    return raised(
      advance(ORIGIN, way, outwards * (0.35 + 0.65 * this.random())),
      upwards * (0.35 + 0.65 * this.random()),
    );
  }
}
