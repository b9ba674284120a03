// Directs one match on a big screen: where the camera looks, and when the next move may start.
import { effect, untracked, useSignal, type Signal } from '@preact/signals';
import { applyEntry, isRound } from '@tabletop-tanks/shared/engine/log';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { delay } from 'es-toolkit';
import { useEffect } from 'preact/hooks';
import type { Stage } from '../../../board/stage';
import type { Step } from '../../../data/session/history';
import type { Scene } from '../../../games/common/game-view';
import { trailsOf, type ShownMatch } from '../../battle/shown-match';
import { cornersOf, shotOfAim, shotOfMove } from './shots';

const MILLISECONDS = {
  glide: 900,
  /** However fast the match is catching up, the camera moves no faster than this. */
  quickestGlide: 600,
  /** The least time that the caption of a shot stays up. */
  reading: 1600,
  /** How long the camera stays on a shot before it widens to show every tank. */
  lingering: 1500,
};

interface Studio {
  readonly shown: ShownMatch;
  readonly stage: Stage;
  readonly scene: Scene;
  /** False for highlights, where the moves to come are known but may be skipped. */
  readonly isLive: boolean;
}

/** Holds each move back until the last one's caption has been read and the camera has arrived. */
function frameMoves(
  { shown: { view, timeline }, stage, isLive }: Studio,
  latest: Signal<Step | null>,
): () => void {
  const [{ rules }, { playback, history }] = [view.module, timeline];
  let captionAt = -Infinity;
  const stopTiming = playback.seq.subscribe(() => (captionAt = performance.now()));
  playback.beforeEntry = async (entry, before) => {
    const step = { entry, before, after: applyEntry(rules, before, entry.events) };
    // A round has the whole board in view, and must keep time with the players' phones.
    if (isRound(entry)) return void (latest.value = step);
    const previous = latest.peek();
    const isAfterShot =
      previous?.entry.seq === entry.seq - 1 && trailsOf(view, previous).some(({ kind }) => kind === 'shot');
    const unread = captionAt + MILLISECONDS.reading / playback.speed() - performance.now();
    if (isAfterShot && unread > 0) await delay(unread);
    latest.value = step;
    const points = shotOfMove(rules, view.story, step, isLive ? history.steps.peek().slice(entry.seq) : []);
    const speed = playback.speed();
    if (!Number.isFinite(speed)) return;
    stage.camera.glideMs = Math.max(MILLISECONDS.glide, MILLISECONDS.quickestGlide * speed);
    stage.spotlight.value = points;
    await stage.camera.arrival;
  };
  return () => {
    stopTiming();
    playback.beforeEntry = null;
  };
}

/** Between moves, shows the whole board at the start and the end, and otherwise the live aim or every tank. */
function frameWaits(
  { shown: { view, timeline }, stage, scene, isLive }: Studio,
  latest: Signal<Step | null>,
): () => void {
  const [{ rules }, { playback, history }] = [view.module, timeline];
  const show = (shot: Stage['spotlight']['value']): undefined =>
    void untracked(() => (stage.spotlight.value = shot));
  /** Everything aimed at since the last move. The shot only widens, so that it does not chase a finger. */
  let aimed: Point[] = [];
  return effect(() => {
    if (playback.isPlaying.value) return void (aimed = []);
    const [seq, state, aim] = [playback.seq.value, playback.state.value, scene.aim.value];
    const [seat] = rules.toAct(state);
    stage.camera.glideMs = MILLISECONDS.glide;
    if (state.party) return show([]);
    if (seat === undefined || rules.isSettingUp?.(state)) return show('whole');
    if (aim && playback.isAnimated)
      aimed = cornersOf([...aimed, ...shotOfAim(rules, view.story, state, seat, aim.intents)]);
    if (aimed.length > 0) return show(aimed);
    if (seq === 0) return show('whole');
    if (!playback.isAnimated) return show([]);
    const isAfterMove = latest.peek()?.entry.seq === seq && stage.spotlight.peek() !== 'whole';
    if (!isLive) {
      const next = history.steps.peek()[seq];
      return isAfterMove || !next ? undefined : show(shotOfMove(rules, view.story, next));
    }
    if (!isAfterMove) return show([]);
    const timer = setTimeout(() => show([]), MILLISECONDS.lingering);
    return () => clearTimeout(timer);
  });
}

/** Returns the step that is being played, or was played last. */
export function useDirection(
  shown: ShownMatch,
  stage: Stage | undefined,
  scene: Scene | null,
  isLive: boolean,
): Step | null {
  const latest = useSignal<Step | null>(null);
  useEffect(() => {
    const stops =
      stage && scene
        ? [frameMoves, frameWaits].map((start) => start({ shown, stage, scene, isLive }, latest))
        : [];
    return () => stops.forEach((stop) => stop());
  }, [stage, scene]);
  return latest.value;
}
