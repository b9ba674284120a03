import type { Point } from '@tabletop-tanks/shared/geometry/point';

export const TAP_SLOP_PIXELS = 10;

/** The handlers of one drag. Every drag ends with exactly one call of `release` or `cancel`. */
export interface Drag {
  move(point: Point): void;
  release(point: Point): void;
  cancel(): void;
}

/** A scene's pointer handlers. Points are in world units. */
export interface Tool {
  /** Returns a drag to handle the gesture, or null to let it pan the camera. */
  press(point: Point): Drag | null;
  tap(point: Point): void;
  /** Returns whether the point is clickable, which sets the mouse cursor. */
  hover(point: Point): boolean;
}

/** Turns pointer events into taps and drags. Uses DOM events, because Pixi does not forward `pointercancel`. */
export class Pointer {
  tool: Tool | null = null;
  private gesture: { readonly start: PointerEvent; readonly drag: Drag | null; isTap: boolean } | null = null;
  private wasDrag = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly toWorld: (event: PointerEvent) => Point,
  ) {
    canvas.addEventListener('pointerdown', (event) => this.down(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.up(event));
    canvas.addEventListener('pointercancel', () => this.cancel());
    // Even with `touch-action: none`, Chromium treats a quick stroke as a fling and swallows the next tap to stop it.
    canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
    // A mouse sends a click after a drag, which would skip the animation of the move that the drag has just made.
    canvas.addEventListener('click', (event) => this.wasDrag && event.stopPropagation());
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
    // A second finger starts a pinch, so cancel the first finger's drag.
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
    this.wasDrag = !gesture.isTap;
    if (gesture.isTap) {
      gesture.drag?.cancel();
      this.tool?.tap(this.toWorld(gesture.start));
    } else {
      gesture.drag?.release(this.toWorld(event));
    }
  }
}
