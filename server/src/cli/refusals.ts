import type { Result } from '@tabletop-tanks/shared/basics/result';
import { splitRefusal } from '@tabletop-tanks/shared/text/parse';
import { formatPhrase, type Catalogue, type Phrase, type Refusal } from '@tabletop-tanks/shared/text/phrase';
import { coreCatalogue } from '@tabletop-tanks/shared/text/phrases';
import { OperatorError } from '../platform/operator-error';

/** Formats a phrase for the terminal. Replaces control codes, which could come from a user's file. */
export function inEnglish(phrase: Phrase, catalogue: Catalogue = {}): string {
  return splitRefusal(phrase)
    .map((problem) => formatPhrase(problem, { ...coreCatalogue, ...catalogue }).replace(/\p{Cc}/gu, '\uFFFD'))
    .join('\n');
}

export function orExit<Value>(result: Result<Value, Refusal>, catalogue?: Catalogue): Value {
  if (!result.ok) throw new OperatorError(inEnglish(result.error, catalogue));
  return result.value;
}
