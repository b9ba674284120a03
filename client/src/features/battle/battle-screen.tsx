import { useComputed } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Stage } from '../../board/stage';
import type { Scene } from '../../games/common/game-view';
import { Beside } from '../../games/common/scene';
import { t } from '../../text';
import { Dialog, IconButton, LoadingLine, useWindowEvent } from '../../ui/controls';
import { usePageKeys } from '../../ui/keys-help';
import { Announcer, InWords } from './in-words';
import { LastMove, MoveList } from './move-list';
import { Players } from './players';
import type { ShownMatch } from './shown-match';
import { useRewinding } from './use-rewinding';
import { useScene, useStage, type PlayerInput } from './use-scene';

const HAND_PIXELS = 30;
const ZOOM_STEP = 1.6;

interface BattleScreenProps {
  readonly shown: ShownMatch;
  readonly input?: PlayerInput;
  readonly controls: (scene: Scene | null) => ComponentChildren;
  readonly onScene?: (scene: Scene, stage: Stage) => void;
  /** Shown in place of the players. */
  readonly header?: ComponentChildren;
  readonly seatNote?: (seat: Seat) => ComponentChildren;
  /** Drawn on top of the battlefield. */
  readonly overlay?: ComponentChildren;
  /** Shown under the controls, or on a phone in place of the last move. */
  readonly note?: ComponentChildren;
  /** Shown in place of the move list, where there is room for either. */
  readonly aside?: ComponentChildren;
  /** Whether a click on a move goes back to it. */
  readonly mayRewind: boolean;
  /** Demonstrates the game's main gesture, for a new player. */
  readonly showsGesture?: boolean;
  /** The scene shows another player's aim, and accepts no input. */
  readonly isMirror?: boolean;
}

/** Moves focus off a clicked button, which would otherwise take the Enter meant for the game. */
function releaseFocus({ detail, currentTarget }: MouseEvent): void {
  if (
    detail > 0 &&
    document.activeElement instanceof HTMLButtonElement &&
    !document.activeElement.closest('dialog')
  )
    (currentTarget as HTMLElement).focus();
}

/** The battlefield, with the players, the controls and the moves around it. */
export function BattleScreen({
  shown,
  input,
  controls,
  onScene,
  header,
  seatNote,
  overlay,
  note,
  aside,
  mayRewind,
  showsGesture,
  isMirror,
}: BattleScreenProps): VNode {
  const { timeline } = shown;
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage();
  const scene = useScene(stage, host, shown, input);
  const [isListOpen, setListOpen] = useState(false);
  useEffect(() => (scene ? timeline.start() : undefined), [timeline, scene]);
  useRewinding(timeline, () => setListOpen(false));
  useEffect(() => {
    if (scene && stage) onScene?.(scene, stage);
  }, [scene]);
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && timeline.skip());
  usePageKeys(() => shown.view.keys());
  const moves = <MoveList shown={shown} mayRewind={mayRewind} />;
  return (
    <>
      <div class="battlefield">
        <div
          ref={host}
          class="stage"
          role="img"
          aria-label={t('battlefield')}
          data-seq={scene ? timeline.playback.seq.value : undefined}
          data-turned={stage?.isTurned.value}
          onClick={() => timeline.skip()}
        />
        {!scene && (
          <div class="card stage-loading">
            <LoadingLine />
          </div>
        )}
        {stage && <CameraButtons stage={stage} />}
        {scene?.overlay?.()}
        {showsGesture && !isMirror && scene && stage && <GestureCue scene={scene} stage={stage} />}
        {timeline.playback.isSlowMotion.value && <p class="field-note">{t('encore')}</p>}
        {overlay}
      </div>
      <div class="side">
        {header ?? <Players shown={shown} seatNote={seatNote} />}
        <section class="controls" aria-label={t('controls')} tabIndex={-1} onClick={releaseFocus}>
          {controls(scene)}
        </section>
        {scene?.notices?.().map((text) => (
          <p key={text}>{text}</p>
        ))}
        {scene?.details?.()}
        <InWords scene={scene} hasForm={!isMirror} />
        <Announcer shown={shown} scene={scene} />
        {note}
        <LastMove shown={shown} onOpen={() => setListOpen(true)} />
        <section class="log" aria-label={t(aside ? 'chat' : 'moves')} tabIndex={0}>
          {aside ?? (
            <>
              <h2>{t('moves')}</h2>
              {moves}
            </>
          )}
        </section>
      </div>
      {isListOpen && (
        <Dialog title={t('moves')} onClose={() => setListOpen(false)}>
          {moves}
        </Dialog>
      )}
    </>
  );
}

function CameraButtons({ stage: { camera, projection } }: { stage: Stage }): VNode {
  const showsWhole = useComputed(() => (projection.value, camera.showsWhole)).value;
  const mayResume = showsWhole && !camera.isFollowing.value;
  return (
    <div class="zoom">
      <IconButton
        icon={mayResume ? 'follow' : 'whole'}
        label={t(mayResume ? 'follow-fight' : 'show-whole')}
        onClick={() => (mayResume ? camera.resume() : camera.showMiddle(1))}
      />
      <IconButton icon="zoom-in" repeats label={t('zoom-in')} onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton
        icon="zoom-out"
        repeats
        label={t('zoom-out')}
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
    </div>
  );
}

/** An animated hand that demonstrates the game's main gesture on the board. */
function GestureCue({ scene, stage }: { scene: Scene; stage: Stage }): VNode | null {
  const { scale } = stage.projection.value;
  const gesture = scene.gesture();
  if (!gesture) return null;
  const ends = [gesture.to ?? gesture.from, gesture.from];
  const [from, to] = [stage.camera.toWindow(gesture.from), stage.camera.toWindow(gesture.to ?? gesture.from)];
  return (
    <>
      <svg
        class="gesture"
        aria-hidden="true"
        style={{ left: from.x, top: from.y, '--to': `${to.x - from.x}px, ${to.y - from.y}px` }}
      >
        <path class="stroke" d={`M0 0L${to.x - from.x} ${to.y - from.y}`} />
        <circle r="11" />
        <path class="hand" d="M-3 3a3 3 0 0 1 6 0v9l11 2q3 1 3 4l-2 13H1l-10-13q2-4 6 1z" />
      </svg>
      <Beside
        stage={stage}
        subject={ends.map((end) => ({ ...end, radius: HAND_PIXELS / scale }))}
        others={gesture.clearOf}
      >
        <p class="gesture-note">{gesture.text}</p>
      </Beside>
    </>
  );
}
