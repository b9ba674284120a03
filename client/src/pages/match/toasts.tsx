import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import type { Session } from '../../session/session';
import { t } from '../../text';
import { isAboutChat } from './chat/lines';

const REFUSAL_SHOWN_MS = 6000;

export function Toasts({ session }: { session: Session }): VNode {
  useSignalEffect(() => {
    if (!session.refusal.value) return undefined;
    const timer = setTimeout(() => (session.refusal.value = null), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  });
  const refusal = session.refusal.value;
  return (
    <div class="toasts">
      {session.isOutdated.value && (
        <p class="toast row" role="alert">
          {t('outdated')} <button onClick={() => location.reload()}>{t('reload')}</button>
        </p>
      )}
      {session.status.value === 'reconnecting' && (
        <p class="toast" role="status">
          {t('reconnecting')}
        </p>
      )}
      {session.obstacle.value && (
        <p class="toast refused" role="alert">
          {session.obstacle.value}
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
