import { signal } from '@preact/signals';
import { CLASS_IDS, SPECIALTY_IDS, type Army } from '@tabletop-tanks/shared/games/tank-wars';
import * as z from 'zod';
import { randomHex } from '../../../net/identity';
import { stored } from '../../../storage';

export interface KeptArmy extends Army {
  readonly id: string;
}

// Looser than an army file, so that a draft with a blank name or too many points is kept too.
const stat = z.number();
const draftSchema = z.object({
  name: z.string(),
  class: z.enum(CLASS_IDS),
  move: stat,
  range: stat,
  damage: stat,
  armor: stat,
  specialties: z.array(z.enum(SPECIALTY_IDS)),
});
const slot = stored<readonly KeptArmy[]>(
  'armies',
  z.array(z.object({ id: z.string(), name: z.string(), tanks: z.array(draftSchema) })),
);

/** The armies kept in this browser. */
export const shelf = signal(slot.read() ?? []);
window.addEventListener('storage', () => (shelf.value = slot.read() ?? []));

/** Reads first, because another tab may have changed the list. */
function update(change: (armies: readonly KeptArmy[]) => readonly KeptArmy[]): void {
  shelf.value = change(slot.read() ?? []);
  slot.write(shelf.value);
}

export function keep(army: KeptArmy): void {
  update((armies) =>
    armies.some(({ id }) => id === army.id)
      ? armies.map((kept) => (kept.id === army.id ? army : kept))
      : [...armies, army],
  );
}

export function discard(id: string): void {
  update((armies) => armies.filter((kept) => kept.id !== id));
}

export function withNewId({ name, tanks }: Army): KeptArmy {
  return { id: randomHex(), name, tanks };
}
