// A club's history and ratings.
import { Router } from 'express';
import * as z from 'zod';
import { ratingsCsv } from '../csv';
import { dailyOf } from '../daily';
import { recordOf } from '../record';
import type { Services } from '../../platform/services';
import { checked } from '../../platform/http/guards';
import { pagingSchema } from '../../platform/http/paging';
import type { Door } from './access';

export function recordRoutes(services: Services, door: Door): Router {
  const { history } = services.store.clubs;
  const router = Router();

  router.get(
    '/:code/events',
    door.admit('member', async ({ club, request, response }) => {
      const paging = checked(pagingSchema, request.query, response, 'query');
      if (paging) response.json(await history.events(club, 'finished', paging));
    }),
  );

  router.get(
    '/:code/results',
    door.admit('member', async ({ club, request, response }) => {
      const paging = checked(pagingSchema, request.query, response, 'query');
      if (paging) response.json(await history.results(club, 'desc', paging));
    }),
  );

  router.get(
    '/:code/record',
    door.admit('member', async ({ club, response }) => response.json(await recordOf(services, club))),
  );

  router.get(
    '/:code/daily/:day',
    door.admit('member', async ({ club, request, response }) => {
      const day = checked(z.iso.date(), request.params.day, response, 'day');
      if (day) response.json(await dailyOf(services, club, day));
    }),
  );

  router.get(
    '/:code/ratings.csv',
    door.admit('member', async ({ club, response }) =>
      response.attachment('ratings.csv').send(ratingsCsv(club, await recordOf(services, club))),
    ),
  );

  return router;
}
