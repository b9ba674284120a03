import { computed, useComputed, useSignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pastEvents } from '../../board/playback/past';
import { playSound, startSoundOnTaps } from '../../board/sound/play';
import type { Stage } from '../../board/stage';
import { Animator } from '../../board/stage/animator';
import { useDoodles } from '../../games/common/doodles';
import type { Scene, SceneContext } from '../../games/common/game-view';
import { isInQuietMode } from '../../games/registry';
import { seatNames } from '../../text/names';
import { loadFonts } from '../../ui/canvas';
import { useLoaded } from '../../ui/controls';
import { seatsOnScreen, type ShownMatch } from './shown-match';

/** The part of a scene's context that deals with the player's input. */
export type PlayerInput = Pick<
  SceneContext,
  'actor' | 'waitingSeat' | 'order' | 'submit' | 'draftKey' | 'flag' | 'isUnaided' | 'hasAids' | 'rationsAids'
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
  const [{ view }, { playback, history }, seats] = [shown, shown.timeline, seatsOnScreen(shown)];
  const [scene, setScene] = useState<Scene | null>(null);
  const nobody = useComputed(() => null);
  const onlySeat = useSignal<Seat | null>(null);
  const ownSeat = useComputed(() => input?.actor.value ?? onlySeat.value);
  useEffect(
    () => void (onlySeat.value = shown.ownSeats.length === 1 ? at(shown.ownSeats, 0) : null),
    [shown.ownSeats.join()],
  );
  const names = useSignal(seatNames(seats));
  const doodles = useDoodles();
  useEffect(startSoundOnTaps, []);
  useEffect(() => {
    if (seatNames(seats).join() !== names.peek().join()) names.value = seatNames(seats);
  }, [seats, names]);
  useEffect(() => {
    if (!stage || !host.current) return undefined;
    const clear = stage.mount(host.current);
    const { rules } = view.module;
    let isOver = false;
    const animator = new Animator(() => (isOver ? Infinity : playback.speed()));
    const sound: typeof playSound = (...request) => {
      if (!isInQuietMode(rules.id)) playSound(...request);
    };
    const earlier = computed(() => pastEvents(rules, history.steps.value, playback.seq.value));
    stage.drive(animator);
    // A move that is skipped during a shot never reaches the kill, which would have leaned out again.
    stage.onClear(playback.seq.subscribe(() => stage.resetLens()));
    // A drag that a round's end has overtaken must not become an order for the next round.
    const openRound = computed(() => (playback.reveal.value ? null : playback.state.value.party?.round));
    stage.onClear(openRound.subscribe(() => stage.cancelDrag()));
    stage.onClear(() => {
      isOver = true;
      animator.advance(Infinity);
    });
    const created = view.createScene({
      stage,
      animator,
      playSound: sound,
      names,
      doodles,
      state: playback.state,
      past: computed(() => [...earlier.value, ...playback.shownSince.value]),
      actor: nobody,
      ownSeat,
      submit: () => undefined,
      ...input,
    });
    playback.animate = (...step) => created.animate(...step);
    playback.roundStage = created.round
      ? { ...created.round, wait: animator.tween, sound: (name) => animator.isSkipping || sound(name) }
      : null;
    playback.onStillEvent = (event) => {
      const name = view.soundOf(event);
      if (name) sound(name);
      if (view.story.isKill(event)) stage.crossFade();
    };
    setScene(created);
    return () => {
      playback.animate = playback.roundStage = playback.onStillEvent = null;
      clear();
    };
  }, [stage, view, playback, input?.hasAids, input?.rationsAids]);
  return scene;
}
