import { useSignal } from '@preact/signals';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import { DOODLE, doodleFrom, strokesOf } from '@tabletop-tanks/shared/protocol/doodle';
import { clamp, isEqual } from 'es-toolkit';
import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { DOODLE_SIDE, pathOfDoodle, pathOfStrokes } from '../../board/art/doodle';
import type { SeatStyle } from '../../board/art/seat-style';
import { DoodlePaper } from '../../games/common/doodle-paper';
import { t as common } from '../../text';
import { IconButton } from '../../ui/controls';
import './pad.css';
import { t } from './text';

const MIDDLE = DOODLE.edge / 2;
const KEY_STEP = DOODLE.edge / 10;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface PadProps {
  readonly doodle: string;
  readonly style: SeatStyle;
  readonly onDone: (doodle: string) => void;
}

const onGrid = (x: number, y: number): Point => ({
  x: clamp(x, 0, DOODLE.edge),
  y: clamp(y, 0, DOODLE.edge),
});

function pointOf({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Point {
  const { x, y, width, height } = currentTarget.getBoundingClientRect();
  const along = (share: number): number => MIDDLE + (share - 0.5) * DOODLE_SIDE;
  return onGrid(along((clientX - x) / width), along((clientY - y) / height));
}

export function Pad({ doodle, style, onDone }: PadProps): VNode {
  /** The sketch after each change, so that clearing can be undone too. */
  const history = useSignal<readonly (readonly Polyline[])[]>([strokesOf(doodle)]);
  /** The stroke being drawn. It is empty while the pen is up. */
  const line = useSignal<Polyline>([]);
  /** The keyboard's pen, which shows once a key has moved it. */
  const cursor = useSignal<Point | null>(null);
  const pointer = useRef<number | null>(null);
  const sketch = (): readonly Polyline[] => history.value.at(-1) ?? [];
  const isFull = sketch().length >= DOODLE.strokes;
  const isBlank = sketch().length + line.value.length === 0;

  const change = (strokes: readonly Polyline[]): void => void (history.value = [...history.value, strokes]);
  const extend = (point: Point): void => {
    if (sketch().length < DOODLE.strokes) line.value = [...line.value, point];
  };
  const lift = (): void => {
    if (line.value.length > 0) change([...sketch(), line.value]);
    line.value = [];
  };
  const undo = (): void => {
    lift();
    // Past the first change, it takes back the strokes of the doodle that the pad opened with.
    history.value = history.value.length > 1 ? history.value.slice(0, -1) : [sketch().slice(0, -1)];
  };
  const clear = (): void => {
    lift();
    change([]);
  };
  const finish = (): void => {
    lift();
    onDone(doodleFrom(sketch()));
  };

  const onPointerDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (pointer.current !== null || event.button !== 0) return;
    pointer.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    cursor.value = null;
    lift();
    extend(pointOf(event));
  };
  const onPointerEnd = ({ pointerId }: PointerEvent): void => {
    if (pointerId !== pointer.current) return;
    pointer.current = null;
    lift();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [arrow, pen] = [ARROWS[event.key], cursor.value ?? { x: MIDDLE, y: MIDDLE }];
    if (!arrow && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    cursor.value = arrow ? onGrid(pen.x + arrow.x * KEY_STEP, pen.y + arrow.y * KEY_STEP) : pen;
    if (arrow || event.repeat) return;
    if (isEqual(line.value.at(-1), pen)) lift();
    else extend(pen);
  };

  const pen = cursor.value;
  const drawing = pen && line.value.length > 0 ? [...line.value, pen] : line.value;
  const path = pathOfDoodle(doodleFrom(sketch())) + pathOfStrokes([drawing]);
  return (
    <>
      <div
        class="doodle-pad"
        style={{ '--side': style.colour }}
        role="application"
        aria-label={t('pad')}
        aria-describedby="pad-keys"
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => event.pointerId === pointer.current && extend(pointOf(event))}
        onPointerUp={onPointerEnd}
        onPointerCancel={onPointerEnd}
        onKeyDown={onKeyDown}
      >
        <svg
          viewBox={`${-DOODLE_SIDE / 2} ${-DOODLE_SIDE / 2} ${DOODLE_SIDE} ${DOODLE_SIDE}`}
          aria-hidden="true"
        >
          <DoodlePaper path={path} ink={style.dark} side={DOODLE_SIDE} />
          {pen && <circle cx={pen.x - MIDDLE} cy={pen.y - MIDDLE} r="3.6" />}
        </svg>
      </div>
      <div class="pad-hints">
        <small id="pad-keys">{t(isFull ? 'pad-full' : 'pad-keys')}</small>
        <small role="status">{t(isFull ? 'pad-full' : 'pad-hint')}</small>
      </div>
      <span class="unseen" role="status">
        {pen &&
          t(line.value.length > 0 ? 'pen-down' : 'pen-up', {
            x: Math.round(pen.x / KEY_STEP),
            y: Math.round(pen.y / KEY_STEP),
            count: sketch().length,
          })}
      </span>
      <div class="row wrap pad-actions">
        <IconButton
          icon="undo"
          label={common('undo')}
          repeats
          disabled={isBlank && history.value.length === 1}
          onClick={undo}
        />
        <button disabled={isBlank} onClick={clear}>
          {t('clear')}
        </button>
        <button class="primary grow" onClick={finish}>
          {t('done')}
        </button>
      </div>
    </>
  );
}
