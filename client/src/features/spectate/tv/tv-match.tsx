import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Stage } from '../../../board/stage';
import type { Scene } from '../../../games/common/game-view';
import { t as common } from '../../../text';
import { moveInWords } from '../../battle/move-list';
import { trailsOf, type ShownMatch } from '../../battle/shown-match';
import { useScene, useStage, type PlayerInput } from '../../battle/use-scene';
import '../audience/audience.css';
import { ChancesBar } from '../audience/chances-bar';
import { ScoreColumn, type ScoreProps } from './score-column';
import { screenOptions } from './screen-options';
import './tv-match.css';

interface TvMatchProps extends ScoreProps {
  /** Each match on the same page needs its own stage. */
  readonly stageNumber?: number;
  readonly input?: PlayerInput;
  readonly onScene?: (scene: Scene | null) => void;
  readonly overlay?: (stage: Stage) => ComponentChildren;
}

function Spotlight({ shown, stage }: { shown: ShownMatch; stage: Stage }): null {
  const { playback, history } = shown.timeline;
  useSignalEffect(() => {
    const step = playback.isSlowMotion.value && history.steps.peek()[playback.seq.peek()];
    stage.spotlight.value = step ? trailsOf(shown.view, step).flatMap(({ points }) => points) : [];
  });
  return null;
}

function Commentary({ shown }: { shown: ShownMatch }): VNode {
  const { playback, history } = shown.timeline;
  // An instant replay's entry has already been seen, so its text spoils nothing.
  const step = history.steps.value[playback.seq.value - Number(!playback.isSlowMotion.value)];
  return (
    <div class="commentary" role="status">
      <p>{step && moveInWords(shown, step)}</p>
    </div>
  );
}

/** One match on a big screen, live or replayed. */
export function TvMatch({ stageNumber, input, onScene, overlay, ...props }: TvMatchProps): VNode {
  const { shown } = props;
  const { playback } = shown.timeline;
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage(stageNumber);
  const scene = useScene(stage, host, shown, input);
  useEffect(() => onScene?.(scene), [scene]);
  return (
    <div class="big-table">
      <ScoreColumn {...props} />
      <div class={playback.isSlowMotion.value ? 'battlefield replaying' : 'battlefield'}>
        <div
          ref={host}
          class="stage"
          role="img"
          aria-label={common('battlefield')}
          data-seq={scene ? playback.seq.value : undefined}
        />
        {scene?.overlay?.()}
        {stage && <Spotlight shown={shown} stage={stage} />}
        {screenOptions.hasChances() && <ChancesBar shown={shown} />}
        {playback.isSlowMotion.value && <p class="replay-sign">{common('replay-title')}</p>}
        {stage && overlay?.(stage)}
      </div>
      <Commentary shown={shown} />
    </div>
  );
}
