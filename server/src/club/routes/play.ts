// A club's tables and events.
import { findGame, parseCode, phrase, type Refusal } from '@tabletop-tanks/shared';
import {
  clubPhrase,
  dealSchema,
  eventActionSchema,
  eventIdSchema,
  isOrganiser,
  newEventSchema,
  tableSchema,
  type EventView,
} from '@tabletop-tanks/shared/club';
import { draftMatch, newCode } from '@tabletop-tanks/shared/match';
import { Router, type Response } from 'express';
import { setUpFor } from '../../match/bots/set-up';
import { standingsCsv } from '../csv';
import { actOnEvent, setUpsFor, startEvent } from '../events';
import { mayBeRated } from '../played';
import { clearTable, deal, openTable } from '../tables';
import { eventViewOf } from '../views';
import { newId } from '../../player/devices';
import type { Services } from '../../platform/services';
import { sendRefusal } from '../../platform/http/errors';
import { checked, perDay, perMinute } from '../../platform/http/guards';
import { sendClubRefusal, type Door, type Visit } from './access';

export function playRoutes(services: Services, door: Door): Router {
  const { settings, entropy, games } = services;
  const router = Router();
  const creating = [
    perMinute(settings.CREATES_PER_MINUTE),
    perDay(settings.CREATES_PER_DAY, 'too-many-creates'),
  ];

  /** A rotation's refusal may be in any game's words. */
  const refuseSetUp = (response: Response, game: string, refusal: Refusal): void => {
    const named = findGame(games, game);
    const module = named.ok
      ? named.value
      : Object.values(games).find(({ catalogue }) => refusal.code in catalogue);
    sendRefusal(response, 400, refusal, module?.catalogue);
  };
  const eventIdIn = ({ request }: Visit): string => eventIdSchema.safeParse(request.params.event).data ?? '';
  const eventOf = async (visit: Visit): Promise<EventView | null> => {
    const event = await eventViewOf(services, visit.club, eventIdIn(visit));
    if (!event) sendClubRefusal(visit.response, clubPhrase('no-such-event'));
    return event;
  };

  router.post(
    '/:code/tables',
    creating,
    door.admit('member', async ({ club: { id }, member, request, response, change }) => {
      const body = checked(tableSchema, request.body, response);
      if (!body) return;
      if (body.public && !isOrganiser(member)) {
        sendRefusal(response, 403, phrase('organiser-opens'));
        return;
      }
      const setUp = await setUpFor(services, body);
      if (!setUp.ok) {
        refuseSetUp(response, body.game, setUp.error);
        return;
      }
      const terms = { ...body, liveAim: body.liveAim && !mayBeRated(body) };
      const record = draftMatch(services, newCode(entropy), terms, setUp.value, {
        host: member.id,
        club: { id, isEvent: false, isMembersOnly: !body.public },
      });
      if (await change((club) => openTable(services, club, record)))
        response.status(201).json({ code: record.code });
    }),
  );

  router.delete(
    '/:code/tables/:match',
    door.admit('member', async ({ request, response, change }) => {
      const code = parseCode(String(request.params.match)) ?? '';
      if (await change((club, member) => clearTable(services, club, member, code)))
        response.status(204).end();
    }),
  );

  router.post(
    '/:code/deals',
    creating,
    door.admit('member', async ({ request, response, change }) => {
      const body = checked(dealSchema, request.body, response);
      const dealt = body && (await change((club, member) => deal(services, club, member, body)));
      if (!dealt) return;
      const isTable = (code: string): boolean =>
        dealt.matches.some((match) => match.code === code && match.event === null);
      response.status(201).json({ codes: dealt.opened.map(({ code }) => code).filter(isTable) });
    }),
  );

  router.post(
    '/:code/events',
    creating,
    door.admit('organiser', async ({ request, response, change }) => {
      const body = checked(newEventSchema, request.body, response);
      if (!body) return;
      const setUps = await setUpsFor(services, body);
      if (!setUps.ok) {
        refuseSetUp(response, body.game, setUps.error);
        return;
      }
      const { id = newId(services) } = body;
      if (await change((club) => startEvent(services, club, { ...body, id }, setUps.value), id))
        response.status(201).json({ id });
    }),
  );

  router.get(
    '/:code/events/:event',
    door.admit('member', async (visit) => {
      const event = await eventOf(visit);
      if (event) visit.response.json(event);
    }),
  );

  router.get(
    '/:code/events/:event/standings.csv',
    door.admit('member', async (visit) => {
      const event = await eventOf(visit);
      if (event) visit.response.attachment('standings.csv').send(standingsCsv(visit.club, event));
    }),
  );

  router.post(
    '/:code/events/:event/actions',
    door.admit('member', async (visit) => {
      const { request, response, change } = visit;
      const action = checked(eventActionSchema, request.body, response);
      const id = eventIdIn(visit);
      if (action && (await change((club, member) => actOnEvent(club, member, id, action), id)))
        response.status(204).end();
    }),
  );

  return router;
}
