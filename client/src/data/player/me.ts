// This device's player. The device's token is in a cookie that scripts cannot read.
import { signal } from '@preact/signals';
import type { SignOutReason } from '@tabletop-tanks/shared/player/views';
import type { PlayerName } from '@tabletop-tanks/shared/protocol/players';
import { Mutex } from 'es-toolkit';
import * as z from 'zod';
import { t } from '../../text';
import { playerApi, type Reply } from '../net/api';
import { browserArea } from '../storage/area';
import { rememberedName } from '../storage/credentials';
import { Slot } from '../storage/slot';
import { holdsOthersWork, waitForWorkRemoval } from './unsaved-work';

/** Null until the server has answered, and for a device that has no player. */
export const me = signal<PlayerName | null>(null);

/** The default name that the player was given, stored because the language may have changed since. */
const placeholderName = new Slot('placeholder-name', z.string());
let signOuts = 0;
/** Some browsers say that cookies are enabled, and then do not keep them. */
let wasCookieDropped = false;
let onSignedOut: ((reason: SignOutReason) => Promise<void>) | undefined;
const oneAtATime = new Mutex();

function isPlaceholder(name: string): boolean {
  return name === t('nameless') || name === placeholderName.read();
}

/** Null if there is no player, or they have not chosen a name. Reading this subscribes to its changes. */
export function ownName(): string | null {
  const name = me.value?.name;
  return name === undefined || isPlaceholder(name) ? null : name;
}

function setMe(player: PlayerName | null): void {
  me.value = player;
  if (player && !isPlaceholder(player.name)) rememberedName.write(player.name);
}

export async function refreshMe(): Reply<PlayerName | null> {
  const asked = signOuts;
  const reply = await playerApi.meIfAny();
  // A reply to a request from before a sign-out would bring the player back.
  if (asked !== signOuts) return refreshMe();
  if (!reply.ok) return reply;
  const wasPlayer = me.peek() !== null || browserArea.get('synced') !== null;
  if (!reply.value && wasPlayer) {
    // A server that has lost its data gives no reason. Keep the storage then, as it may be the only copy.
    const ended = await playerApi.signedOut();
    if (!ended.ok) return ended;
    if (ended.value) await onSignedOut?.(ended.value.reason);
  }
  setMe(reply.value);
  return reply;
}

/** `listener` runs when this device finds that it was signed out remotely, before it can become another player. */
export function whenSignedOut(listener: typeof onSignedOut): void {
  onSignedOut = listener;
}

export function clearMe(): void {
  signOuts++;
  me.value = null;
}

export async function rename(name: string): Reply<PlayerName> {
  const reply = await playerApi.update({ name });
  if (reply.ok) setMe(reply.value);
  return reply;
}

/** Remembers a name that was typed for a seat, to suggest it next time, unless the player has chosen a name. */
export function rememberName(name: string): void {
  if (name !== '' && !isPlaceholder(name) && ownName() === null) rememberedName.write(name);
}

async function makePlayer(name: string): Promise<void> {
  const known = await refreshMe();
  if (!known.ok) return;
  if (known.value) {
    if (isPlaceholder(known.value.name) && !isPlaceholder(name)) await rename(name);
    return;
  }
  if (holdsOthersWork(null)) {
    await waitForWorkRemoval();
    // Another tab may have paired meanwhile.
    return makePlayer(name);
  }
  const made = await playerApi.create({ name });
  if (!made.ok) return;
  if (isPlaceholder(name)) placeholderName.write(name);
  const kept = await refreshMe();
  wasCookieDropped = kept.ok && kept.value === null;
}

/** Makes this device a player if it can: `me` stays null otherwise. `name` is used only if the player has none yet. */
export async function ensurePlayer(name = rememberedName.read() ?? t('nameless')): Promise<void> {
  if (!navigator.cookieEnabled || wasCookieDropped) return;
  await oneAtATime.acquire();
  await makePlayer(name).finally(() => oneAtATime.release());
}
