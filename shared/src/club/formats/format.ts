import type { Result } from '../../basics/result';
import type { Refusal } from '../../text/phrase';
import type { ClubEvent } from '../event';

/** What tells one kind of event from another. */
export interface Format {
  /** Brings the pairings into line with the results so far. Gives the same event if they are. */
  readonly arrange: (event: ClubEvent) => ClubEvent;
  /** Finds a place for an entrant who has come late, or come back. */
  readonly admit: (event: ClubEvent, entrant: number) => Result<ClubEvent, Refusal>;
  /** For each entrant, what they are ranked by, the weightiest figure first. More is better. */
  readonly merits: (event: ClubEvent) => number[][];
}
