import type { Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { toRadians } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { RISE } from '../../../board/art/light';
import { cylinder, printed, scaled, type Model } from '../../../board/art/model';
import { paintModel } from '../../../board/art/paint-model';
import { AMBIENT_FRAME_MS, IDLE_MS, motionIsWanted } from '../../../board/playback/motion';
import { disc, paintCanvas, withTransform, type Pen } from '../../../ui/canvas';
import { themeOf } from '../art/scenery';
import { paintFelt } from '../art/table';
import { lengthOfModel, tankModel } from '../art/tank';
import { t } from '../text';

const BOX = { x: -5, y: -3.1, width: 10, height: 6 };
const PIXELS_ACROSS = 720;
const PLATTER = { radius: 2.45, height: 0.28 };
const DEGREES_A_SECOND = 22;
const DEGREES_A_PIXEL = 0.8;
const KEY_TURNS: Readonly<Record<string, number>> = { ArrowLeft: 20, ArrowRight: -20 };

function paintPlatter(pen: Pen): void {
  disc(pen, '#e9e2cf', 0, 0, PLATTER.radius - 0.22);
  for (const mark of range(24))
    withTransform(pen, { x: 0, y: 0 }, toRadians(mark * 15), () =>
      disc(pen, '#ffc928', PLATTER.radius - 0.11, 0, 0.045),
    );
}

const TURNTABLE: Model = [
  printed(cylinder({ ...PLATTER, sides: 48 }, '#3a3e46', { gloss: 0.6 }), paintPlatter),
];

/** The tank being built. It turns slowly for a while after each change, and can be turned by hand or by the arrow keys. */
export function Turntable({ design }: { design: Design }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const heading = useRef(35);
  const model = useMemo(
    () => scaled(tankModel({ design, seat: 0 }), 1.95 / Math.sqrt(lengthOfModel(design)) - 0.12),
    [design],
  );
  const turnBy = (degrees: number): void => {
    heading.current += degrees;
    const paint = (pen: Pen): void => {
      paintFelt(pen, BOX, themeOf({}).felt);
      withTransform(pen, { x: 0, y: 0 }, toRadians(heading.current), () => paintModel(pen, TURNTABLE));
      withTransform(pen, { x: 0, y: -RISE * PLATTER.height }, toRadians(heading.current), () =>
        paintModel(pen, model),
      );
    };
    if (canvas.current) paintCanvas(BOX, PIXELS_ACROSS / BOX.width, paint, canvas.current);
  };
  useEffect(() => {
    turnBy(0);
    const start = performance.now();
    const timer = setInterval(() => {
      if (!motionIsWanted() || performance.now() - start > IDLE_MS) clearInterval(timer);
      else if (!document.hidden && !canvas.current?.matches(':active'))
        turnBy((DEGREES_A_SECOND * AMBIENT_FRAME_MS) / 1000);
    }, AMBIENT_FRAME_MS);
    return () => clearInterval(timer);
  }, [model]);
  const dragged = useRef(0);
  return (
    <canvas
      ref={canvas}
      width={PIXELS_ACROSS}
      height={Math.round((PIXELS_ACROSS * BOX.height) / BOX.width)}
      class="picture turntable"
      role="img"
      aria-label={t('turntable')}
      tabIndex={0}
      onKeyDown={({ key }) => turnBy(KEY_TURNS[key] ?? 0)}
      onPointerDown={({ clientX }) => (dragged.current = clientX)}
      onPointerMove={({ clientX, buttons }) => {
        if (buttons === 1) turnBy((dragged.current - clientX) * DEGREES_A_PIXEL);
        dragged.current = clientX;
      }}
    />
  );
}
