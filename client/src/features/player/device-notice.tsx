import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasWorker } from '../../data/net/offline';
import { syncProblem } from '../../data/player/sync';
import { browserArea } from '../../data/storage/area';
import { t } from '../../text';
import { Notice } from '../../ui/controls';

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
        <Notice
          key="warning"
          class="toast row"
          tone="urgent"
          actions={<button onClick={() => setNoted(warning)}>{t('close')}</button>}
        >
          {warning}
        </Notice>
      ) : (
        <Notice class="toast">{t('you-are-offline')}</Notice>
      )}
    </div>
  );
}
