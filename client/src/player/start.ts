import { computed } from '@preact/signals';
import { once } from 'es-toolkit';
import { rememberedName } from '../storage/credentials';
import { ownMatches } from '../storage/own-matches';
import { askForClubs } from './clubs';
import { askWhoIAm, ensurePlayer, me } from './me';

const startSync = once(async () => {
  const { keepInSync, sync } = await import('./sync');
  keepInSync();
  return sync;
});

async function welcome(): Promise<void> {
  void askForClubs();
  await (await import('./claims')).handOverTokens();
  await (
    await startSync()
  )();
}

/** Finds out who this device is, and keeps what follows a player up to date whenever that changes. */
export function followPlayer(): void {
  computed(() => me.value?.id).subscribe((id) => {
    if (id !== undefined) welcome().catch(console.error);
  });
  const ask = async (): Promise<void> => {
    if (document.hidden && me.peek()) return;
    const reply = await askWhoIAm();
    // A browser that has seats by tokens alone has sat down before.
    if (reply.ok && !reply.value && ownMatches().length > 0)
      await ensurePlayer(rememberedName.read() ?? undefined);
  };
  void ask();
  // Another tab may have sat down, paired or signed out.
  document.addEventListener('visibilitychange', () => void ask());
  window.addEventListener('online', () => void ask());
}
