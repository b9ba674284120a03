// How long a club waits for people.
import { turnSecondsOf, type ClockControl } from '@tabletop-tanks/shared';
import type { Settings } from '../platform/settings';

const DAY_MS = 86_400_000;

/** For a table to fill, and for a finished match to get a rematch. */
export const TABLE_WAIT_MS = 3_600_000;

/** For players to come to their reserved seats. It ends before the lobby could expire, or the wait would start afresh. */
export function noShowMs({ NO_SHOW_MINUTES, KEEP_DAYS }: Settings, clock: ClockControl): number {
  const turnMs = turnSecondsOf(clock) * 1000;
  const wait = turnMs >= DAY_MS ? turnMs : NO_SHOW_MINUTES * 60_000;
  return Math.ceil(KEEP_DAYS > 0 ? Math.min(wait, Math.max(DAY_MS, KEEP_DAYS * DAY_MS) / 2) : wait);
}
