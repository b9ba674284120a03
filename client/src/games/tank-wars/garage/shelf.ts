import { MAX_TANKS, type Army } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { CLASS_IDS, SPECIALTY_IDS } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { isEqual } from 'es-toolkit';
import * as z from 'zod';
import { randomHex } from '../../../data/storage/random-hex';
import { Shelf } from '../../../data/storage/shelf';
import { draftSlot } from '../../../data/storage/slot';

export interface SavedArmy extends Army {
  readonly id: string;
}

// More lenient than an army file, so that drafts with a blank name or too many points can be saved.
// Stats are still capped: other club members can supply an army, and computing odds is quadratic in its dice.
const stat = z.int().min(0).max(99);
const draftSchema = z.object({
  name: z.string(),
  class: z.enum(CLASS_IDS),
  move: stat,
  range: stat,
  damage: stat,
  armor: stat,
  specialties: z.array(z.enum(SPECIALTY_IDS)).max(SPECIALTY_IDS.length),
});
export const shelf = new Shelf<SavedArmy>(
  'armies',
  z.object({ id: z.string(), name: z.string(), tanks: z.array(draftSchema).min(1).max(MAX_TANKS) }),
);

/** The id of the army that is open in this tab's garage. */
export const openArmyId = draftSlot('army', z.string());

export function withNewId({ name, tanks }: Army): SavedArmy {
  return { id: randomHex(), name, tanks };
}

/** Saves an imported army, unless an identical one is already saved. Returns the saved army. */
export function saveOnce({ name, tanks }: Army): SavedArmy {
  const known = shelf.items.value.find((kept) => kept.name === name && isEqual(kept.tanks, tanks));
  const army = known ?? withNewId({ name, tanks });
  if (!known) shelf.keep(army);
  return army;
}
