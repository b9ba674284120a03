import type { Point } from '@tabletop-tanks/shared';

export const TAP_SLOP_PIXELS = 10;

/** A drag that a tool has claimed. It ends with exactly one call of `release` or `cancel`. */
export interface Drag {
  move(point: Point): void;
  release(point: Point): void;
  cancel(): void;
}

/** How a scene takes the pointer. Points are in world units. */
export interface Tool {
  /** Null leaves the gesture to the camera. */
  press(point: Point): Drag | null;
  tap(point: Point): void;
  /** Returns whether there is something to click there. */
  hover(point: Point): boolean;
}

/** Reads the DOM's own events, because Pixi does not pass on `pointercancel`. */
export class Pointer {
  tool: Tool | null = null;
  private gesture: { readonly start: PointerEvent; readonly drag: Drag | null; isTap: boolean } | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly toWorld: (event: PointerEvent) => Point,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.down(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.up(event));
    canvas.addEventListener('pointercancel', () => this.cancel());
    // `touch-action` stops the scrolling, but Chromium still takes a quick stroke for a fling, and swallows the next tap to end it.
    canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    window.addEventListener('blur', () => this.cancel());
    window.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') this.cancel();
    });
  }

  get isDragging(): boolean {
    return Boolean(this.gesture?.drag);
  }

  cancel(): void {
    const drag = this.gesture?.drag;
    this.gesture = null;
    drag?.cancel();
  }

  private down(event: PointerEvent): void {
    // A second finger means a pinch, and whatever the first had begun is called off.
    this.cancel();
    if (!event.isPrimary || event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.gesture = { start: event, drag: this.tool?.press(this.toWorld(event)) ?? null, isTap: true };
  }

  private move(event: PointerEvent): void {
    const { gesture } = this;
    if (!gesture) {
      if (event.pointerType === 'mouse')
        this.canvas.style.cursor = this.tool?.hover(this.toWorld(event)) ? 'pointer' : '';
      return;
    }
    if (event.pointerId !== gesture.start.pointerId) return;
    if (
      Math.hypot(event.clientX - gesture.start.clientX, event.clientY - gesture.start.clientY) >
      TAP_SLOP_PIXELS
    )
      gesture.isTap = false;
    gesture.drag?.move(this.toWorld(event));
  }

  private up(event: PointerEvent): void {
    const { gesture } = this;
    if (gesture?.start.pointerId !== event.pointerId) return;
    this.gesture = null;
    if (gesture.isTap) {
      gesture.drag?.cancel();
      this.tool?.tap(this.toWorld(gesture.start));
    } else {
      gesture.drag?.release(this.toWorld(event));
    }
  }
}
