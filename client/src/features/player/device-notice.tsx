import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasWorker } from '../../data/net/offline';
import { syncProblem } from '../../data/player/sync';
import { browserArea } from '../../data/storage/area';
import { t } from '../../text';

const isOnline = signal(navigator.onLine);
for (const change of ['online', 'offline'])
  window.addEventListener(change, () => (isOnline.value = navigator.onLine));

/** A toast for problems with this device: failing storage, failing sync or being offline. */
export function DeviceNotice(): VNode | null {
  const [noted, setNoted] = useState<string | null>(null);
  const problem = browserArea.isFailing.value ? t('storage-fails') : syncProblem.value;
  const warning = problem === noted ? null : problem;
  // With a service worker the site works offline, and each page shows its own notice if it needs the server.
  if (!warning && (isOnline.value || hasWorker())) return null;
  return (
    <div class="toasts offline">
      {warning ? (
        <p class="toast row" role="alert">
          {warning} <button onClick={() => setNoted(warning)}>{t('close')}</button>
        </p>
      ) : (
        <p class="toast" role="status">
          {t('you-are-offline')}
        </p>
      )}
    </div>
  );
}
