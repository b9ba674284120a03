// A commentator's arrows and rings.
import { advance, bearing, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Drawing } from '@tabletop-tanks/shared/protocol/show';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { project, type Stage } from '../../../board/stage';
import type { MatchProps } from '../../battle/live/props';
import { PointPicker } from '../../battle/point-picker';
import { t } from '../text';

const SHOWN_MS = 12_000;
const MOST_AT_ONCE = 12;
const TAP_PIXELS = 16;

type Shape = Exclude<Drawing, { shape: 'clear' }>;
type Props = Pick<MatchProps, 'session' | 'view'> & { readonly stage: Stage };

function pathOf(shape: Shape['shape'], from: Point, to: Point, size: number): string {
  if (shape === 'ring') {
    const radius = Math.max(2 * size, distance(from, to));
    return `M${from.x - radius} ${from.y}a${radius} ${radius} 0 1 0 0 -0.01`;
  }
  const [left, right] = [150, -150].map((turn) => advance(to, bearing(from, to) + turn, 1.3 * size));
  return [
    [from, to],
    [left, to, right],
  ]
    .map((line) => `M${line.map((end) => `${end?.x} ${end?.y}`).join('L')}`)
    .join('');
}

export function Drawings({ session, view, stage }: Props): VNode {
  const [shapes, setShapes] = useState<readonly Shape[]>([]);
  useEffect(() => {
    const earlier = session.show.peek();
    return session.show.subscribe((notice) => {
      for (const drawing of notice === earlier ? [] : (notice.drawings ?? [])) {
        setShapes((others) => (drawing.shape === 'clear' ? [] : [...others, drawing].slice(-MOST_AT_ONCE)));
        setTimeout(() => setShapes((all) => all.filter((one) => one !== drawing)), SHOWN_MS);
      }
    });
  }, [session]);
  const size = Math.max(14, stage.leastText.value);
  const onScreen = (place: Point): Point => project(stage.projection.value, view.coordinates.toWorld(place));
  return (
    <svg class="overlay drawings" aria-hidden="true" style={{ fontSize: size }}>
      {shapes.map(({ shape, from, to }, index) => {
        const outline = pathOf(shape, onScreen(from), onScreen(to), size);
        return (
          <g key={index} class={shape}>
            <path d={outline} />
            <path d={outline} />
          </g>
        );
      })}
    </svg>
  );
}

export function DrawingOverlay({ session, view, stage, onDone }: Props & { onDone: () => void }): VNode {
  const [anchor, setAnchor] = useState<Point | null>(null);
  const boardPointOf = (inWindow: Point): Point => view.coordinates.fromWorld(stage.camera.toWorld(inWindow));
  const draw = (start: Point, end: Point): void => {
    const from = boardPointOf(start);
    const to = distance(start, end) < TAP_PIXELS ? from : boardPointOf(end);
    session.send('draw', { shape: distance(from, to) === 0 ? 'ring' : 'arrow', from, to });
    setAnchor(null);
  };
  return (
    <>
      {anchor && <i class="anchor" style={{ left: anchor.x, top: anchor.y }} />}
      <PointPicker
        help={t('draw-help')}
        keys={t('draw-keys')}
        onStroke={draw}
        onPoint={(point) => (anchor ? draw(anchor, point) : setAnchor(point))}
        onCancel={onDone}
      />
    </>
  );
}
