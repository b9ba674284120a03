import { useSignalEffect } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Timeline } from '../../../board/playback/timeline';
import type { ShownMatch } from '../shown-match';
import type { PlayProps } from './props';

/** Follows the live match, or opens at the move that the address names. */
export function useShownMatch({ session, view, room, live }: PlayProps): ShownMatch {
  const [timeline] = useState(() => {
    const created = new Timeline(session.rules, session.history, live);
    created.playback.replaysWinningShot = true;
    return created;
  });
  useEffect(
    () =>
      session.live.subscribe((next) => {
        if (next?.state) timeline.follow({ ...next, state: next.state });
      }),
    [session, timeline],
  );

  const linkedMove = useRef(/[?&]move=(\d+)/.exec(location.search)?.[1]);
  useSignalEffect(() => {
    if (session.history.steps.value.length === 0 || linkedMove.current === undefined) return;
    timeline.seek(Number(linkedMove.current));
    linkedMove.current = undefined;
  });
  return {
    view,
    timeline,
    options: live.options,
    seats: room.seats,
    ruling: room.ruling,
    tenures: session.tenures.value,
    ownSeats: session.role.value.seats,
  };
}
