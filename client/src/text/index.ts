import { coreCatalogue } from '@tabletop-tanks/shared';
import { words } from './en';
import { loadTranslation, translator } from './translate';

export const t = translator(words);

export function loadCommonText(): Promise<void> {
  return loadTranslation(
    { words, rules: coreCatalogue },
    { es: () => import('./es'), zh: () => import('./zh') },
  );
}
