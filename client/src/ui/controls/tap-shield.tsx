// One gesture is one act. After a tap on a control, a small unseen shield lies under the finger for as long as a
// double tap can last, and takes the second tap, whatever has appeared there since.
import { signal } from '@preact/signals';
import type { Point } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';

const DOUBLE_TAP_MS = 500;
const CLICK_WITHIN_MS = 100;
const CONTROLS = 'button, a, summary, canvas, label.button, label.toggle';
/** Tapping these again and again is meant, so they get a shield only once something else has taken their place. */
const REPEATING = '[data-repeats], .stage canvas';

const shieldedPoint = signal<Point | null>(null);
let timer: number | undefined;
let isOverdue = false;
/** The shield stays while a finger is on it, since a tap counts where it ends. */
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
  // A click that came from the keyboard has no place.
  if (detail === 0 || !(target instanceof Element)) return;
  const control = target.matches('dialog') ? target : target.closest(CONTROLS);
  if (!control) return;
  if (!control.matches(REPEATING)) return shield({ x, y });
  setTimeout(() => {
    if (!control.contains(document.elementFromPoint(x, y))) shield({ x, y });
  });
}

/** A key that is held down would work through one control after another. */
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

/** The page has one, and so has each dialog, since a dialog shuts out all that is outside it. */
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
        // A press that ends in no click, as a drag does, ends with this. The click would come first.
        onPointerLeave={() => setTimeout(release, CLICK_WITHIN_MS)}
        // The focus stays where the first tap left it.
        onMouseDown={(event) => event.preventDefault()}
      />
    )
  );
}
