import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { Container } from 'pixi.js';
import { RISE } from '../art/light';
import type { playSound } from '../sound/play';
import type { Sound } from '../sound/recipes';
import type { Animator } from '../stage/animator';
import type { Frame } from '../stage/camera';
import type { Tool } from '../stage/pointer';
import { rotate } from '../stage/projection';
import type { Stage } from '../stage/stage';
import { Marks } from './marks';
import { Particles } from './particles';
import { Piece, type PieceProps } from './piece';
import { PieceSet } from './piece-set';

export interface WorldContext {
  readonly stage: Stage;
  readonly animator: Animator;
  /** Missing where the scene is silent, as in a GIF. */
  readonly playSound?: typeof playSound;
}

/** A scene's own layers, each list from the bottom up. They turn with the board. */
interface Layers {
  /** The board and the marks on it. */
  readonly ground: readonly Container[];
  /** Guides that are drawn over the pieces. */
  readonly over?: readonly Container[];
}

/** Everything that stands, lies or flies on a board: its pieces, marks and particles. */
export class World {
  readonly stage: Stage;
  readonly animator: Animator;
  readonly particles: Particles;
  private readonly pieces = new Set<Piece>();
  /** These layers stay upright when the board is turned, so that height still goes up the screen. */
  private readonly upright = {
    ground: new Container({ isRenderGroup: true }),
    standing: new Container({ sortableChildren: true, isRenderGroup: true }),
    above: new Container(),
  };
  private readonly ambience: ((seconds: number) => void)[] = [];
  private isRearranged = false;
  private last = { resolution: 0, rotation: 0 };

  constructor(private readonly context: WorldContext) {
    ({ stage: this.stage, animator: this.animator } = context);
    this.particles = new Particles(this.stage, this.animator);
  }

  present(frame: Frame, { ground, over = [] }: Layers, tool: Tool): void {
    const { upright, particles } = this;
    this.stage.present(
      frame,
      [...ground, particles.ground, upright.ground, upright.standing, upright.above, ...over, particles.air],
      tool,
      {
        update: (seconds, isFinal) => this.update(seconds, isFinal),
        hasAmbience: () => this.ambience.length > 0 || [...this.pieces].some((piece) => piece.movesByItself),
      },
    );
  }

  /** A new set of pieces, which shows what `wanted` returns whenever a signal that it reads changes. */
  pieceSet<Id>(wanted: () => Iterable<readonly [Id, PieceProps]>): PieceSet<Id> {
    const set = new PieceSet<Id>(this);
    this.stage.draw(() => set.show(wanted()));
    return set;
  }

  /** A new layer of marks. Put its `layer` among the ground's. */
  marks(): Marks {
    return new Marks(this.stage.textures);
  }

  /** Adds a piece that belongs to no set, such as a die. It stays until it is removed. */
  add(props: PieceProps): Piece {
    const piece = Object.assign(new Piece(props.body), props);
    if (this.upright.ground.destroyed) return piece;
    this.pieces.add(piece);
    this.upright.ground.addChild(piece.ground);
    this.upright.standing.addChild(piece.standing);
    this.upright.above.addChild(piece.above);
    return piece;
  }

  remove(piece: Piece): void {
    if (this.pieces.delete(piece)) piece.destroy();
    this.stage.invalidate();
  }

  /** Call when pieces have moved, to work out again which scenery hides them. */
  rearrange(): void {
    this.isRearranged = true;
  }

  /** Calls `move` before each frame, with a time that runs only while ambient motion is on. */
  ambient(move: (seconds: number) => void): void {
    this.ambience.push(move);
  }

  /** Plays a sound from where a point is on the screen, unless animations are being skipped. */
  sound(sound: Sound, point: Point, seconds?: number): void {
    if (this.animator.isSkipping) return;
    const share = this.stage.toScreen(point).x / this.stage.camera.size.width;
    this.context.playSound?.(sound, { pan: clamp(2 * share - 1, -1, 1), seconds });
  }

  private update(seconds: number, isFinal: boolean): void {
    const { stage, upright, particles } = this;
    const [{ rotation }, { resolution, textures }] = [stage.projection.peek(), stage];
    for (const layer of [...Object.values(upright), particles.ground, particles.air])
      layer.rotation = -rotation;
    for (const move of this.ambience) move(seconds);
    const isTurning = rotation !== this.last.rotation;
    const isZooming = !isFinal && !isTurning && resolution !== this.last.resolution;
    this.last = { resolution, rotation };
    const mustPaint = isFinal || isTurning;
    const frame = {
      textures,
      rotation,
      resolution,
      isZooming,
      seconds,
      mustPaint,
      isMoving: this.animator.isMoving,
    };
    for (const piece of this.pieces) piece.draw(frame);
    if (this.isRearranged || isTurning) for (const piece of this.findInTheWay(rotation)) piece.draw(frame);
    this.isRearranged = false;
    if (isZooming) stage.invalidate();
  }

  /** Marks the scenery that hides the middle of another piece, and returns the scenery that has changed. */
  private findInTheWay(rotation: number): Piece[] {
    const all = [...this.pieces];
    const middles = all
      .filter(({ isScenery, alpha }) => !isScenery && alpha > 0)
      .map((piece) => {
        const up = rotate({ x: 0, y: (-piece.height * RISE) / 3 }, -rotation);
        return { x: piece.x + up.x, y: piece.y + up.y, depth: piece.standing.zIndex };
      });
    return all.filter((piece) => {
      if (!piece.isScenery && !piece.isInTheWay) return false;
      const was = piece.isInTheWay;
      const { minX, minY, maxX, maxY } = piece.standing.getLocalBounds();
      const reach = Math.hypot(Math.max(-minX, maxX), Math.max(-minY, maxY)) + piece.z;
      piece.isInTheWay =
        piece.isScenery &&
        middles.some(
          (middle) =>
            Math.abs(middle.x - piece.x) < reach &&
            Math.abs(middle.y - piece.y) < reach &&
            middle.depth < piece.standing.zIndex &&
            piece.covers(middle, rotation),
        );
      return piece.isInTheWay !== was;
    });
  }
}
