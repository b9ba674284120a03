import { at, type Notices, type Point } from '@tabletop-tanks/shared';
import { clamp } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { liveryOf } from '../../../kit/art';
import { Icon } from '../../../kit/controls';
import { project, type Stage } from '../../../kit/stage';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { useStage } from '../../battle/use-scene';
import type { PlayProps } from '../props';
import './pointing.css';

const SHOWN_MS = 6000;
/** A key moves the sight by this share of the battlefield. */
const KEY_STEP = 0.04;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Lies over the battlefield: the place that this side has pointed at, and while `isAiming`, the way to choose one. */
export function Pointing({
  isAiming,
  onDone,
  ...props
}: PlayProps & { isAiming: boolean; onDone: () => void }): VNode {
  const { session, view } = props;
  const stage = useStage();
  const pointed = session.pointed.value;
  const [faded, setFaded] = useState<Notices['pointed'] | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(pointed), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [pointed]);
  const shown = pointed === faded ? null : pointed;
  const point = (inWindow: Point): void => {
    if (stage) session.send('point', view.places.fromWorld(stage.camera.toWorld(inWindow)));
    onDone();
  };
  return (
    <>
      <p class="unseen" role="status">
        {shown &&
          t('points-at', {
            name: at(seatNames(props.room.seats), shown.seat),
            place: view.places.inWords(shown),
          })}
      </p>
      {stage && shown && (
        <Marker stage={stage} point={view.places.toWorld(shown)} colour={liveryOf(shown.seat).colour} />
      )}
      {isAiming && <Sight onPoint={point} onCancel={onDone} />}
    </>
  );
}

/** A place that is out of view is marked at the nearest edge. */
function Marker({ stage, point, colour }: { stage: Stage; point: Point; colour: string }): VNode {
  const { x, y } = project(stage.projection.value, point);
  const inside = (pixels: number): string => `clamp(12px, ${pixels}px, 100% - 12px)`;
  return <i class="pointed" style={{ left: inside(x), top: inside(y), '--side': colour }} />;
}

function Sight({ onPoint, onCancel }: { onPoint: (inWindow: Point) => void; onCancel: () => void }): VNode {
  const sheet = useRef<HTMLButtonElement>(null);
  const [sight, setSight] = useState({ x: 0.5, y: 0.5 });
  useEffect(() => {
    const opener = document.activeElement;
    sheet.current?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);
  const steer = (event: KeyboardEvent): void => {
    // The game's own keys wait.
    event.stopPropagation();
    if (event.key === 'Escape') onCancel();
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    setSight({ x: clamp(sight.x + way.x * KEY_STEP, 0, 1), y: clamp(sight.y + way.y * KEY_STEP, 0, 1) });
  };
  const choose = ({ detail, clientX, clientY, currentTarget }: MouseEvent): void => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    onPoint(
      detail > 0 ? { x: clientX, y: clientY } : { x: left + sight.x * width, y: top + sight.y * height },
    );
  };
  return (
    <button ref={sheet} class="pointing" onClick={choose} onKeyDown={steer}>
      <span class="field-note">
        {t('point-help')} <span class="keys">{t('point-keys')}</span>
      </span>
      <span class="sight" style={{ left: `${100 * sight.x}%`, top: `${100 * sight.y}%` }}>
        <Icon name="target" />
      </span>
    </button>
  );
}
