import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon, Notice } from '../../ui/controls';
import './point-picker.css';

/** An arrow key moves the crosshair by this fraction of the battlefield. */
const KEY_STEP = 0.04;
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface PointPickerProps {
  readonly help: string;
  readonly keys: string;
  /** In CSS pixels of the window. */
  readonly onPoint: (point: Point) => void;
  /** If given, receives all pointer input, and `onPoint` receives only keyboard input. */
  readonly onStroke?: (from: Point, to: Point) => void;
  readonly onCancel: () => void;
}

/** An overlay for picking a point on the battlefield, by pointer or keyboard. */
export function PointPicker({ help, keys, onPoint, onStroke, onCancel }: PointPickerProps): VNode {
  const pressed = useRef<Point | null>(null);
  const sheet = useRef<HTMLButtonElement>(null);
  const [sight, setSight] = useState({ x: 0.5, y: 0.5 });
  useEffect(() => {
    const opener = document.activeElement;
    sheet.current?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);
  const steer = (event: KeyboardEvent): void => {
    // Suspend the game's keyboard shortcuts.
    event.stopPropagation();
    if (event.key === 'Escape') onCancel();
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    setSight({ x: clamp(sight.x + way.x * KEY_STEP, 0, 1), y: clamp(sight.y + way.y * KEY_STEP, 0, 1) });
  };
  const choose = ({ detail, clientX, clientY, currentTarget }: MouseEvent): void => {
    if (onStroke && detail > 0) return;
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    onPoint(
      detail > 0 ? { x: clientX, y: clientY } : { x: left + sight.x * width, y: top + sight.y * height },
    );
  };
  return (
    <>
      <Notice key={help} class="field-note">
        {help} <span class="keys">{keys}</span>
      </Notice>
      <button
        ref={sheet}
        class="pointing"
        aria-label={`${help} ${keys}`}
        onClick={choose}
        onKeyDown={steer}
        onPointerDown={({ clientX: x, clientY: y }) => (pressed.current = { x, y })}
        onPointerUp={({ clientX: x, clientY: y }) => pressed.current && onStroke?.(pressed.current, { x, y })}
      >
        <span class="sight" style={{ left: `${100 * sight.x}%`, top: `${100 * sight.y}%` }}>
          <Icon name="target" />
        </span>
      </button>
    </>
  );
}
