import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import { formatPhrase, type Catalogue, type Params, type Phrase } from '@tabletop-tanks/shared/text/phrase';
import { coreCatalogue } from '@tabletop-tanks/shared/text/phrases';

export const LANGUAGES = ['en', 'es', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Translate<Code extends string> = (code: Code, params?: Params) => string;
/** A missing or stray code fails the type check. */
export type Translated<English extends Catalogue> = Readonly<Record<keyof English, string>>;

/** What one `text` folder says in one language: `words` for the interface, `rules` for phrases from `shared`. */
export interface Texts {
  readonly words: Catalogue;
  readonly rules?: Catalogue;
}

/** Both are keyed by the `text` folder's path under `src`. */
export const originals = new Map<string, Texts>();
let translations: Readonly<Record<string, Texts>> = {};
let locale: Language = 'en';

/** Called once, before the first render, with the translations of every `text` folder. */
export function setLanguage(language: Language, texts: typeof translations): void {
  locale = language;
  translations = texts;
}

/** Declares the English of the `text` folder at `folder`. Its `t` looks in `words`, and then in `rules`. */
export function defineText<Word extends string, Rule extends string = never>(
  folder: string,
  words: Catalogue<Word>,
  rules?: Catalogue<Rule>,
): Translate<Word | Rule> {
  const english: Texts = { words, rules };
  originals.set(folder, english);
  return (code, params = {}) => {
    const texts = translations[folder] ?? english;
    return formatPhrase({ code, params }, code in words ? texts.words : (texts.rules ?? {}), locale);
  };
}

function translated(rules: Catalogue): Catalogue {
  const [folder = ''] = [...originals].find(([, texts]) => texts.rules === rules) ?? [];
  return translations[folder]?.rules ?? rules;
}

export function say(phrase: Phrase, { catalogue }: Pick<GameCore, 'catalogue'> = { catalogue: {} }): string {
  return formatPhrase(phrase, { ...translated(coreCatalogue), ...translated(catalogue) }, locale);
}

/** Translates an HTTP error, or returns null to keep the server's English. A game's codes need `say`. */
export function translateRefusal(refusal: Phrase): string | null {
  const catalogue: Catalogue = Object.fromEntries(
    Object.entries(translations).flatMap(([folder, { rules = {} }]) =>
      folder.startsWith('games/') ? [] : Object.entries(rules),
    ),
  );
  return refusal.code in catalogue ? formatPhrase(refusal, catalogue, locale) : null;
}

/** Joins with commas and the language's “and”. */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale).format(items);
}
