import { effect } from '@preact/signals';
import { z } from 'zod';
import { LANGUAGES, type Language } from '../text/translate';
import { Slot } from './storage/slot';

/** Each name is in its own language, so that users can find theirs whatever language the page is in. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  es: 'Español (traducido por un modelo)',
  zh: '简体中文（模型翻译）',
};

const slot = new Slot('language', z.enum(LANGUAGES).nullable());
const browserLanguages = navigator.languages.flatMap((tag) =>
  LANGUAGES.filter((known) => known === tag.toLowerCase().split('-')[0]),
);

/** Null means to use the browser's language. */
export const chosenLanguage = slot.read();
export const language: Language = chosenLanguage ?? browserLanguages[0] ?? 'en';

export function switchLanguage(next: Language | null): void {
  slot.write(next);
}

/** Reloads the page when any tab changes the language, because text drawn on canvases would not update. */
export function followLanguage(reload: () => Promise<void>): void {
  effect(() => {
    if (slot.value !== chosenLanguage) void reload();
  });
}
