// Stops a double tap from acting twice. After a tap on a control, a small invisible element covers that point
// briefly and absorbs the second tap, whatever has appeared there since.
import { signal } from '@preact/signals';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { VNode } from 'preact';

const DOUBLE_TAP_MS = 500;
const CLICK_WITHIN_MS = 100;
const CONTROLS = 'button, a, summary, canvas, label.button, label.toggle';
/** Controls meant for repeated taps. They are shielded only if another element replaces them. */
const REPEATING = '[data-repeats], .stage canvas';

const shieldedPoint = signal<Point | null>(null);
let timer: number | undefined;
let isOverdue = false;
/** The shield stays while it is pressed, since the click fires on release. */
let isPressed = false;

function shield(point: Point): void {
  shieldedPoint.value = point;
  isOverdue = isPressed = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    isOverdue = true;
    if (!isPressed) shieldedPoint.value = null;
  }, DOUBLE_TAP_MS);
}

function release(): void {
  isPressed = false;
  if (isOverdue) shieldedPoint.value = null;
}

function noteClick({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  // A keyboard click has no coordinates.
  if (detail === 0 || !(target instanceof Element)) return;
  const control = target.matches('dialog') ? target : target.closest(CONTROLS);
  if (!control) return;
  if (!control.matches(REPEATING)) return shield({ x, y });
  setTimeout(() => {
    if (!control.contains(document.elementFromPoint(x, y))) shield({ x, y });
  });
}

/** Holding Enter would activate one control after another. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  const mayRepeat = event.target instanceof Element && event.target.matches(`${REPEATING}, textarea`);
  if (!event.repeat || event.key !== 'Enter' || mayRepeat) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardTaps(): void {
  window.addEventListener('click', noteClick, { capture: true });
  window.addEventListener('keydown', ignoreHeldEnter, { capture: true });
}

/** Render one in the page and one in each dialog, since a modal dialog makes the page inert. */
export function TapShield(): VNode | null {
  const point = shieldedPoint.value;
  return (
    point && (
      <div
        class="tap-shield"
        style={{ left: point.x, top: point.y }}
        onPointerDown={() => (isPressed = true)}
        onClick={release}
        onPointerCancel={release}
        // A drag ends without a click. Wait briefly in case one still comes.
        onPointerLeave={() => setTimeout(release, CLICK_WITHIN_MS)}
        // Keep the focus where the first tap left it.
        onMouseDown={(event) => event.preventDefault()}
      />
    )
  );
}
