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
}

export interface Projection extends Point {
  /** CSS pixels per world unit. */
  readonly scale: number;
}

/** Fits a frame to the canvas, and lets the player pan and zoom within it. It works in CSS pixels throughout. */
export class Camera {
  private readonly behaviour: ZoomBehavior<HTMLCanvasElement, unknown>;
  private readonly selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  private fitted: Projection = { x: 0, y: 0, scale: 1 };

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
    return { scale: this.fitted.scale * k, x: this.fitted.x * k + x, y: this.fitted.y * k + y };
  }

  fit(frame: Frame, width: number, height: number): void {
    const scale = Math.min(width / frame.width, height / frame.height);
    this.fitted = {
      scale,
      x: width / 2 - (frame.x + frame.width / 2) * scale,
      y: height / 2 - (frame.y + frame.height / 2) * scale,
    };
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

  toWorld({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y, scale } = this.projection;
    return { x: (clientX - left - x) / scale, y: (clientY - top - y) / scale };
  }
}
