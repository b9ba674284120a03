import { clubCatalogue } from '@tabletop-tanks/shared/club';
import { expectRefusals } from '../../../data/net/api';
import { loadTranslation, translator } from '../../../text/translate';
import { words } from './en';

export const t = translator(words);

export function loadText(): Promise<void> {
  expectRefusals(clubCatalogue);
  return loadTranslation(
    { words, rules: clubCatalogue },
    { es: () => import('./es'), zh: () => import('./zh') },
  );
}
