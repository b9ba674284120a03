import { computed, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadFonts } from '../../art/canvas';
import type { GameView, Scene } from '../../games/view';
import type { Session } from '../../net/session';
import type { Playback } from '../../playback/playback';
import { createTween } from '../../playback/tween';
import type { Stage } from '../../stage/stage';
import { seatNames } from '../../text/names';
import { useLoaded } from '../parts/use-loaded';

export function useStage(): Stage | undefined {
  return useLoaded(async () => {
    const [{ Stage }] = await Promise.all([import('../../stage/stage'), loadFonts()]);
    return Stage.get();
  });
}

/** Null unless the screen has caught up with the match and one of this device's seats is to act. */
function actorOf(session: Session, playback: Playback): ReadonlySignal<Seat | null> {
  return computed(() => {
    if (playback.isPlaying.value || session.pending.value || playback.seq.value !== session.live.value?.seq)
      return null;
    const isOwn = (seat: Seat): boolean =>
      session.standing.value.seats.includes(seat) && session.table.value?.seats[seat]?.kind === 'human';
    return session.rules.toAct(playback.state.value).find(isOwn) ?? null;
  });
}

export function useScene(
  stage: Stage | undefined,
  host: RefObject<HTMLElement>,
  view: GameView,
  session: Session,
  playback: Playback,
): Scene | null {
  const [scene, setScene] = useState<Scene | null>(null);
  useEffect(() => {
    if (!stage || !host.current) return undefined;
    stage.mount(host.current);
    const created = view.createScene({
      stage,
      tween: createTween(
        () => playback.speed(),
        () => stage.invalidate(),
      ),
      state: playback.state,
      actor: actorOf(session, playback),
      names: computed(() => seatNames(session.table.value?.seats ?? [])),
      submit: (intent) => session.act(intent),
    });
    playback.animate = (event, before, after) => created.animate(event, before, after);
    setScene(created);
    return () => {
      playback.animate = null;
      stage.clear();
    };
  }, [stage, host, view, session, playback]);
  return scene;
}
