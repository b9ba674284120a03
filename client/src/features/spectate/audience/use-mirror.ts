import { batch, effect, untracked, useComputed, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Aim } from '@tabletop-tanks/shared/protocol/show';
import { useEffect } from 'preact/hooks';
import type { Playback } from '../../../board/playback/playback';
import type { Session } from '../../../data/session/session';
import type { Scene } from '../../../games/common/game-view';

const NO_AIM: Aim = { intents: [] };

/** Mirrors the acting player's aim on a spectator's scene. Returns the mirrored seat, or null. */
export function useMirror(
  session: Session,
  playback: Playback,
  scene: Scene | null,
  wantsAids: () => boolean,
): ReadonlySignal<Seat | null> {
  const aim = useComputed(() => {
    const { aim: latest } = session.show.value;
    const isSomething = latest?.piece !== undefined || latest?.intents[0] !== undefined;
    return isSomething && latest.seq === session.live.value?.seq ? latest : null;
  });
  const seat = useComputed(() => {
    const [{ situation }, live] = [session, session.live.value];
    if (!situation || !live?.state || situation.role.seats.length > 0) return null;
    const isCaughtUp = !playback.isPlaying.value && playback.seq.value === live.seq;
    const isWanted = aim.value !== null || (wantsAids() && situation.room.aids);
    return isCaughtUp && isWanted && !session.rules.isSettingUp?.(live.state)
      ? (situation.toAct[0] ?? null)
      : null;
  });
  useEffect(
    () =>
      effect(() => {
        const shown = aim.value ?? NO_AIM;
        if (seat.value !== null) untracked(() => batch(() => scene?.mirror(shown)));
      }),
    [scene],
  );
  return seat;
}
