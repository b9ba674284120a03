import { signal } from '@preact/signals';
import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import { between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { select, type Selection } from 'd3-selection';
import {
  zoom,
  zoomIdentity,
  zoomTransform,
  type D3ZoomEvent,
  type ZoomBehavior,
  type ZoomTransform,
} from 'd3-zoom';
import { clamp } from 'es-toolkit';
import type { Tween } from './animator';
import { TAP_SLOP_PIXELS } from './pointer';
import { project, rotate, unproject, type Projection } from './projection';
import { easeInOut, lerp } from './tween';

/** The rectangle of the world that is shown when fully zoomed out. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly maxZoom: number;
  /** Lets a wide board be rotated 90° to fit a portrait screen. */
  readonly mayTurn?: boolean;
}

/** The points that the camera should keep in view. */
export interface CameraTarget {
  readonly points: readonly Point[];
  /** The space to leave around the points, in world units. */
  readonly margin: number;
  /** The maximum automatic zoom, in CSS pixels per world unit. */
  readonly closest: number;
}

type Extent = [[number, number], [number, number]];

const GLIDE_MS = 450;
/** If the points are already in view, the camera moves only when it could zoom in by at least this factor. */
const WORTH_MOVING = 1.25;

/** Pan and zoom, in CSS pixels. Follows the scene's points of interest until the user pans or zooms by hand. */
export class Camera {
  readonly isFollowing = signal(true);
  size: Size = { width: 1, height: 1 };
  /** The canvas as a box. */
  view: Point & Size = { x: 0, y: 0, width: 1, height: 1 };
  glideMs = GLIDE_MS;
  /** Resolves when the latest glide has ended. */
  arrival: Promise<void> = Promise.resolve();
  private frameExtent: Extent = this.extent;
  private readonly behaviour: ZoomBehavior<HTMLCanvasElement, unknown>;
  private readonly selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  private fitted: Projection = { x: 0, y: 0, scale: 1, rotation: 0 };
  private target: CameraTarget | null = null;
  private destination: ZoomTransform | null = null;
  private isSteering = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly isToolBusy: () => boolean,
    onChange: () => void,
  ) {
    let start = zoomIdentity;
    this.behaviour = zoom<HTMLCanvasElement, unknown>()
      .touchable(true)
      .filter((event: MouseEvent) => !isToolBusy() && !event.button)
      .on('start', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        if (sourceEvent) start = transform;
      })
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        if (this.isSteering) start = transform;
        const isMeant = transform.k !== start.k || distance(transform, start) > TAP_SLOP_PIXELS;
        if (sourceEvent && isMeant) this.stopFollowing();
        onChange();
      });
    this.selection = select(canvas).call(this.behaviour).on('dblclick.zoom', null);
  }

  get projection(): Projection {
    const { k, x, y } = zoomTransform(this.canvas);
    return {
      ...this.fitted,
      scale: this.fitted.scale * k,
      x: this.fitted.x * k + x,
      y: this.fitted.y * k + y,
    };
  }

  get wholeScale(): number {
    return this.fitted.scale;
  }

  get showsWhole(): boolean {
    return zoomTransform(this.canvas).k === 1;
  }

  fit(frame: Frame, size: Size): void {
    const { width, height } = size;
    const upright = Math.min(width / frame.width, height / frame.height);
    const turned = frame.mayTurn ? Math.min(width / frame.height, height / frame.width) : 0;
    const [scale, rotation] = turned > upright ? [turned, -Math.PI / 2] : [upright, 0];
    const centre = rotate({ x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 }, rotation);
    const [x, y] = [width / 2, height / 2];
    const half = rotate({ x: (frame.width * scale) / 2, y: (frame.height * scale) / 2 }, rotation);
    const { view } = this;
    const looked = unproject(this.projection, { x: view.x + view.width / 2, y: view.y + view.height / 2 });
    this.size = size;
    this.view = { x: 0, y: 0, width, height };
    this.fitted = { scale, rotation, x: x - centre.x * scale, y: y - centre.y * scale };
    this.frameExtent = [
      [x - Math.abs(half.x), y - Math.abs(half.y)],
      [x + Math.abs(half.x), y + Math.abs(half.y)],
    ];
    this.behaviour.extent(this.extent).translateExtent(this.extent).scaleExtent([1, frame.maxZoom]);
    this.destination = null;
    if (this.isFollowing.peek()) this.steer(this.framing());
    else {
      // A view that the player or a lesson chose keeps its middle.
      const middle = project(this.fitted, looked);
      this.behaviour.translateTo(this.selection, middle.x, middle.y);
    }
  }

  /** Clears the target and resumes following. Called when a new scene starts. */
  reset(): void {
    this.target = null;
    this.glideMs = GLIDE_MS;
    this.resume();
  }

  /** Moves the camera to show the target, or the whole frame if that is null. Without a tween it jumps. */
  follow(target: CameraTarget | null, tween?: Tween): void {
    this.target = target;
    if (!this.isFollowing.peek()) return;
    const [from, to] = [zoomTransform(this.canvas), this.framing()];
    const heading = this.destination ?? from;
    if (this.isInView(heading) && to.k < heading.k * WORTH_MOVING) return;
    if (!tween) return this.steer(to);
    this.destination = to;
    this.arrival = tween(this.glideMs, (progress) => {
      // Pause the camera during a drag, so that the board does not slide under a finger that is aiming.
      if (this.destination === to && this.isToolBusy()) {
        this.destination = null;
        const goOn = (): number => window.setTimeout(() => this.follow(this.target, tween));
        this.canvas.addEventListener('pointerup', goOn, { once: true });
      }
      if (this.destination !== to) return;
      const part = (key: 'x' | 'y' | 'k'): number => lerp(from[key], to[key], easeInOut(progress));
      this.steer(progress === 1 ? to : zoomIdentity.translate(part('x'), part('y')).scale(part('k')));
    });
  }

  resume(): void {
    this.isFollowing.value = true;
    this.destination = null;
    this.steer(this.framing());
  }

  /** Centres the view at this zoom, where 1 shows the whole frame. */
  showMiddle(zoom: number): void {
    this.steer(zoomIdentity);
    this.zoomBy(zoom);
  }

  zoomBy(factor: number): void {
    this.stopFollowing();
    this.behaviour.scaleBy(this.selection, factor);
  }

  /** Converts a point in the window, in CSS pixels, to world units. */
  toWorld({ x, y }: Point): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return unproject(this.projection, { x: x - left, y: y - top });
  }

  toWindow(point: Point): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y } = project(this.projection, point);
    return { x: left + x, y: top + y };
  }

  private get extent(): Extent {
    const { x, y, width, height } = this.view;
    return [
      [x, y],
      [x + width, y + height],
    ];
  }

  private stopFollowing(): void {
    this.isFollowing.value = false;
    this.destination = null;
  }

  /** Moves the camera from code, flagged so that it is not mistaken for a pan by a finger resting on the canvas. */
  private steer(transform: ZoomTransform): void {
    this.isSteering = true;
    this.behaviour.transform(this.selection, transform);
    this.isSteering = false;
  }

  /** The target's bounding box on the fully zoomed-out canvas, padded by the fraction `share` of its margin. */
  private corners(share: number): [Point, Point] {
    const { points = [], margin = 0 } = this.target ?? {};
    const room = share * margin * this.fitted.scale;
    const seen = points.map((point) => project(this.fitted, point));
    const [[left, top], [right, bottom]] = this.frameExtent;
    const least = (axis: keyof Point, from: number, to: number): number =>
      seen.length > 0 ? clamp(Math.min(...seen.map((point) => point[axis])) - room, from, to) : from;
    const greatest = (axis: keyof Point, from: number, to: number): number =>
      seen.length > 0 ? clamp(Math.max(...seen.map((point) => point[axis])) + room, from, to) : to;
    return [
      { x: least('x', left, right), y: least('y', top, bottom) },
      { x: greatest('x', left, right), y: greatest('y', top, bottom) },
    ];
  }

  private isInView(transform: ZoomTransform): boolean {
    const [first, last] = this.corners(0.6);
    const [[left, top], [right, bottom]] = this.extent;
    return (
      transform.applyX(first.x) >= left - 1 &&
      transform.applyY(first.y) >= top - 1 &&
      transform.applyX(last.x) <= right + 1 &&
      transform.applyY(last.y) <= bottom + 1
    );
  }

  private framing(): ZoomTransform {
    const { x: left, y: top, width, height } = this.view;
    const [first, last] = this.corners(1);
    const closest = (this.target?.closest ?? 0) / this.fitted.scale;
    const k = Math.min(width / (last.x - first.x), height / (last.y - first.y), closest);
    if (k < WORTH_MOVING) return zoomIdentity;
    const { x, y } = between(first, last, 0.5);
    const centred = zoomIdentity.translate(left + width / 2 - k * x, top + height / 2 - k * y).scale(k);
    return this.behaviour.constrain()(centred, this.extent, this.frameExtent);
  }
}
