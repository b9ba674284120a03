import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { boxAround } from '../art/faces';
import type { Animator } from '../stage/animator';
import { project } from '../stage/projection';
import type { Stage } from '../stage/stage';
import { easeInOut, lerp } from '../stage/tween';

const MOST_LEAN = 1.9;
/** How far a lean may go past the edge of the view, as a share of it, to centre something near that edge. */
const OVERHANG = 0.2;
/** A lean leaves this much more of its margin above, where parts and smoke fly. */
const HEADROOM = 0.8;
/** The strongest shake, as a share of the board's shorter side on the screen. */
const SHAKE = 0.022;

/** Brief moves of the picture. They leave the camera's own pan and zoom alone, so the board ends where it began. */
export class CameraMoves {
  private destination: object | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly animator: Animator,
  ) {}

  /** Moves closer to these points, with `margin` world units round them, until `leanOut`. */
  leanIn(points: readonly Point[], margin: number, milliseconds = 380): Promise<void> {
    const projection = this.stage.projection.peek();
    const { x, y, width, height } = this.stage.camera.view;
    const [seen, room] = [points.map((point) => project(projection, point)), margin * projection.scale];
    const box = boxAround(
      [...seen, ...seen.map((point) => ({ ...point, y: point.y - HEADROOM * room }))],
      room,
    );
    const zoom = clamp(Math.min(width / box.width, height / box.height), 1, MOST_LEAN);
    const centred = (start: number, length: number, edge: number, side: number): number =>
      clamp(
        edge + side / 2 - zoom * (start + length / 2),
        (edge + side) * (1 - zoom) - OVERHANG * side,
        edge * (1 - zoom) + OVERHANG * side,
      );
    return this.moveTo(
      { zoom, x: centred(box.x, box.width, x, width), y: centred(box.y, box.height, y, height) },
      milliseconds,
    );
  }

  async leanOut(milliseconds = 340): Promise<void> {
    if (this.destination) await this.moveTo({ zoom: 1, x: 0, y: 0 }, milliseconds);
    this.destination = null;
  }

  /** `strength` is 1 for a kill. */
  shake(strength: number): void {
    const { lens, camera } = this.stage;
    const reach = strength * SHAKE * Math.min(camera.size.width, camera.size.height);
    void this.animator.tween(200 + 260 * strength, (progress) => {
      const left = reach * (1 - progress) ** 2;
      [lens.shakeX, lens.shakeY] = [left * Math.sin(progress * 31), left * Math.cos(progress * 23)];
    });
  }

  /** A later move takes over from an earlier one, even if that one is only now being skipped to its end. */
  private moveTo(to: { zoom: number; x: number; y: number }, duration: number): Promise<void> {
    const { lens } = this.stage;
    const from = { ...lens };
    this.destination = to;
    return this.animator.tween(duration, (progress) => {
      if (this.destination !== to) return;
      for (const key of ['zoom', 'x', 'y'] as const)
        lens[key] = lerp(from[key], to[key], easeInOut(progress));
    });
  }
}
