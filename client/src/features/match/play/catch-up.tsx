import type { VNode } from 'preact';
import { seatStyleOf } from '../../../board/art/seat-style';
import { project } from '../../../board/stage';
import { t } from '../../../text';
import { Notice } from '../../../ui/controls';
import { trailsOf, type ShownMatch } from '../../battle/shown-match';
import { useStage } from '../../battle/use-scene';
import './catch-up.css';
import type { Missed } from './use-catch-up';

/** An overlay that shows where tanks drove and fired while the player was away. */
export function CatchUp({ shown: { view, timeline }, missed }: { shown: ShownMatch; missed: Missed }): VNode {
  const stage = useStage();
  const steps = timeline.history.steps.value.slice(
    missed.from,
    Math.min(missed.to, timeline.playback.seq.value),
  );
  return (
    <>
      {stage && (
        <svg class="overlay trails" role="img" aria-label={t('trails')}>
          {steps
            .flatMap((step) => trailsOf(view, step))
            .map(({ seat, kind, points }, index) => {
              const projected = points.map((point) => project(stage.projection.value, point));
              const line = projected.map(({ x, y }) => `${x},${y}`).join(' ');
              return (
                <g key={index} class={kind} style={{ color: seatStyleOf(seat).colour }}>
                  <polyline points={line} />
                  <polyline points={line} />
                  {kind === 'drive' && <circle cx={projected[0]?.x} cy={projected[0]?.y} r="5" />}
                </g>
              );
            })}
        </svg>
      )}
      {timeline.isCatchingUp.value && (
        <Notice actions={<button onClick={() => timeline.skip()}>{t('skip')}</button>}>
          {t('catching-up')}
        </Notice>
      )}
    </>
  );
}
