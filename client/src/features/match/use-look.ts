import { debounce } from 'es-toolkit';
import { useEffect } from 'preact/hooks';
import { isVisible } from '../../board/playback/visibility';
import type { Session } from '../../data/session/session';
import { closeAlertsOf } from '../player/tray';

const AFTER_A_MOVE_MS = 1000;

/** Reports what this player has seen, again after each reconnection, and closes alerts while in view. */
export function useLook(session: Session): void {
  useEffect(() => {
    const look = (): void => session.look(isVisible.peek());
    const lookSoon = debounce(look, AFTER_A_MOVE_MS);
    const closeAlerts = (): void => closeAlertsOf(session.code);
    window.addEventListener('focus', closeAlerts);
    const stops = [
      session.role.subscribe(look),
      session.chat.lastRead.subscribe(look),
      isVisible.subscribe(look),
      isVisible.subscribe((isShown) => isShown && closeAlerts()),
      session.seenSeq.subscribe(lookSoon),
    ];
    return () => {
      for (const stop of stops) stop();
      window.removeEventListener('focus', closeAlerts);
      lookSoon.cancel();
      session.look(false);
    };
  }, [session]);
}
