// What other pages show of a player. Its code loads only when it is needed.
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { lazy, Nothing } from '../../ui/controls';
import { isVisible } from '../../board/playback/visibility';
import { me } from '../../data/player/me';
import { leftovers } from '../../data/storage/leftovers';
import { wantsNotification, wasOfferedAlerts } from '../../data/storage/preferences';
import { closeOutdatedAlerts, leaveAlerts } from './tray';

export const AlertSwitch = lazy(async () => (await import('./alert-controls')).AlertSwitch, Nothing);

const LoadedOffer = lazy(async () => (await import('./alert-controls')).AlertOffer, Nothing, Nothing);
const LoadedInbox = lazy(async () => (await import('./inbox')).Inbox, Nothing);

const LoadedNotice = lazy(async () => (await import('./saved-work')).SignedOutNotice, Nothing, Nothing);

/** Tells a device that was signed out from another. */
export function SignedOutNotice(): VNode | null {
  return leftovers.value && !me.value ? <LoadedNotice left={leftovers.value} /> : null;
}

/** Made once on each device, when there is first something to wait for. */
export function AlertOffer(): VNode | null {
  const isDue = isSecureContext && me.value && !wasOfferedAlerts.value;
  return isDue ? <LoadedOffer /> : null;
}

export function Inbox(): VNode | null {
  return me.value && <LoadedInbox key={me.value.id} />;
}

/** A device may become another player or sign out, and a move may be made on another device. */
export function keepAlertsFresh(): void {
  let wasSignedIn = false;
  computed(() => me.value?.id).subscribe((id) => {
    if (id !== undefined && wantsNotification.peek())
      import('./alerts').then(({ renewAlerts }) => renewAlerts()).catch(console.error);
    if (id === undefined && wasSignedIn) leaveAlerts();
    wasSignedIn = id !== undefined;
  });
  isVisible.subscribe((isShown) => isShown && closeOutdatedAlerts());
}
