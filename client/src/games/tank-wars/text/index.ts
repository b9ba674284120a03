import { catalogue } from '@tabletop-tanks/shared/games/tank-wars';
import { shippedNames } from '../../../text/names';
import { loadTranslation, translator } from '../../../text/translate';
import { words } from './en';

export const t = translator(words);
export const shippedName = shippedNames(words);

export function loadText(): Promise<void> {
  return loadTranslation({ words, rules: catalogue }, { es: () => import('./es'), zh: () => import('./zh') });
}
