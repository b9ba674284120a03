import type { VNode } from 'preact';
import { seatStyleOf } from '../../../board/art/seat-style';
import { project } from '../../../board/stage';
import type { Scene } from '../../../games/common/game-view';
import { t } from '../../../text';
import { Notice } from '../../../ui/controls';
import { trailsOf, type ShownMatch } from '../../battle/shown-match';
import { useStage } from '../../battle/use-scene';
import './catch-up.css';
import type { Missed } from './use-catch-up';

interface CatchUpProps {
  readonly shown: ShownMatch;
  readonly missed: Missed;
  readonly scene: Scene | undefined;
}

/** An overlay that shows where tanks drove and fired while the player was away. It gives way to their own aim. */
export function CatchUp({ shown: { view, timeline }, missed, scene }: CatchUpProps): VNode {
  const stage = useStage();
  const isAiming = Boolean(scene?.aim.value?.intents.length);
  const last = Math.min(missed.to, timeline.playback.seq.value);
  // One round of a party has as many trails as can be read.
  const first = timeline.playback.state.value.party ? Math.max(missed.from, last - 1) : missed.from;
  const steps = timeline.history.steps.value.slice(first, last);
  return (
    <>
      {stage && !isAiming && (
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
                  {kind === 'drive' && <circle cx={projected[0]?.x} cy={projected[0]?.y} r="3.5" />}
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
