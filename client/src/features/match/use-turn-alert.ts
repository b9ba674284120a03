import { useEffect, useRef } from 'preact/hooks';
import { isHushed } from '../../games/registry';
import { playSound } from '../../board/sound/play';
import type { Session } from '../../data/session/session';
import { wantsNotification } from '../../data/storage/preferences';
import { t } from '../../text';
import { closeOutdatedAlerts } from '../player/tray';

/** Calls the player back when their turn comes. Gives the words for the tab's title. */
export function useTurnAlert(session: Session, isWanted: boolean): string | undefined {
  const wasWanted = useRef(isWanted);
  useEffect(() => {
    if (isWanted && !wasWanted.current) {
      if (!isHushed(session.rules.id)) playSound('chime');
      if (wantsNotification.peek() && !document.hasFocus())
        void import('../player/alerts').then(({ notifyFromPage }) => notifyFromPage(session.code));
    }
    if (!isWanted) closeOutdatedAlerts();
    wasWanted.current = isWanted;
  }, [isWanted, session]);
  return isWanted ? t('your-turn') : undefined;
}
