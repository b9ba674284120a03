import type { GameId, Refusal } from '@tabletop-tanks/shared';
import { CLUB_LIMITS, clubPhrase, FIRST_RATING, type ClubRecord } from '@tabletop-tanks/shared/club';
import { LRUCache } from 'lru-cache';
import type { ClubServices } from './services';
import type { Roster } from './store/club';
import { RecordKeeper } from './ratings';

/** Other matches get their turn between reads. */
const RESULTS_PER_READ = 200;

/** By club. `key` changes with a new result, a ruling, or a merge of members. */
const records = new LRUCache<string, { key: string; record: Promise<ClubRecord> }>({ max: 200 });

async function workOut({ clubs, time }: ClubServices, club: Roster, count: number): Promise<ClubRecord> {
  const keeper = new RecordKeeper();
  for (let offset = 0; offset < count; offset += RESULTS_PER_READ) {
    for (const match of await clubs.history.results(club, 'asc', { offset, limit: RESULTS_PER_READ }))
      keeper.add(match);
    await time.pause();
  }
  return keeper.summary();
}

export async function recordOf(services: ClubServices, club: Roster): Promise<ClubRecord> {
  const { all, ruledIn } = await services.clubs.history.countResults(club.id);
  const key = [all, ruledIn, ...club.members.map(({ id, aliases }) => id + String(aliases.length))].join();
  const known = records.get(club.id);
  if (known?.key === key) return known.record;
  const record = workOut(services, club, all);
  records.set(club.id, { key, record });
  record.catch(() => records.delete(club.id));
  return record;
}

export async function ratingsIn(
  services: ClubServices,
  club: Roster,
  game: GameId,
): Promise<(player: string) => number> {
  const ratings = (await recordOf(services, club)).games.find((ladder) => ladder.game === game)?.ratings;
  return (id) => ratings?.find(({ player }) => player === id)?.rating ?? FIRST_RATING;
}

/** Why a club can start nothing more, if it cannot. */
export async function recordRefusal({ clubs }: ClubServices, { id }: Roster): Promise<Refusal | null> {
  const { history } = clubs;
  const { results, events } = CLUB_LIMITS;
  const isFull = (await history.countResults(id)).all >= results || (await history.countEvents(id)) >= events;
  return isFull ? clubPhrase('record-full', { results, events }) : null;
}
