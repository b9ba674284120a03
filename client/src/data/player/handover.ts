// A browser that holds a signed-out player's work becomes nobody else until the offer of that work is answered.
import { signal } from '@preact/signals';
import { leftovers } from '../storage/leftovers';

/** True while something waits for the answer. */
export const isAnswerNeeded = signal(false);

/** `player` is who the browser is about to become, or null for a new player. */
export function holdsOthersWork(player: string | null): boolean {
  const owner = leftovers.read()?.owner;
  return !!owner && owner.id !== player;
}

export async function waitForAnswer(): Promise<void> {
  isAnswerNeeded.value = true;
  let unsubscribe: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    unsubscribe = leftovers.values.subscribe(([left]) => !left?.owner && resolve());
  });
  unsubscribe?.();
  isAnswerNeeded.value = false;
}
