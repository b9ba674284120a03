import { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LoadingLine } from '../../ui/controls';
import type { Coordinates } from '../../games/common/game-view';
import type { MapDocument, MapAppearance, Toolkit } from '../../games/common/maps';
import { Backdrop, type Stage } from '../../board/stage';
import { t } from '../../text';
import { useStage } from '../battle/use-scene';
import { KeyPen } from './key-pen';

const PIXELS_ACROSS = 1600;

function present(stage: Stage, doc: MapDocument, toolkit: Toolkit, look: MapAppearance): void {
  const { box } = look.art(doc.map.peek());
  const backdrop = new Backdrop(stage, box, PIXELS_ACROSS / Math.max(box.width, box.height));
  const ink = new Graphics();
  stage.present({ ...box, maxZoom: 6, mayTurn: look.mayTurn }, [backdrop.sprite, ink], toolkit.tool);
  stage.draw(() => (doc.pixel.value = 1 / stage.projection.value.scale));
  stage.draw(() => backdrop.paint(look.art(doc.shown.value).paint));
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
      {stage && <KeyPen key={`${box.width} ${box.height}`} {...{ stage, toolkit, box, coordinates }} />}
      {!stage && (
        <div class="card stage-loading">
          <LoadingLine />
        </div>
      )}
    </div>
  );
}
