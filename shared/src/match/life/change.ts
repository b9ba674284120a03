import { fail, ok, type Result } from '../../basics/result';
import type { Refusal } from '../../text/phrase';
import type { Situation } from '../permissions';
import type { MatchRecord, Visitor } from '../record';

/** A request that is being judged: who made it, and how things stand for them. */
export interface RequestContext extends Situation {
  readonly visitor: Visitor;
  readonly record: MatchRecord;
}

/** The record that would follow from a request. */
export type Change = Result<MatchRecord, Refusal>;

export function changeUnless(refusal: Refusal | null, change: () => MatchRecord): Change {
  return refusal ? fail(refusal) : ok(change());
}
