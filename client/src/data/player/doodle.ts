// The doodle of whoever uses this device. The browser keeps a copy, for local matches and until there is a player.
import { computed } from '@preact/signals';
import { Mutex } from 'es-toolkit';
import * as z from 'zod';
import { playerApi } from '../net/api';
import { Slot } from '../storage/slot';
import { inbox, inboxReadAt } from './inbox';
import { me } from './me';

const copy = new Slot('doodle', z.object({ doodle: z.string(), isPending: z.boolean() }));
const oneAtATime = new Mutex();

/** Empty if there is none. Null if this browser has neither drawn one nor heard from the server. */
export const ownDoodle = computed(() => copy.value?.doodle ?? null);

async function sendPending(): Promise<void> {
  const { doodle, isPending } = copy.read() ?? {};
  if (!isPending || doodle === undefined || !me.peek()) return;
  const reply = await playerApi.update({ doodle });
  if (reply.ok && copy.read()?.doodle === doodle) copy.write({ doodle, isPending: false });
}

async function upload(): Promise<void> {
  await oneAtATime.acquire();
  await sendPending().finally(() => oneAtATime.release());
}

export function saveOwnDoodle(doodle: string): void {
  copy.write({ doodle, isPending: true });
  void upload();
}

/** Keeps the copy in step with the player's. One that was drawn here and has not reached the server wins. */
export function followDoodle(): void {
  computed(() => inbox.value?.doodle).subscribe((doodle) => {
    if (doodle !== undefined && !copy.read()?.isPending) copy.write({ doodle, isPending: false });
  });
  // The inbox is read whenever its socket opens, so this also retries after being cut off.
  inboxReadAt.subscribe(() => void upload());
}
