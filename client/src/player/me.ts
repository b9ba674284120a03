// The player that this device is. Its token is in a cookie, which no script can read.
import { signal } from '@preact/signals';
import type { PlayerName } from '@tabletop-tanks/shared';
import { get, send, type Reply } from '../net/api';
import { forgetCredentials, rememberedName } from '../storage/credentials';
import { wantsNotification } from '../storage/preferences';
import { t } from '../text';

/** Null until the server has said, and for a device that has never sat down. */
export const me = signal<PlayerName | null>(null);

function become(player: PlayerName | null): void {
  me.value = player;
  if (player && player.name !== t('nameless')) rememberedName.write(player.name);
}

export async function askWhoIAm(): Reply<PlayerName | null> {
  const reply = await get<PlayerName | null>('me/if-any');
  if (reply.ok) become(reply.value);
  return reply;
}

/** After this device has been signed out, or its player deleted. */
export function forgetMe(): void {
  forgetCredentials();
  wantsNotification.value = false;
  me.value = null;
}

export async function rename(name: string): Reply<PlayerName> {
  const reply = await send<PlayerName>('PATCH', 'api/me', { name });
  if (reply.ok) become(reply.value);
  return reply;
}

/** A player goes by the name that they last sat down under. Where none can be made, a seat's token stands in. */
export async function ensurePlayer(name = t('nameless')): Promise<void> {
  if (!navigator.cookieEnabled) return;
  const known = await askWhoIAm();
  if (!known.ok) return;
  if (known.value) {
    if (name !== t('nameless') && name !== known.value.name) await rename(name);
    return;
  }
  const made = await send<Pick<PlayerName, 'id'>>('POST', 'api/players', { name });
  if (made.ok) me.value = { id: made.value.id, name };
}
