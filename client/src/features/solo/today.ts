import type { Day } from '@tabletop-tanks/shared/solo/progress';

/** Uses the device's time zone, so that new challenges arrive at the player's own midnight. */
export function today(): Day {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
