import { mapKeys } from 'es-toolkit';
import { setLanguage, type Language } from '../../text/translate';

const LOADERS = { es: () => import('./es'), zh: () => import('./zh') };

/** Each language is one chunk, loaded before the first render, so no screen has to wait for words of its own. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language === 'en') return;
  const { texts } = await LOADERS[language]();
  setLanguage(
    language,
    mapKeys(texts, (_, path) => path.slice('../../'.length, path.lastIndexOf('/'))),
  );
}
