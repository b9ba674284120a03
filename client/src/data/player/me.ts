// The player that this device is. Its token is in a cookie, which no script can read.
import { signal } from '@preact/signals';
import type { PlayerName, SignOutReason } from '@tabletop-tanks/shared';
import { Mutex } from 'es-toolkit';
import * as z from 'zod';
import { get, send, type Reply } from '../net/api';
import { browserArea } from '../storage/area';
import { rememberedName } from '../storage/credentials';
import { Slot } from '../storage/slot';
import { t } from '../../text';
import { holdsOthersWork, waitForAnswer } from './handover';

/** Null until the server has said, and for a device that is no player. */
export const me = signal<PlayerName | null>(null);

/** What the player was called for want of a name, in the language of that day. */
const placeholderName = new Slot('placeholder-name', z.string());
let signOuts = 0;
/** Some browsers say that cookies are enabled, and then do not keep them. */
let wasCookieDropped = false;
let onSignedOut: ((reason: SignOutReason) => Promise<void>) | undefined;
const oneAtATime = new Mutex();

function isPlaceholder(name: string): boolean {
  return name === t('nameless') || name === placeholderName.read();
}

/** Null for a device that is no player, or whose player has not given one yet. Whatever reads this follows its changes. */
export function ownName(): string | null {
  const name = me.value?.name;
  return name === undefined || isPlaceholder(name) ? null : name;
}

function become(player: PlayerName | null): void {
  me.value = player;
  if (player && !isPlaceholder(player.name)) rememberedName.write(player.name);
}

export async function askWhoIAm(): Reply<PlayerName | null> {
  const asked = signOuts;
  const reply = await get<PlayerName | null>('me/if-any');
  // An answer from before a sign-out would bring the name back.
  if (asked !== signOuts) return askWhoIAm();
  if (!reply.ok) return reply;
  const wasPlayer = me.peek() !== null || browserArea.get('synced') !== null;
  if (!reply.value && wasPlayer) {
    // A server that has only lost its data gives no reason, and this browser's things may then be the last copy.
    const ended = await get<{ reason: SignOutReason } | null>('me/signed-out');
    if (!ended.ok) return ended;
    if (ended.value) await onSignedOut?.(ended.value.reason);
  }
  become(reply.value);
  return reply;
}

/** `listener` runs when this device finds that it was signed out elsewhere, before it can become another player. */
export function whenSignedOut(listener: typeof onSignedOut): void {
  onSignedOut = listener;
}

export function becomeNobody(): void {
  signOuts++;
  me.value = null;
}

export async function rename(name: string): Reply<PlayerName> {
  const reply = await send<PlayerName>('PATCH', 'api/me', { name });
  if (reply.ok) become(reply.value);
  return reply;
}

/** Offers a name that was typed for a seat the next time too, unless the player has one of their own. */
export function rememberName(name: string): void {
  if (name !== '' && !isPlaceholder(name) && ownName() === null) rememberedName.write(name);
}

async function makePlayer(name: string): Promise<void> {
  const known = await askWhoIAm();
  if (!known.ok) return;
  if (known.value) {
    if (isPlaceholder(known.value.name) && !isPlaceholder(name)) await rename(name);
    return;
  }
  if (holdsOthersWork(null)) {
    await waitForAnswer();
    // Another tab may have paired meanwhile.
    return makePlayer(name);
  }
  const made = await send('POST', 'api/players', { name });
  if (!made.ok) return;
  if (isPlaceholder(name)) placeholderName.write(name);
  const kept = await askWhoIAm();
  wasCookieDropped = kept.ok && kept.value === null;
}

/** Makes this device a player if it can: `me` stays null otherwise. `name` is used only if the player has none yet. */
export async function ensurePlayer(name = rememberedName.read() ?? t('nameless')): Promise<void> {
  if (!navigator.cookieEnabled || wasCookieDropped) return;
  await oneAtATime.acquire();
  await makePlayer(name).finally(() => oneAtATime.release());
}
