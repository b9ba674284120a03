// The home page's parts for offline play.
import type { VNode } from 'preact';
import { hasLocalMatches } from '../../../data/local/database';
import { isRunningOffline } from '../../../data/net/offline';
import { t } from '../../../text';
import { lazy, Nothing, useLoaded } from '../../../ui/controls';

const Loaded = lazy(async () => (await import('./local-matches')).LocalMatches, Nothing);

export function LocalMatches(): VNode | null {
  return useLoaded(hasLocalMatches) ? <Loaded /> : null;
}

/** Shown when the server has not answered. */
export function OfflineNote(): VNode | null {
  return useLoaded(isRunningOffline) ? (
    <p class="card" role="status">
      {t('offline-note')}
    </p>
  ) : null;
}
