// Empties this browser's storage after a sign-out.
import type { KeptThing, SignOutReason } from '@tabletop-tanks/shared/player/views';
import { union } from 'es-toolkit';
import { t } from '../../text';
import { deleteMatches, hasLocalMatches, matchCodes } from '../local/database';
import { browserArea, tabArea } from '../storage/area';
import { rememberedName } from '../storage/credentials';
import { leftovers } from '../storage/leftovers';
import { clearMe, me } from './me';
import { tellOtherTabs } from './other-tabs';
import { localThings } from './shelves';
import { forgetSync, syncedPlayer, unsentThings } from './sync';

/** These survive a sign-out, because they say nothing about who used the device. */
const DEVICE_SETTINGS = [
  'language',
  'theme',
  'sound',
  'buzz',
  'music',
  'pace',
  'quiet',
  'words',
  'screen',
  'hide-doodles',
];

export interface Work {
  readonly things: readonly KeptThing[];
  /** The codes of matches on this device. */
  readonly matches: readonly string[];
}

export function isEmpty({ things, matches }: Work): boolean {
  return things.length + matches.length === 0;
}

async function localMatchCodes(): Promise<string[]> {
  return (await hasLocalMatches()) ? matchCodes() : [];
}

/** The work that has no other copy. `isLastWayIn` means that the server's copies are about to be unreachable too. */
export async function workOnlyHere(isLastWayIn: boolean): Promise<Work> {
  const matches = await localMatchCodes();
  return { things: isLastWayIn ? localThings() : unsentThings(), matches };
}

export async function deleteLocalMatches(codes: readonly string[]): Promise<void> {
  if (codes.length > 0) await deleteMatches(codes);
}

function emptyStorage(): void {
  clearMe();
  forgetSync();
  browserArea.clear((key) => DEVICE_SETTINGS.includes(key));
  tabArea.clear();
}

/** Call after this device has signed itself out, or deleted its player. */
export async function forgetMe(): Promise<void> {
  emptyStorage();
  await deleteLocalMatches(await localMatchCodes());
  tellOtherTabs();
}

/** Call on finding that this device was signed out remotely. Unsaved work is set aside, to be offered as a file. */
export async function noteSignedOut(reason: SignOutReason): Promise<void> {
  const isDeleted = reason === 'deleted';
  const owner = me.peek() ?? { id: syncedPlayer() ?? '', name: rememberedName.read() ?? t('nameless') };
  const [work, earlier] = [await workOnlyHere(isDeleted), leftovers.read()];
  emptyStorage();
  const left = {
    things: [...(earlier?.things ?? []), ...work.things],
    matches: union(earlier?.matches ?? [], work.matches),
  };
  leftovers.write({ ...left, isDeleted, owner: earlier?.owner ?? (isEmpty(left) ? null : owner) });
  tellOtherTabs();
}
