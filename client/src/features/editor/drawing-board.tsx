import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Backdrop, project, rotate, type Drag, type Stage } from '../../board/stage';
import type { Coordinates } from '../../games/common/game-view';
import type { MapAppearance, MapDocument, Toolkit } from '../../games/common/maps/editor';
import { t } from '../../text';
import type { Art } from '../../ui/canvas';
import { Icon, LoadingLine } from '../../ui/controls';
import { ARROWS } from '../battle/point-picker';
import { useStage } from '../battle/use-scene';

const STEPS_ACROSS = 40;
const FINE_SHARE = 0.25;
const PIXELS_ACROSS = 1600;

function present(stage: Stage, doc: MapDocument, toolkit: Toolkit, look: MapAppearance): void {
  const { box } = look.art(doc.map.peek());
  const backdrop = new Backdrop(stage, box, PIXELS_ACROSS / Math.max(box.width, box.height));
  const ink = new Graphics();
  stage.present({ ...box, maxZoom: 6, mayTurn: look.mayTurn }, [backdrop.sprite, ink], toolkit.tool);
  stage.draw(() => (doc.pixel.value = 1 / stage.projection.value.scale));
  stage.draw(() => {
    const art = look.art(doc.shown.value);
    backdrop.paint((pen) => {
      art.paint(pen);
      toolkit.paint?.(pen);
    });
  });
  stage.draw(() => toolkit.draw(ink.clear()));
}

export function DrawingBoard({
  doc,
  toolkit,
  look,
  coordinates,
}: {
  doc: MapDocument;
  toolkit: Toolkit;
  look: MapAppearance;
  coordinates: Coordinates;
}): VNode {
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage();
  const { box } = look.art(doc.map.value);
  useEffect(() => {
    if (!stage || !host.current) return undefined;
    const clear = stage.mount(host.current);
    present(stage, doc, toolkit, look);
    return clear;
  }, [stage, doc, toolkit, box.width, box.height]);
  return (
    <div class="battlefield">
      <div ref={host} class="stage" role="img" aria-label={t('map-being-drawn')} />
      {stage && (
        <KeyboardCursor key={`${box.width} ${box.height}`} {...{ stage, toolkit, box, coordinates }} />
      )}
      {!stage && (
        <div class="card stage-loading">
          <LoadingLine />
        </div>
      )}
    </div>
  );
}

interface KeyboardCursorProps {
  readonly stage: Stage;
  readonly toolkit: Toolkit;
  readonly box: Art['box'];
  readonly coordinates: Coordinates;
}

/** A keyboard-driven cursor for drawing on the map. It is visible only while focused. */
function KeyboardCursor({ stage, toolkit: { tool, cell }, box, coordinates }: KeyboardCursorProps): VNode {
  const step = cell ?? box.width / STEPS_ACROSS;
  const middle = (start: number, length: number): number =>
    (Math.floor((start + length / 2) / step) + 0.5) * step;
  const [point, setPoint] = useState({ x: middle(box.x, box.width), y: middle(box.y, box.height) });
  const [stroke, setStroke] = useState<{ readonly drag: Drag; readonly start: Point } | null>(null);
  const cancelStroke = (): void => {
    stroke?.drag.cancel();
    setStroke(null);
  };
  useEffect(() => cancelStroke, [tool]);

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
    cancelStroke();
    tool.tap(point);
  };
  const takeKey = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (way) move(way, event.shiftKey && !cell ? FINE_SHARE * step : step);
    else if (event.key === ' ' || (event.key === 'Enter' && stroke)) pressOrLift();
    else if (event.key === 'Enter') tap();
    else if (event.key === 'Escape') cancelStroke();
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
      onBlur={cancelStroke}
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
