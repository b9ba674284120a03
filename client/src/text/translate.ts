import {
  coreCatalogue,
  formatPhrase,
  type Catalogue,
  type GameCore,
  type Params,
  type Phrase,
} from '@tabletop-tanks/shared';

export const LANGUAGES = ['en', 'es', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Translate<Code extends string> = (code: Code, params?: Params) => string;
/** A missing or stray code fails the type check. */
export type Translated<English extends Catalogue> = Readonly<Record<keyof English, string>>;

/** `words` are the interface's, and `rules` those of the shared code. */
interface Texts {
  readonly words: Catalogue;
  readonly rules?: Catalogue;
}

/** By the English catalogue that they stand in for. */
const translations = new Map<Catalogue, Catalogue>();
let locale: Language = 'en';

export function speak(language: Language): void {
  locale = language;
}

export async function loadTranslation(
  english: Texts,
  loaders: Readonly<Record<Exclude<Language, 'en'>, () => Promise<Texts>>>,
): Promise<void> {
  if (locale === 'en') return;
  const { words, rules } = await loaders[locale]();
  translations.set(english.words, words);
  if (english.rules && rules) translations.set(english.rules, rules);
}

const translated = (english: Catalogue): Catalogue => translations.get(english) ?? english;

export function translator<Code extends string>(catalogue: Catalogue<Code>): Translate<Code> {
  return (code, params = {}) => formatPhrase({ code, params }, translated(catalogue), locale);
}

export function say(phrase: Phrase, { catalogue }: Pick<GameCore, 'catalogue'> = { catalogue: {} }): string {
  return formatPhrase(phrase, { ...translated(coreCatalogue), ...translated(catalogue) }, locale);
}

/** With “and” before the last, as the language has it. */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale).format(items);
}
