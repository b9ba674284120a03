import type { Point } from '@tabletop-tanks/shared';
import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type ZoomBehavior } from 'd3-zoom';

/** The part of the world that a scene wants on screen. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly maxZoom: number;
  /** Lets a wide battlefield lie on its side where the screen is tall. */
  readonly mayTurn?: boolean;
}

export interface Projection extends Point {
  /** CSS pixels per world unit. */
  readonly scale: number;
  /** Radians: none, or a quarter turn to the left. */
  readonly rotation: number;
}

/** Fits a frame to the canvas, and lets the player pan and zoom within it. It works in CSS pixels throughout. */
export class Camera {
  private readonly behaviour: ZoomBehavior<HTMLCanvasElement, unknown>;
  private readonly selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  private fitted: Projection = { x: 0, y: 0, scale: 1, rotation: 0 };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    isToolBusy: () => boolean,
    onChange: () => void,
  ) {
    this.behaviour = zoom<HTMLCanvasElement, unknown>()
      .touchable(true)
      .filter((event: MouseEvent) => !isToolBusy() && !event.button)
      .on('zoom', onChange);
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

  fit(frame: Frame, width: number, height: number): void {
    const upright = Math.min(width / frame.width, height / frame.height);
    const turned = frame.mayTurn ? Math.min(width / frame.height, height / frame.width) : 0;
    const [scale, rotation] = turned > upright ? [turned, -Math.PI / 2] : [upright, 0];
    const centre = rotate({ x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 }, rotation);
    this.fitted = { scale, rotation, x: width / 2 - centre.x * scale, y: height / 2 - centre.y * scale };
    const extent: [[number, number], [number, number]] = [
      [0, 0],
      [width, height],
    ];
    this.behaviour.extent(extent).translateExtent(extent).scaleExtent([1, frame.maxZoom]);
    this.zoomBy(1);
  }

  reset(): void {
    this.behaviour.transform(this.selection, zoomIdentity);
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(this.selection, factor);
  }

  /** From CSS pixels in the window. */
  toWorld(point: Point): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y, scale, rotation } = this.projection;
    return rotate({ x: (point.x - left - x) / scale, y: (point.y - top - y) / scale }, -rotation);
  }

  toWindow(point: Point): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y, scale, rotation } = this.projection;
    const turned = rotate(point, rotation);
    return { x: left + x + turned.x * scale, y: top + y + turned.y * scale };
  }
}

function rotate({ x, y }: Point, radians: number): Point {
  return {
    x: x * Math.cos(radians) - y * Math.sin(radians),
    y: x * Math.sin(radians) + y * Math.cos(radians),
  };
}
