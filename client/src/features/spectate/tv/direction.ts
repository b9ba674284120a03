// Directs one match on a big screen: where the camera looks, and when the next move may start.
import { useSignal, type ReadonlySignal } from '@preact/signals';
import { applyEntry } from '@tabletop-tanks/shared/engine/log';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { delay } from 'es-toolkit';
import { useEffect } from 'preact/hooks';
import type { Stage } from '../../../board/stage';
import type { Step } from '../../../data/session/history';
import { trailsOf, type ShownMatch } from '../../battle/shown-match';

const MILLISECONDS = {
  glide: 900,
  /** However fast the match is catching up, the camera moves no faster than this. */
  quickestGlide: 600,
  /** The least time that the caption of a shot stays up. */
  reading: 1600,
  /** How long the camera stays on a move before it widens for the next player. */
  lingering: 3000,
};
/** The camera takes in this many waiting moves too, so that it does not swing back and forth between them. */
const LOOK_AHEAD = 2;

/** The points that the camera shows during a step. A kill gets the screen to itself. */
function shotOf({ view, timeline }: ShownMatch, step: Step): Point[] {
  const { seq, events } = step.entry;
  const isLive = timeline.cursor.peek() === null;
  const waiting =
    isLive && !events.some(view.story.isKill)
      ? timeline.history.steps.peek().slice(seq, seq + LOOK_AHEAD)
      : [];
  return [step, ...waiting].flatMap((each) => trailsOf(view, each)).flatMap(({ points }) => points);
}

/** Frames each move before it is played. Returns the step that is being played, or was played last. */
export function useDirection(
  shown: ShownMatch,
  stage: Stage | null | undefined,
): ReadonlySignal<Step | null> {
  const [{ rules }, { playback }] = [shown.view.module, shown.timeline];
  const latest = useSignal<Step | null>(null);

  useEffect(() => {
    if (!stage) return undefined;
    let captionAt = -Infinity;
    const stopTiming = playback.seq.subscribe(() => (captionAt = performance.now()));
    playback.beforeEntry = async (entry, before) => {
      const previous = latest.peek();
      if (
        previous?.entry.seq === entry.seq - 1 &&
        trailsOf(shown.view, previous).some(({ kind }) => kind === 'shot')
      ) {
        const left = captionAt + MILLISECONDS.reading / playback.speed() - performance.now();
        if (left > 0) await delay(left);
      }
      const step = { entry, before, after: applyEntry(rules, before, entry.events) };
      latest.value = step;
      const [points, speed] = [shotOf(shown, step), playback.speed()];
      if (points.length === 0 || !Number.isFinite(speed)) return;
      stage.camera.glideMs = Math.max(MILLISECONDS.glide, MILLISECONDS.quickestGlide * speed);
      stage.spotlight.value = points;
      await stage.camera.arrival;
    };
    return () => {
      stopTiming();
      playback.beforeEntry = null;
    };
  }, [stage, playback]);

  const [seq, isPlaying] = [playback.seq.value, playback.isPlaying.value];
  useEffect(() => {
    if (!stage || isPlaying) return undefined;
    const state = playback.state.peek();
    stage.camera.glideMs = MILLISECONDS.glide;
    const isWhole = seq === 0 || rules.isSettingUp?.(state) === true || rules.outcome(state) !== null;
    const widen = (): void => void (stage.spotlight.value = isWhole ? 'whole' : []);
    const isAfterMove = latest.peek()?.entry.seq === seq;
    if (isWhole || !isAfterMove || stage.spotlight.peek() === 'whole') return widen();
    const timer = setTimeout(widen, MILLISECONDS.lingering);
    return () => clearTimeout(timer);
  }, [stage, seq, isPlaying]);
  return latest;
}
