import { debounce } from 'es-toolkit';
import { useEffect } from 'preact/hooks';
import { isVisible } from '../../kit/playback/visibility';
import type { Session } from '../../session/session';

const AFTER_A_MOVE_MS = 1000;

/** Keeps the match told of what this player has seen. Each connection brings a new role, and is told afresh. */
export function useLook(session: Session): void {
  useEffect(() => {
    const look = (): void => session.look(isVisible.peek());
    const lookSoon = debounce(look, AFTER_A_MOVE_MS);
    const stops = [
      session.role.subscribe(look),
      session.chat.lastRead.subscribe(look),
      isVisible.subscribe(look),
      session.seenSeq.subscribe(lookSoon),
    ];
    return () => {
      for (const stop of stops) stop();
      lookSoon.cancel();
      session.look(false);
    };
  }, [session]);
}
