import type { Day } from '@tabletop-tanks/shared/solo';

/** By this device's calendar, so a new day's challenges come at the player's own midnight. */
export function today(): Day {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
