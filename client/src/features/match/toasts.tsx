import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../data/session/session';
import { browserArea } from '../../data/storage/area';
import { t } from '../../text';
import { Notice, useTimeout } from '../../ui/controls';
import { isAboutChat } from '../battle/live/chat-lines';

const SHOWN_MS = 6000;

export function Toasts({ session }: { session: Session }): VNode {
  const [refusal, latest] = [session.refusal.value, session.announcements.latest.value];
  useTimeout(() => (session.refusal.value = null), refusal && SHOWN_MS, [refusal]);
  useTimeout(() => (session.announcements.latest.value = null), latest && SHOWN_MS, [latest]);
  const what = latest?.what;
  const isReconnecting = session.status.value === 'reconnecting';
  // “Last seat taken” can arrive just before we learn that we took it.
  const isAboutSeats = what === 'seats-gone' || what === 'table-full';
  const isAboutOwnSeat = isAboutSeats && session.role.value.seats.length > 0;
  const [isWarned, setWarned] = useState(false);
  const { seats, player } = session.role.value;
  const mayLoseSeat = !isWarned && seats.length > 0 && player === undefined && browserArea.isFailing.value;
  return (
    <div class="toasts">
      {session.isOutdated.value && (
        <Notice
          class="toast row"
          tone="problem"
          actions={<button onClick={() => location.reload()}>{t('reload')}</button>}
        >
          {t('outdated')}
        </Notice>
      )}
      {isReconnecting && (
        <Notice class="toast" tone="problem">
          {t(session.pending.value ? 'move-waits' : 'reconnecting')}
        </Notice>
      )}
      {!isReconnecting && session.pending.value && (
        <Notice class="toast" isLate>
          {t('sending-move')}
        </Notice>
      )}
      {what && !isAboutOwnSeat && (
        <Notice key={what} class="toast" isLate={isAboutSeats}>
          {t(what)}
        </Notice>
      )}
      {mayLoseSeat && (
        <Notice
          class="toast row"
          tone="urgent"
          actions={<button onClick={() => setWarned(true)}>{t('close')}</button>}
        >
          {t('seat-not-kept')}
        </Notice>
      )}
      {session.serverProblem.value && (
        <Notice class="toast refused" tone="problem">
          {session.serverProblem.value}
        </Notice>
      )}
      {refusal && !isAboutChat(refusal) && (
        <Notice class="toast refused" tone="problem">
          {refusal.message}
        </Notice>
      )}
    </div>
  );
}
