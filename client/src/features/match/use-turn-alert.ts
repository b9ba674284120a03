import { useEffect, useRef } from 'preact/hooks';
import { buzz } from '../../board/sound/buzz';
import { playSound } from '../../board/sound/play';
import type { Session } from '../../data/session/session';
import { wantsNotification } from '../../data/storage/preferences';
import { isInQuietMode } from '../../games/registry';
import { t } from '../../text';
import { closeOutdatedAlerts } from '../player/close-alerts';

/** Plays a chime, buzzes and notifies the player when their turn starts. Returns text for the tab's title. */
export function useTurnAlert(session: Session, isWanted: boolean): string | undefined {
  const wasWanted = useRef(isWanted);
  useEffect(() => {
    if (isWanted && !wasWanted.current) {
      if (!isInQuietMode(session.rules.id)) playSound('chime');
      buzz('turn');
      if (wantsNotification.peek() && !document.hasFocus())
        void import('../player/alerts').then(({ notifyFromPage }) => notifyFromPage(session.code));
    }
    if (!isWanted) closeOutdatedAlerts();
    wasWanted.current = isWanted;
  }, [isWanted, session]);
  return isWanted ? t('your-turn') : undefined;
}
