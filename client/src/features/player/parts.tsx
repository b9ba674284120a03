// Lazy-loading wrappers for the player components that other pages show.
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { isVisible } from '../../board/playback/visibility';
import { me } from '../../data/player/me';
import { leftovers } from '../../data/storage/leftovers';
import { wantsNotification, wasOfferedAlerts } from '../../data/storage/preferences';
import { lazy, Nothing } from '../../ui/controls';
import { closeOutdatedAlerts, stopAlertsAfterSignOut } from './close-alerts';

export const AlertSwitch = lazy(async () => (await import('./alert-controls')).AlertSwitch, Nothing);

const LoadedOffer = lazy(async () => (await import('./alert-controls')).AlertOffer, Nothing, Nothing);
const LoadedInbox = lazy(async () => (await import('./inbox')).Inbox, Nothing);
const LoadedTurns = lazy(async () => (await import('./inbox')).TurnsWaiting, Nothing, Nothing);

const LoadedNotice = lazy(async () => (await import('./saved-work')).SignedOutNotice, Nothing, Nothing);

/** Shown after another device has signed this one out. */
export function SignedOutNotice(): VNode | null {
  return leftovers.value && !me.value ? <LoadedNotice left={leftovers.value} /> : null;
}

/** Offers to turn on alerts, once per device. */
export function AlertOffer(): VNode | null {
  const isDue = isSecureContext && me.value && !wasOfferedAlerts.value;
  return isDue ? <LoadedOffer /> : null;
}

export function Inbox(): VNode | null {
  return me.value && <LoadedInbox key={me.value.id} />;
}

export function TurnsWaiting(): VNode | null {
  return me.value && <LoadedTurns />;
}

/** Keeps the push subscription in step with the signed-in player, and closes stale notifications when the tab is shown. */
export function keepAlertsFresh(): void {
  let wasSignedIn = false;
  computed(() => me.value?.id).subscribe((id) => {
    if (id !== undefined && wantsNotification.peek())
      import('./alerts').then(({ renewAlerts }) => renewAlerts()).catch(console.error);
    if (id === undefined && wasSignedIn) stopAlertsAfterSignOut();
    wasSignedIn = id !== undefined;
  });
  isVisible.subscribe((isShown) => isShown && closeOutdatedAlerts());
}
