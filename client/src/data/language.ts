import { effect } from '@preact/signals';
import { z } from 'zod';
import { LANGUAGES, type Language } from '../text/translate';
import { Slot } from './storage/slot';

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  es: 'Español (traducido por un modelo)',
  zh: '简体中文（模型翻译）',
};

const slot = new Slot('language', z.enum(LANGUAGES).nullable());
const spoken = navigator.languages.flatMap((tag) =>
  LANGUAGES.filter((known) => known === tag.toLowerCase().split('-')[0]),
);

/** Null follows the browser. */
export const chosenLanguage = slot.read();
export const language: Language = chosenLanguage ?? spoken[0] ?? 'en';

export function switchLanguage(next: Language | null): void {
  slot.write(next);
}

/** Words are painted on canvases too, so a change in any tab starts the page afresh. A match carries on where it was. */
export function followLanguage(reload: () => Promise<void>): void {
  effect(() => {
    if (slot.value !== chosenLanguage) void reload();
  });
}
