import { memoize } from 'es-toolkit';
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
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

/** Sums of probabilities are off by less than this. */
const ROUNDING_ERROR = 1e-14;

/** A chance that is neither impossible nor certain is never rounded to 0% or 100%. */
function getNumberFormat(
  locale?: string | string[],
  options: Intl.NumberFormatOptions = {},
): Intl.NumberFormat {
  const plain = new Intl.NumberFormat(locale, options);
  if (options.style !== 'percent') return plain;
  const step = 10 ** -(2 + (options.maximumFractionDigits ?? 0));
  const format = (share: number): string => {
    if (share > 0 && share < step / 2) return `<${plain.format(step)}`;
    return share < 1 - ROUNDING_ERROR && share >= 1 - step / 2
      ? `>${plain.format(1 - step)}`
      : plain.format(share);
  };
  return Object.create(plain, { format: { value: format } }) as Intl.NumberFormat;
}

/** Making one of `Intl`'s formatters is slow, so each is kept. */
function kept<Args extends unknown[], Made>(make: (...args: Args) => Made): (...args: Args) => Made {
  const cached = memoize((args: Args) => make(...args), { getCacheKey: (args) => JSON.stringify(args) });
  return (...args) => cached(args);
}

const formatters: Formatters = {
  getNumberFormat: kept((locale, options) => getNumberFormat(locale, options as Intl.NumberFormatOptions)),
  getDateTimeFormat: kept((locale, options) => new Intl.DateTimeFormat(locale, options)),
  getPluralRules: kept((locale, options) => new Intl.PluralRules(locale, options)),
};

const formats = new Map<string, IntlMessageFormat>();

export function formatPhrase({ code, params }: Phrase, catalogue: Catalogue, locale = 'en'): string {
  const pattern = catalogue[code];
  if (pattern === undefined) return code;
  const format =
    formats.get(locale + pattern) ??
    new IntlMessageFormat(pattern, locale, undefined, { ignoreTag: true, formatters });
  formats.set(locale + pattern, format);
  const values = Object.entries(params).map(
    ([key, value]) =>
      [key, typeof value === 'object' ? formatPhrase(value, catalogue, locale) : value] as const,
  );
  return String(format.format(Object.fromEntries(values)));
}
