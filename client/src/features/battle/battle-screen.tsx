import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Stage } from '../../board/stage';
import { GameEmblems } from '../../games/common/emblem';
import type { Scene } from '../../games/common/game-view';
import { t } from '../../text';
import { Dialog, LoadingLine, Notice, useWindowEvent } from '../../ui/controls';
import { hasNoticeTray } from '../../ui/controls/notice';
import { usePageKeys, type KeyHelp } from '../../ui/keys-help';
import { useTitle } from '../../ui/page';
import { FoldedDetails } from './details';
import './dock.css';
import { GestureCue } from './gesture-cue';
import './hud.css';
import { Announcer, InWords } from './in-words';
import { isWide } from './layout';
import { LastMove, MoveList } from './move-list';
import { NoticeTray } from './notice-tray';
import { RevealOverlay } from './party/reveal';
import { Players } from './players';
import type { ShownMatch } from './shown-match';
import { Tools, type ToolsProps } from './tools';
import { useRewinding } from './use-rewinding';
import { useScene, useStage, type PlayerInput } from './use-scene';

interface BattleScreenProps extends ToolsProps {
  readonly shown: ShownMatch;
  readonly input?: PlayerInput;
  /** A phone has room for a `TurnBar`, one line and one row. The commentary takes whichever is left free. */
  readonly controls: (scene: Scene | null) => ComponentChildren;
  readonly onScene?: (scene: Scene, stage: Stage) => void;
  /** Shown in place of the players. */
  readonly header?: ComponentChildren;
  readonly seatNote?: (seat: Seat) => ComponentChildren;
  /** Marks drawn on the battlefield. Words belong in a `Notice`. */
  readonly overlay?: ComponentChildren;
  /** A `ResultCard`. The battlefield makes room for it. */
  readonly ending?: ComponentChildren;
  /** Shown in place of the move list, where there is room for either. */
  readonly aside?: ComponentChildren;
  /** Whether a click on a move goes back to it. */
  readonly mayRewind: boolean;
  /** Demonstrates the game's main gesture, for a new player. */
  readonly showsGesture?: boolean;
  /** The scene shows another player's aim, and accepts no input. */
  readonly isMirror?: boolean;
  /** The screen's own keys, listed after the game's. */
  readonly keys?: readonly KeyHelp[];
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

/** A page for a `BattleScreen`, which brings its own top bar and collects the page's notices. */
export function BattlePage({
  title,
  alert,
  children,
}: {
  title: string;
  alert?: string;
  children: ComponentChildren;
}): VNode {
  useTitle(title, alert);
  useLayoutEffect(() => {
    hasNoticeTray.value = true;
    return () => void (hasNoticeTray.value = false);
  }, []);
  return (
    <div class="page page-play">
      <main class="battle" tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

/** Shows the whole board on this stage for as long as it is given, unless the player has moved the camera. */
function useWholeBoard(stage: Stage | undefined): void {
  useEffect(() => {
    if (!stage?.camera.isFollowing.peek()) return undefined;
    stage.camera.showMiddle(1);
    return () => stage.camera.resume();
  }, [stage]);
}

function SceneNotices({ scene }: { scene: Scene }): VNode {
  return (
    <>
      {scene.notices?.().map((text) => (
        <Notice key={text} tone="aside">
          {text}
        </Notice>
      ))}
    </>
  );
}

function SceneDetails({ scene }: { scene: Scene | null }): VNode {
  return <div class="details">{scene?.details?.()}</div>;
}

/** The battlefield, with the score above it and the controls below or beside it. */
export function BattleScreen(props: BattleScreenProps): VNode {
  const { view, timeline } = props.shown;
  const options = props.shown.options ?? view.optionsOf?.(timeline.playback.state.peek());
  const screen = <Screen {...props} />;
  return options ? (
    <GameEmblems view={view} options={options}>
      {screen}
    </GameEmblems>
  ) : (
    screen
  );
}

function Screen(props: BattleScreenProps): VNode {
  const { shown, input, controls, onScene, header, seatNote, overlay, ending, aside } = props;
  const { mayRewind, showsGesture, isMirror } = props;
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
  const isFinished =
    Boolean(ending) || shown.view.module.rules.outcome(timeline.playback.state.value) !== null;
  useWholeBoard(scene && isFinished ? stage : undefined);
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && timeline.skip());
  usePageKeys(() => [...shown.view.keys(), ...(props.keys ?? [])]);
  const moves = <MoveList shown={shown} mayRewind={mayRewind} />;
  const players = <Players shown={shown} seatNote={seatNote} />;
  return (
    <>
      <div class="hud">
        <Link href="/" class="brand" aria-label={t('product')}>
          <img src="icon.svg" alt="" width="32" height="32" />
        </Link>
        {header ?? players}
        <Tools {...props} stage={stage} />
      </div>
      <div class="battlefield">
        <div
          ref={host}
          class="stage"
          role="img"
          aria-label={t('battlefield')}
          data-seq={scene ? timeline.playback.seq.value : undefined}
          data-turned={stage?.isTurned.value}
          // A round can close under a finger that is still giving an order, and its tap must not skip the reveal.
          // Nor does a tap that lines up a move skip the other side's.
          onClick={() =>
            (timeline.playback.reveal.peek() && timeline.cursor.peek() === null) ||
            scene?.isLiningUp?.() ||
            timeline.skip()
          }
        />
        {!scene && (
          <div class="card stage-loading">
            <LoadingLine />
          </div>
        )}
        {scene?.overlay?.()}
        {showsGesture && !isMirror && scene && stage && <GestureCue scene={scene} stage={stage} />}
        {overlay}
        <RevealOverlay shown={shown} />
      </div>
      {scene && <SceneNotices scene={scene} />}
      {timeline.playback.isSlowMotion.value && !timeline.playback.reveal.value && (
        <Notice tone="aside">{t('encore')}</Notice>
      )}
      <div class="side">
        {ending}
        <section class="controls" aria-label={t('controls')} tabIndex={-1} onClick={releaseFocus}>
          {controls(scene)}
          {isWide.value ? (
            <>
              <NoticeTray />
              <SceneDetails scene={scene} />
            </>
          ) : (
            <>
              <LastMove shown={shown} onOpen={() => setListOpen(true)} />
              <FoldedDetails>
                <SceneDetails scene={scene} />
                {players}
              </FoldedDetails>
            </>
          )}
        </section>
        <InWords scene={scene} hasForm={!isMirror} />
        <Announcer shown={shown} scene={scene} />
        {isWide.value && (
          <section class="log" aria-label={t(aside ? 'chat' : 'moves')} tabIndex={0}>
            {aside ?? (
              <>
                <h2>{t('moves')}</h2>
                {moves}
              </>
            )}
          </section>
        )}
      </div>
      {isListOpen && (
        <Dialog title={t('moves')} onClose={() => setListOpen(false)}>
          {moves}
        </Dialog>
      )}
    </>
  );
}
