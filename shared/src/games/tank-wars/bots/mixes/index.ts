// The hard bot's armies for each preset, with the odds of picking each. `npm run search-armies` generates them.
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { at } from '../../../../basics/lists';
import type { Dice } from '../../../../engine/dice';
import { designSchema } from '../../rules/army';
import type { Design } from '../../rules/design';
import ground from './ground.json';
import skirmish from './skirmish.json';
import standard from './standard.json';

export const mixSchema = z.array(z.object({ share: z.number(), tanks: z.array(designSchema).readonly() }));
type Mix = Readonly<z.infer<typeof mixSchema>>;

export const MIXES = {
  standard: mixSchema.parse(standard),
  skirmish: mixSchema.parse(skirmish),
  ground: mixSchema.parse(ground),
};

export function drawFromMix(mix: Mix, dice: Dice): readonly Design[] {
  let draw = dice.uniform() * sumBy(mix, ({ share }) => share);
  return (mix.find(({ share }) => (draw -= share) < 0) ?? at(mix, 0)).tanks;
}
