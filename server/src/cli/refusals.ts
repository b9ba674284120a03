import {
  coreCatalogue,
  formatPhrase,
  splitRefusal,
  type Catalogue,
  type Phrase,
  type Refusal,
  type Result,
} from '@tabletop-tanks/shared';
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
