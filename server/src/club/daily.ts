import { isCurrent, type MemberDaily } from '@tabletop-tanks/shared/club';
import { dailyPrefix, dailyResultIn, type Day } from '@tabletop-tanks/shared/solo';
import { groupBy, mapValues } from 'es-toolkit';
import type { Services } from '../platform/services';
import type { Roster } from './store/club';

/** For the members who have tried a challenge that day. */
export async function dailyOf({ store, games }: Services, club: Roster, day: Day): Promise<MemberDaily[]> {
  const members = club.members.filter(isCurrent).map(({ id }) => id);
  const rows = await store.kept.marks(members, dailyPrefix(day));
  return Object.entries(groupBy(rows, ({ player }) => player)).map(([player, own]) => {
    const marks = own.map(({ id }) => id);
    return { player, results: mapValues(games, (_module, game) => dailyResultIn(marks, day, game)) };
  });
}
