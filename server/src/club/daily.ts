import { isCurrent, type MemberDaily } from '@tabletop-tanks/shared/club';
import { dailyPrefix, dailyResultIn, type Day } from '@tabletop-tanks/shared/solo';
import { groupBy, mapValues } from 'es-toolkit';
import type { ClubServices } from './services';
import type { Roster } from './store/club';

/** For the members who have tried a challenge that day. */
export async function dailyOf({ kept, games }: ClubServices, club: Roster, day: Day): Promise<MemberDaily[]> {
  const members = club.members.filter(isCurrent).map(({ id }) => id);
  const rows = await kept.marks(members, dailyPrefix(day));
  return Object.entries(groupBy(rows, ({ player }) => player)).map(([player, own]) => {
    const marks = own.map(({ id }) => id);
    return { player, results: mapValues(games, (_module, game) => dailyResultIn(marks, day, game)) };
  });
}
