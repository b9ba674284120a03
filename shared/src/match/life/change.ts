import { fail, ok, type Result } from '../../basics/result';
import type { Refusal } from '../../text/phrase';
import type { Situation } from '../permissions';
import type { MatchRecord, Visitor } from '../record';

/** Who made a request, and the match as it is when the request is handled. */
export interface RequestContext extends Situation {
  readonly visitor: Visitor;
  readonly record: MatchRecord;
}

/** The record after a request, or its refusal. */
export type Change = Result<MatchRecord, Refusal>;

export function changeUnless(refusal: Refusal | null, change: () => MatchRecord): Change {
  return refusal ? fail(refusal) : ok(change());
}
