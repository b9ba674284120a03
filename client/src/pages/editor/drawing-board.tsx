import { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Desk } from '../../kit/maps/map-document';
import type { MapLook, Toolkit } from '../../kit/maps/editor';
import { Backdrop } from '../../kit/stage/sprites';
import type { Stage } from '../../kit/stage/stage';
import { t } from '../../text';
import { LoadingLine } from '../../kit/controls/loading';
import { useStage } from '../battle/use-scene';

const PIXELS_ACROSS = 1600;

function present(stage: Stage, desk: Desk, toolkit: Toolkit, look: MapLook): void {
  const { box } = look.art(desk.map.peek());
  const backdrop = new Backdrop(stage, box, PIXELS_ACROSS / Math.max(box.width, box.height));
  const ink = new Graphics();
  stage.present({ ...box, maxZoom: 6, mayTurn: look.mayTurn }, [backdrop.sprite, ink], toolkit.tool);
  stage.draw(() => (desk.pixel.value = 1 / stage.projection.value.scale));
  stage.draw(() => backdrop.paint(look.art(desk.shown.value).paint));
  stage.draw(() => toolkit.draw(ink.clear()));
}

export function DrawingBoard({
  desk,
  toolkit,
  look,
}: {
  desk: Desk;
  toolkit: Toolkit;
  look: MapLook;
}): VNode {
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage();
  const { width, height } = look.art(desk.map.value).box;
  useEffect(() => {
    if (!stage || !host.current) return undefined;
    const clear = stage.mount(host.current);
    present(stage, desk, toolkit, look);
    return clear;
  }, [stage, desk, toolkit, width, height]);
  return (
    <div class="battlefield">
      <div ref={host} class="stage" role="img" aria-label={t('map-being-drawn')} />
      {!stage && (
        <div class="card stage-loading">
          <LoadingLine />
        </div>
      )}
    </div>
  );
}
