// A club's history and ratings.
import { ok } from '@tabletop-tanks/shared';
import type { Response } from 'express';
import { ratingsCsv } from '../csv';
import { dailyOf } from '../daily';
import { recordOf } from '../record';
import type { ClubServices } from '../services';
import type { ClubHandlers } from './access';

export function recordHandlers(
  services: ClubServices,
): ClubHandlers<'pastEvents' | 'results' | 'record' | 'daily' | 'ratingsCsv'> {
  const { history } = services.clubs;
  return {
    pastEvents: async ({ club, query }) => ok(await history.events(club, 'finished', query)),
    results: async ({ club, query }) => ok(await history.results(club, 'desc', query)),
    record: async ({ club }) => ok(await recordOf(services, club)),
    daily: async ({ club, params }) => ok(await dailyOf(services, club, params.day)),
    async ratingsCsv({ club }) {
      const csv = ratingsCsv(club, await recordOf(services, club));
      return ok((response: Response) => response.attachment('ratings.csv').send(csv));
    },
  };
}
