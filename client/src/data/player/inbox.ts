// The inbox room, which every page of a player keeps open.
import { computed, effect, signal } from '@preact/signals';
import type { OwnClub } from '@tabletop-tanks/shared/club/views';
import type { InboxState } from '@tabletop-tanks/shared/player/views';
import { playerApi } from '../net/api';
import { LiveRoomSocket } from '../net/live-room';
import { me, refreshMe } from './me';

const room = signal<LiveRoomSocket<InboxState & { readonly clubs: readonly OwnClub[] }> | null>(null);
const playerId = computed(() => me.value?.id);

/** Null until the room has answered. While the line is down, it stays as it last was. */
export const inbox = computed(() => room.value?.state.value ?? null);
export const inboxProblem = computed(() => room.value?.error.value ?? null);
export const ownClubs = computed(() => inbox.value?.clubs ?? []);

/** Changes whenever the server has read the player's matches and devices again. */
export const inboxReadAt = computed(() => inbox.value?.readAt);

let receivedAt = 0;

/** Subtract this from a match's `leftMs`. The device's own date may be wrong, so `readAt` is not used. */
export const msSinceInboxRead = (): number => performance.now() - receivedAt;

/** Whether the match on screen is one that this device is still playing. */
export const isMidMatch = signal(false);

export function followInbox(): void {
  effect(() => {
    const own = playerId.value
      ? new LiveRoomSocket<never>(() => playerApi.joinInbox({}), ['no-player'])
      : null;
    room.value = own;
    return () => own?.close();
  });
  inboxReadAt.subscribe(() => (receivedAt = performance.now()));
  // Another device may have renamed the player, merged it into another, or signed this device out.
  const whom = computed(() =>
    inboxProblem.value?.code === 'no-player' ? 'nobody' : inbox.value && inbox.value.id + inbox.value.name,
  );
  whom.subscribe((current) => {
    const known = me.peek();
    if (current && known && current !== known.id + known.name) void refreshMe();
  });
}
