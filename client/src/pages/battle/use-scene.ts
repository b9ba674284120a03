import { useComputed, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadFonts } from '../../kit/art/canvas';
import type { Scene, SceneContext } from '../../kit/game-view';
import { createTween } from '../../kit/stage/tween';
import { playSound } from '../../kit/sound/play';
import type { Stage } from '../../kit/stage/stage';
import { seatNames } from '../../text/names';
import { useLoaded } from '../../kit/controls/use-loaded';
import type { Showing } from './shown-match';

/** How a player's choices leave the battlefield. */
export type Hands = Pick<SceneContext, 'actor' | 'submit' | 'draftKey' | 'flag' | 'isUnaided'>;

export function useStage(): Stage | undefined {
  return useLoaded(async () => {
    const [{ Stage }] = await Promise.all([import('../../kit/stage/stage'), loadFonts()]);
    return Stage.get();
  });
}

export function useScene(
  stage: Stage | undefined,
  host: RefObject<HTMLElement>,
  { view, timeline: { playback }, seats }: Showing,
  hands?: Hands,
): Scene | null {
  const [scene, setScene] = useState<Scene | null>(null);
  const nobody = useComputed(() => null);
  const names = useSignal(seatNames(seats));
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
      ...hands,
    });
    playback.animate = (event, before, after) => created.animate(event, before, after);
    playback.onEvent = (event) => {
      const sound = view.soundOf(event);
      if (sound) playSound(sound, view.module.rules.id);
    };
    setScene(created);
    return () => {
      playback.animate = playback.onEvent = null;
      clear();
    };
  }, [stage, view, playback]);
  return scene;
}
