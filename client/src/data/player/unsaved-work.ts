// A browser with a signed-out player's unsaved work may become no other player until that work is removed.
import { signal } from '@preact/signals';
import { leftovers } from '../storage/leftovers';

/** True while an action waits for the user to save or remove that work. */
export const isWaitingForRemoval = signal(false);

/** `player` is who the browser is about to become, or null for a new player. */
export function holdsOthersWork(player: string | null): boolean {
  const owner = leftovers.read()?.owner;
  return !!owner && owner.id !== player;
}

export async function waitForWorkRemoval(): Promise<void> {
  isWaitingForRemoval.value = true;
  let unsubscribe: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    unsubscribe = leftovers.values.subscribe(([left]) => !left?.owner && resolve());
  });
  unsubscribe?.();
  isWaitingForRemoval.value = false;
}
