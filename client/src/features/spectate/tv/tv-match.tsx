import { moversOf } from '@tabletop-tanks/shared/engine/log';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Stage } from '../../../board/stage';
import type { Scene } from '../../../games/common/game-view';
import { t as common } from '../../../text';
import { latestNews } from '../../battle/move-list';
import { orderedSeats } from '../../battle/party/readiness';
import { RevealOverlay } from '../../battle/party/reveal';
import type { ShownMatch } from '../../battle/shown-match';
import { useScene, useStage, type PlayerInput } from '../../battle/use-scene';
import '../audience/audience.css';
import { ChancesBar } from '../audience/chances-bar';
import { useDirection } from './direction';
import { LowerThird } from './lower-third';
import { ScoreBug } from './score-bug';
import { screenOptions } from './screen-options';
import './tv-match.css';
import { TvResult } from './tv-result';

/** What only a match in progress has. */
interface Live {
  readonly seatNote: (seat: Seat) => ComponentChildren;
  /** The clock of the seat to act. */
  readonly clock: ComponentChildren;
  readonly notice: string | null;
}

interface TvMatchProps {
  readonly shown: ShownMatch;
  readonly live?: Live;
  /** Each match on the same page needs its own stage. */
  readonly stageNumber?: number;
  readonly input?: PlayerInput;
  readonly onScene?: (scene: Scene | null) => void;
  readonly overlay?: (stage: Stage) => ComponentChildren;
}

/** One match on a big screen, live or replayed. */
export function TvMatch({ shown, live, stageNumber, input, onScene, overlay }: TvMatchProps): VNode {
  const { playback, history } = shown.timeline;
  const { rules } = shown.view.module;
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage(stageNumber);
  const scene = useScene(stage, host, shown, input);
  const latest = useDirection(shown, stage, scene, live !== undefined);
  useEffect(() => {
    if (stage) stage.isSeeThrough.value = screenOptions.isTransparent();
    onScene?.(scene);
  }, [scene]);

  const [seq, state, isPlaying] = [playback.seq.value, playback.state.value, playback.isPlaying.value];
  const underWay = isPlaying && latest?.entry.seq === seq + 1 ? latest : undefined;
  // Highlights jump between moves, and the move before a jump was never on screen.
  const finished = live
    ? latestNews(shown)
    : latest?.entry.seq === seq
      ? history.steps.value[seq - 1]
      : undefined;
  const step = underWay ?? finished;
  const hasTurn = !isPlaying && (live !== undefined || !finished);
  const outcome = rules.outcome(state);
  const acting = hasTurn || !step ? rules.toAct(state) : moversOf(step.entry).map(({ seat }) => seat);
  return (
    <div class={outcome ? 'big-table decided' : 'big-table'}>
      <div class={playback.isSlowMotion.value ? 'battlefield replaying' : 'battlefield'}>
        <div
          ref={host}
          class="stage"
          role="img"
          aria-label={common('battlefield')}
          data-seq={scene ? seq : undefined}
        />
        {scene?.overlay?.()}
        {stage && overlay?.(stage)}
        <RevealOverlay shown={shown} />
      </div>
      <div class="upper-third">
        <ScoreBug
          shown={shown}
          acting={state.party ? (orderedSeats(shown) ?? []) : acting}
          seatNote={live?.seatNote}
        />
        {screenOptions.hasChances() && <ChancesBar shown={shown} />}
      </div>
      {outcome ? (
        <TvResult shown={shown} outcome={outcome} />
      ) : (
        <LowerThird
          {...{ shown, step, hasTurn }}
          isUnderWay={underWay !== undefined}
          hasLastKill={live !== undefined}
          clock={live?.clock}
          notices={live?.notice ? [live.notice] : hasTurn ? (scene?.notices?.() ?? []) : []}
        />
      )}
    </div>
  );
}
