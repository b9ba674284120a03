import { useComputed, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playSound, startSoundOnTaps } from '../../board/sound/play';
import { createTween, type Stage } from '../../board/stage';
import type { Scene, SceneContext } from '../../games/common/game-view';
import { isInQuietMode } from '../../games/registry';
import { seatNames } from '../../text/names';
import { loadFonts } from '../../ui/canvas';
import { useLoaded } from '../../ui/controls';
import { seatsOnScreen, type ShownMatch } from './shown-match';

/** The part of a scene's context that deals with the player's input. */
export type PlayerInput = Pick<
  SceneContext,
  'actor' | 'submit' | 'draftKey' | 'flag' | 'isUnaided' | 'hasAids'
>;

export async function loadStage(number = 0): Promise<Stage> {
  const [{ Stage }] = await Promise.all([import('../../board/stage/stage'), loadFonts()]);
  return Stage.get(number);
}

export function useStage(number = 0): Stage | undefined {
  return useLoaded(() => loadStage(number));
}

export function useScene(
  stage: Stage | undefined,
  host: RefObject<HTMLElement>,
  shown: ShownMatch,
  input?: PlayerInput,
): Scene | null {
  const [{ view }, { playback }, seats] = [shown, shown.timeline, seatsOnScreen(shown)];
  const [scene, setScene] = useState<Scene | null>(null);
  const nobody = useComputed(() => null);
  const names = useSignal(seatNames(seats));
  useEffect(startSoundOnTaps, []);
  useEffect(() => {
    if (seatNames(seats).join() !== names.peek().join()) names.value = seatNames(seats);
  }, [seats, names]);
  useEffect(() => {
    if (!stage || !host.current) return undefined;
    const clear = stage.mount(host.current);
    const tween = createTween(
      () => playback.speed(),
      () => stage.invalidate(),
    );
    const created = view.createScene({
      stage,
      tween,
      names,
      state: playback.state,
      actor: nobody,
      submit: () => undefined,
      ...input,
    });
    playback.animate = (event, before, after) => created.animate(event, before, after);
    playback.onEvent = (event) => {
      const sound = view.soundOf(event);
      if (sound && !isInQuietMode(view.module.rules.id)) playSound(sound);
    };
    setScene(created);
    return () => {
      playback.animate = playback.onEvent = null;
      clear();
    };
  }, [stage, view, playback, input?.hasAids]);
  return scene;
}
