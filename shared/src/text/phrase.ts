import { IntlMessageFormat } from 'intl-messageformat';
import { fail, type Failure } from '../basics/result';

/** A message for a person, as a code and parameters. `formatPhrase` translates it into text. */
export interface Phrase {
  readonly code: string;
  readonly params: Params;
}

export type Params = Readonly<Record<string, string | number | Phrase>>;

/** A phrase that says why a request was rejected. Refusals are returned as values; only bugs throw. */
export type Refusal = Phrase;

/** ICU message patterns by code. */
export type Catalogue<Code extends string = string> = Readonly<Record<Code, string>>;

export interface Phrasebook<Code extends string> {
  readonly catalogue: Catalogue<Code>;
  readonly phrase: (code: Code, params?: Params) => Phrase;
  readonly refuse: (code: Code, params?: Params) => Failure<Refusal>;
}

/** Makes phrase builders that accept only the codes of this catalogue. */
export function phrasebook<Code extends string>(catalogue: Catalogue<Code>): Phrasebook<Code> {
  const phrase = (code: Code, params: Params = {}): Phrase => ({ code, params });
  return { catalogue, phrase, refuse: (code, params) => fail(phrase(code, params)) };
}

const formats = new Map<string, IntlMessageFormat>();

export function formatPhrase({ code, params }: Phrase, catalogue: Catalogue, locale = 'en'): string {
  const pattern = catalogue[code];
  if (pattern === undefined) return code;
  const format =
    formats.get(locale + pattern) ?? new IntlMessageFormat(pattern, locale, undefined, { ignoreTag: true });
  formats.set(locale + pattern, format);
  const values = Object.entries(params).map(
    ([key, value]) =>
      [key, typeof value === 'object' ? formatPhrase(value, catalogue, locale) : value] as const,
  );
  return String(format.format(Object.fromEntries(values)));
}
