import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../text';

const isOnline = signal(navigator.onLine);
for (const change of ['online', 'offline'])
  window.addEventListener(change, () => (isOnline.value = navigator.onLine));

/** A match has its own notice, which this one gives way to. */
export function OfflineNotice(): VNode | null {
  return isOnline.value ? null : (
    <div class="toasts offline">
      <p class="toast" role="status">
        {t('you-are-offline')}
      </p>
    </div>
  );
}
