import { computed } from '@preact/signals';
import { once } from 'es-toolkit';
import * as z from 'zod';
import { leftovers } from '../storage/leftovers';
import { ownMatches } from '../storage/own-matches';
import { Slot } from '../storage/slot';
import { claimTokens } from './claims';
import { followDoodle } from './doodle';
import { followInbox } from './inbox';
import { ensurePlayer, me, refreshMe, whenSignedOut } from './me';
import { reloadOnSignOut } from './other-tabs';
import { addLocalThings, localThings } from './shelves';
import { noteSignedOut } from './sign-out';
import { keepInSync, sync } from './sync';
import { holdsOthersWork } from './unsaved-work';

const RETRY_MS = 3000;

const hasThings = computed(() => localThings().length > 0);
/** Firefox prompts its user for this, so ask only once. */
const hasAskedToPersist = new Slot('asked-to-persist', z.boolean());

/** Safari erases a site's storage after a week without a visit, but not its cookie, so a player can get it all back. */
async function protectThings(): Promise<void> {
  if (isSecureContext && !hasAskedToPersist.read()) {
    hasAskedToPersist.write(true);
    navigator.storage.persist().catch(console.error);
  }
  if (!me.peek()) await ensurePlayer();
}

const startSync = once(keepInSync);

/** Returns the set-aside work to a player who has paired again. Their local matches were never removed. */
function returnLeftovers(player: string): void {
  if (holdsOthersWork(player)) return;
  addLocalThings(leftovers.read()?.things ?? []);
  leftovers.clear();
}

async function syncPlayer(player: string): Promise<void> {
  returnLeftovers(player);
  await claimTokens();
  startSync();
  await sync();
}

/** Finds this device's player, and syncs their data whenever the player changes. */
export function followPlayer(): void {
  whenSignedOut(noteSignedOut);
  computed(() => me.value?.id).subscribe((id) => {
    if (id !== undefined) syncPlayer(id).catch(console.error);
  });
  let retry: number | undefined;
  const ask = async (): Promise<void> => {
    if (document.hidden && me.peek()) return;
    clearTimeout(retry);
    const reply = await refreshMe();
    if (!reply.ok) retry = window.setTimeout(() => void ask(), RETRY_MS);
    // The browser may hold a seat by a token, or have saved something while the server was unreachable.
    if (reply.ok && !reply.value && (ownMatches().length > 0 || hasThings.peek())) await ensurePlayer();
  };
  void ask().then(() => hasThings.subscribe((has) => has && void protectThings()));
  followInbox();
  followDoodle();
  reloadOnSignOut();
  // Another tab may have sat down, paired or signed out.
  document.addEventListener('visibilitychange', () => void ask());
  window.addEventListener('online', () => void ask());
}
