import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { PLAYER_LIMITS } from '@tabletop-tanks/shared/player/limits';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import type { Growth } from './store/kept';
import type { MergeSize } from './store/merge';

function kilobytesFor(isNewcomer: boolean): number {
  return isNewcomer ? PLAYER_LIMITS.newcomerKilobytes : PLAYER_LIMITS.keptKilobytes;
}

/** Checks a player's storage quota. Only growth is refused, so a player who is over the quota can still delete. */
export function checkGrowth({ before, after, isNewcomer }: Growth): Refusal | null {
  const [limit, size] = [PLAYER_LIMITS.keptThings, kilobytesFor(isNewcomer)];
  const fits =
    after.things <= Math.max(limit, before.things) && after.bytes <= Math.max(size * 1024, before.bytes);
  return fits ? null : phrase('too-much-kept', { limit, size, isNewcomer: isNewcomer ? 'yes' : 'no' });
}

/** Checks that merging two players stays within the limits. A recovery link skips the device limit and evicts old ones. */
export function checkMerge({ isNewcomer, counts }: MergeSize, isRecovery: boolean): Refusal | null {
  const limits = [
    { what: 'things', limit: PLAYER_LIMITS.keptThings },
    { what: 'bytes', limit: kilobytesFor(isNewcomer), unit: 1024 },
    { what: 'devices', limit: isRecovery ? Infinity : PLAYER_LIMITS.devices },
    { what: 'clubs', limit: CLUB_LIMITS.clubsOfPlayer },
    { what: 'challenges', limit: PLAYER_LIMITS.challenges },
    { what: 'merges', limit: PLAYER_LIMITS.merges },
  ] as const;
  const passed = limits.find((rule) => {
    const { together, larger } = counts[rule.what];
    return together > Math.max(rule.limit * ('unit' in rule ? rule.unit : 1), larger);
  });
  if (!passed) return null;
  return phrase('too-much-to-merge', {
    what: passed.what === 'bytes' ? 'kilobytes' : passed.what,
    limit: passed.limit,
  });
}
