import { fail, ok, type Result } from '@tabletop-tanks/shared/basics/result';
import {
  admitsAnyone,
  identify,
  isOutsider,
  joinRefusal,
} from '@tabletop-tanks/shared/match/connections/audience';
import { summarize } from '@tabletop-tanks/shared/match/connections/public-view';
import {
  createMatch,
  type HostAndInvitees,
  type MatchRequest,
} from '@tabletop-tanks/shared/match/life/create';
import type { MatchRecord, Visitor } from '@tabletop-tanks/shared/match/record';
import { matchRoutes, matchStatuses } from '@tabletop-tanks/shared/match/routes';
import { seatsOf } from '@tabletop-tanks/shared/match/seats/keys';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase, refuse } from '@tabletop-tanks/shared/text/phrases';
import type { Request, Router } from 'express';
import type { LiveRooms } from '../platform/colyseus/live-room';
import type { SignedInPlayer } from '../platform/db/devices';
import { playerGuards, visitingPlayer } from '../platform/http/auth';
import { bearerToken, ownJsonBody, perDay, perMinute } from '../platform/http/guards';
import { secretRefusal } from '../platform/http/guesses';
import { sendPrepared } from '../platform/http/prepared-body';
import { featureRouter, type Guard, type Outcome, type Sender } from '../platform/http/router';
import { setUpFor } from './bots/set-up';
import { joinKeyOf, joinMatch } from './join';
import { clubAccessOf, findMatch } from './look-up';
import { PublicList } from './public-list';
import { checkLiveMatchLimit } from './room/directory';
import type { MatchServices } from './services';
import { watchCacheOf, type View } from './watch-cache';

/** Decides whom a new match's seats may be reserved for. */
type ResolveInvitees = (
  player: SignedInPlayer | null,
  request: MatchRequest,
) => Promise<Result<HostAndInvitees, Refusal>>;

export function matchRouter(
  services: MatchServices,
  publicRooms: LiveRooms,
  resolveInvitees: ResolveInvitees,
): Router {
  const { settings, entropy } = services;
  const watchCache = watchCacheOf(services);
  const publicList = new PublicList(services);

  const visitorOf = async (record: MatchRecord, request: Request): Promise<Visitor> => {
    const token = bearerToken(request);
    const playerId = (await visitingPlayer(services, request))?.id;
    const access = await clubAccessOf(services, request, record);
    return identify(record, { token, hostToken: token, playerId, ...access }, entropy);
  };
  const matchCode: Guard<{ record: MatchRecord }> = (request) => findMatch(services, request);
  /** A seat's, a host's or a player's token opens a match that is closed to spectators. */
  const spectator: typeof matchCode = async (request) => {
    const found = await matchCode(request);
    if (!found.ok || (bearerToken(request) === undefined && admitsAnyone(found.value.record))) return found;
    const refusal = joinRefusal(found.value.record, await visitorOf(found.value.record, request));
    return refusal ? fail(refusal) : found;
  };
  const sendView = async (view: View, record: MatchRecord): Promise<Outcome<Sender>> =>
    record.header
      ? ok(sendPrepared(await watchCache.bodyOf(view, record, record.header)))
      : refuse('not-started');

  return featureRouter(services, {
    routes: matchRoutes,
    statuses: matchStatuses,
    guards: { ...playerGuards(services), 'match-code': matchCode, spectator },
    limits: {
      create: [perMinute(settings.CREATES_PER_MINUTE), perDay(settings.CREATES_PER_DAY, 'too-many-creates')],
      joinList: [perMinute(settings.JOINS_PER_MINUTE)],
      // The key of this limit is in the body.
      join: [
        ...ownJsonBody(services),
        perMinute(settings.JOINS_PER_MINUTE, { keyGenerator: (request) => joinKeyOf(services, request) }),
      ],
    },
    handlers: {
      async create({ player, body, request }) {
        const password = { given: body.password, secret: settings.CREATE_PASSWORD };
        const wrongPassword = secretRefusal(services, request, password, phrase('wrong-password'));
        if (wrongPassword) return fail(wrongPassword);
        const people = await resolveInvitees(player, body);
        if (!people.ok) return people;
        const full = checkLiveMatchLimit(settings);
        if (full) return fail(full);
        const setUp = await setUpFor(services, body);
        return setUp.ok ? createMatch(services, body, setUp.value, people.value) : setUp;
      },
      list: async () => ok(sendPrepared(await publicList.body('list'))),
      thumbnails: async () => ok(sendPrepared(await publicList.body('thumbnails'))),
      summary: async ({ record, request }) =>
        record.club && isOutsider(record, await visitorOf(record, request))
          ? refuse('members-only')
          : ok(summarize(record)),
      seats: async ({ record, request }) => ok(seatsOf(record, await visitorOf(record, request))),
      replay: ({ record }) => sendView('replay', record),
      snapshot: ({ record }) => sendView('snapshot', record),
      joinList: async ({ body, request }) => ok(await publicRooms.reserveSeat(request, '', body)),
      join: ({ record, body, request }) => joinMatch(services, record, body, request),
    },
  });
}
