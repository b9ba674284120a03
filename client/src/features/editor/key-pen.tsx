import type { Point } from '@tabletop-tanks/shared';
import { clamp } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Art } from '../../board/art';
import { Icon } from '../../ui/controls';
import type { Coordinates } from '../../games/common/game-view';
import type { Toolkit } from '../../games/common/maps';
import { project, rotate, type Drag, type Stage } from '../../board/stage';
import { t } from '../../text';
import { ARROWS } from '../battle/sight';

const STEPS_ACROSS = 40;
const FINE_SHARE = 0.25;

interface KeyPenProps {
  readonly stage: Stage;
  readonly toolkit: Toolkit;
  readonly box: Art['box'];
  readonly coordinates: Coordinates;
}

/** A keyboard-driven cursor for drawing on the map. It is visible only while focused. */
export function KeyPen({ stage, toolkit: { tool, cell }, box, coordinates }: KeyPenProps): VNode {
  const step = cell ?? box.width / STEPS_ACROSS;
  const middle = (start: number, length: number): number =>
    (Math.floor((start + length / 2) / step) + 0.5) * step;
  const [point, setPoint] = useState({ x: middle(box.x, box.width), y: middle(box.y, box.height) });
  const [stroke, setStroke] = useState<{ readonly drag: Drag; readonly start: Point } | null>(null);
  const callOff = (): void => {
    stroke?.drag.cancel();
    setStroke(null);
  };
  useEffect(() => callOff, [tool]);

  const move = (way: Point, length: number): void => {
    const { x, y } = rotate(way, -stage.projection.value.rotation);
    const next = { x: point.x + x * length, y: point.y + y * length };
    if (
      clamp(next.x, box.x, box.x + box.width) !== next.x ||
      clamp(next.y, box.y, box.y + box.height) !== next.y
    )
      return;
    setPoint(next);
    stroke?.drag.move(next);
  };
  const pressOrLift = (): void => {
    const drag = stroke ? null : tool.press(point);
    if (stroke && stroke.start !== point) stroke.drag.release(point);
    else if (!drag) tap();
    setStroke(drag && { drag, start: point });
  };
  const tap = (): void => {
    callOff();
    tool.tap(point);
  };
  const takeKey = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (way) move(way, event.shiftKey && !cell ? FINE_SHARE * step : step);
    else if (event.key === ' ' || (event.key === 'Enter' && stroke)) pressOrLift();
    else if (event.key === 'Enter') tap();
    else if (event.key === 'Escape') callOff();
    else return;
    event.preventDefault();
  };
  const { x, y } = project(stage.projection.value, point);
  return (
    <div
      class="key-pen"
      role="application"
      aria-label={t('draw-by-keys')}
      tabIndex={0}
      onKeyDown={takeKey}
      onBlur={callOff}
    >
      <p class="field-note">{t(stroke ? 'pen-down' : 'pen-up')}</p>
      <p class="unseen" role="status">
        {coordinates.describe(coordinates.fromWorld(point))}
      </p>
      <span class="sight" style={{ left: x, top: y }}>
        <Icon name="target" />
      </span>
    </div>
  );
}
