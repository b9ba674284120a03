import { fail, ok, type Result } from '../basics/result';
import type { Phrase, Refusal } from './phrase';
import { phrase } from './phrases';

const MOST_LISTED = 20;

/** Combines refusals into one, which is shown with a line for each. The list must not be empty. */
export function combineRefusals(problems: readonly Refusal[]): Refusal {
  const all = problems.flatMap(splitRefusal);
  const listed =
    all.length > MOST_LISTED + 1
      ? [...all.slice(0, MOST_LISTED), phrase('more-problems', { count: all.length - MOST_LISTED })]
      : all;
  return listed.reduceRight((rest, first) => phrase('several', { first, rest }));
}

export function splitRefusal(refusal: Refusal): Refusal[] {
  const { first, rest } = refusal.params;
  return refusal.code === 'several' && typeof first === 'object' && typeof rest === 'object'
    ? [first, ...splitRefusal(rest)]
    : [refusal];
}

export function okUnlessRefused<Value>(value: Value, problems: readonly Refusal[]): Result<Value, Refusal> {
  return problems.length > 0 ? fail(combineRefusals(problems)) : ok(value);
}

export function atLine(line: number, cause: Phrase): Refusal {
  return phrase('at-line', { line, cause });
}
