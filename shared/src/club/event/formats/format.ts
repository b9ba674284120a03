import type { Result } from '../../../basics/result';
import type { Refusal } from '../../../text/phrase';
import type { ClubEvent } from '../event';

/** The rules that differ between formats of club event. */
export interface Format {
  /** Makes the pairings that the results so far call for. Returns the same object if there are none to make. */
  readonly arrange: (event: ClubEvent) => ClubEvent;
  /** Fits in an entrant who joins late or comes back. */
  readonly addEntrant: (event: ClubEvent, entrant: number) => Result<ClubEvent, Refusal>;
  /** Each entrant's sort keys, the most significant first. Higher is better. */
  readonly rankingKeys: (event: ClubEvent) => number[][];
}
