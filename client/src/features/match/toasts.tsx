import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../data/session/session';
import { browserArea } from '../../data/storage/area';
import { t } from '../../text';
import { useTimeout } from '../../ui/controls';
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
        <p class="toast row" role="alert">
          {t('outdated')} <button onClick={() => location.reload()}>{t('reload')}</button>
        </p>
      )}
      {isReconnecting && (
        <p class="toast" role="status">
          {t(session.pending.value ? 'move-waits' : 'reconnecting')}
        </p>
      )}
      {!isReconnecting && session.pending.value && (
        <p class="toast late" role="status">
          {t('sending-move')}
        </p>
      )}
      {what && !isAboutOwnSeat && (
        <p key={what} class={isAboutSeats ? 'toast late' : 'toast'} role="status">
          {t(what)}
        </p>
      )}
      {mayLoseSeat && (
        <p class="toast row" role="alert">
          {t('seat-not-kept')} <button onClick={() => setWarned(true)}>{t('close')}</button>
        </p>
      )}
      {session.serverProblem.value && (
        <p class="toast refused" role="alert">
          {session.serverProblem.value}
        </p>
      )}
      {refusal && !isAboutChat(refusal) && (
        <p class="toast refused" role="alert">
          {refusal.message}
        </p>
      )}
    </div>
  );
}
