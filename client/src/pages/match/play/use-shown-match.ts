import { useSignalEffect } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Timeline } from '../../../kit/playback/timeline';
import type { Showing } from '../../battle/shown-match';
import type { MatchProps } from '../props';

/** Follows the live match, or opens at the move that the address names. */
export function useShowing({ session, view, table, live }: MatchProps): Showing {
  const [timeline] = useState(() => new Timeline(session.rules, session.history, live));
  useEffect(
    () =>
      session.live.subscribe((next) => {
        if (next) timeline.follow(next);
      }),
    [session, timeline],
  );

  const linkedMove = useRef(/[?&]move=(\d+)/.exec(location.search)?.[1]);
  useSignalEffect(() => {
    if (session.history.steps.value.length === 0 || linkedMove.current === undefined) return;
    timeline.seek(Number(linkedMove.current));
    linkedMove.current = undefined;
  });
  return { view, timeline, seats: table.seats, ownSeats: session.standing.value.seats };
}
