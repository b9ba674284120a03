import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { browserArea } from '../../storage/area';
import { t } from '../../text';

const isOnline = signal(navigator.onLine);
for (const change of ['online', 'offline'])
  window.addEventListener(change, () => (isOnline.value = navigator.onLine));

/** What is wrong on this device. A match has notices of its own, which these give way to. */
export function DeviceNotice(): VNode | null {
  const [isStorageNoted, setStorageNoted] = useState(false);
  const warnsOfStorage = browserArea.isFailing.value && !isStorageNoted;
  if (isOnline.value && !warnsOfStorage) return null;
  return (
    <div class="toasts offline">
      {warnsOfStorage ? (
        <p class="toast row" role="alert">
          {t('storage-fails')} <button onClick={() => setStorageNoted(true)}>{t('close')}</button>
        </p>
      ) : (
        <p class="toast" role="status">
          {t('you-are-offline')}
        </p>
      )}
    </div>
  );
}
