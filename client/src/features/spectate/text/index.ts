import { loadTranslation, translator } from '../../../text/translate';
import { words } from './en';

export const t = translator(words);

export function loadText(): Promise<void> {
  return loadTranslation({ words }, { es: () => import('./es'), zh: () => import('./zh') });
}
