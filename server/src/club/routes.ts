import { fail, ok } from '@tabletop-tanks/shared/basics/result';
import { changeClub, type ClubChange } from '@tabletop-tanks/shared/club/change';
import { say } from '@tabletop-tanks/shared/club/chat';
import type { Changed } from '@tabletop-tanks/shared/club/club';
import { actOnEvent, eventSetUps, startEvent } from '@tabletop-tanks/shared/club/events';
import { CLUB_LIMITS, SCREEN } from '@tabletop-tanks/shared/club/limits';
import { appoint, join, remove, withInvitation } from '@tabletop-tanks/shared/club/members';
import { clubCatalogue, clubPhrase, refuse } from '@tabletop-tanks/shared/club/phrases';
import { recordOf } from '@tabletop-tanks/shared/club/ratings';
import { eventIdSchema } from '@tabletop-tanks/shared/club/requests';
import { clubRoutes, clubStatuses } from '@tabletop-tanks/shared/club/routes';
import { share, shelfIdOf, unshare } from '@tabletop-tanks/shared/club/shelf';
import { clearTable, deal, openTable } from '@tabletop-tanks/shared/club/tables';
import { hashToken, newCode, newToken } from '@tabletop-tanks/shared/match/secrets';
import { CLUB_CODE_LENGTH, parseCode } from '@tabletop-tanks/shared/protocol/http';
import type { Router } from 'express';
import { inBackground } from '../platform/background';
import type { LiveRooms } from '../platform/colyseus/live-room';
import { announce, TOPICS } from '../platform/colyseus/news';
import { perDay, perMinute } from '../platform/http/guards';
import { guessRefusal, secretRefusal } from '../platform/http/guesses';
import { DONE, featureRouter, type Handlers, type Outcome, type Sender } from '../platform/http/router';
import { newId } from '../player/devices';
import { ratingsCsv, standingsCsv } from './csv';
import { clubGuards, codeIn, type ClubGuards } from './guards';
import { clubPorts, deleteClub, type ClubServices } from './services';
import { noteRequest, ownClubs, readClub, readDaily, readEvent, readScreen } from './views';

/** Replies with `reply` if the change was stored. */
const replyIf = <Reply>(changed: Changed, reply: Reply): Outcome<Reply> => (changed.ok ? ok(reply) : changed);
const csvFile = (name: string, text: string): Outcome<Sender> =>
  ok((response) => response.attachment(name).send(text));
const eventIdOf = (input: string): string => eventIdSchema.safeParse(input).data ?? '';

type ClubRooms = Readonly<Record<'clubs' | 'screens', Pick<LiveRooms, 'reserveSeat'>>>;

function clubHandlers(services: ClubServices, rooms: ClubRooms): Handlers<typeof clubRoutes, ClubGuards> {
  const { clubs, settings, entropy, time, log } = services;
  const { history, posts, screens } = clubs;
  const ports = clubPorts(services);
  const limit = CLUB_LIMITS.clubsOfPlayer;
  const isAtClubLimit = async (player: string): Promise<boolean> =>
    (await clubs.of([player])).length >= limit;
  const newInvitation = (): string => newCode(entropy, CLUB_CODE_LENGTH);
  return {
    // The club and its members
    async create({ player, body, request }) {
      const password = { given: body.password, secret: settings.CREATE_PASSWORD };
      const wrongPassword = secretRefusal(services, request, password, clubPhrase('club-password'));
      if (wrongPassword) return fail(wrongPassword);
      if (await isAtClubLimit(player.id)) return refuse('too-many-clubs', { limit });
      const code = newInvitation();
      await clubs.create({ id: newId(services), code, name: body.name }, player.id, time.now());
      announce(TOPICS.player(player.id));
      return ok({ code });
    },
    own: async ({ player, query }) => ok(await ownClubs(services, player, query.watching)),
    invitation: ({ club, isMember }) => ok({ name: club.name, isMember }),
    async changeInvitation({ change }) {
      const code = newInvitation();
      return replyIf(await change((club) => ok(withInvitation(club, code))), { code });
    },
    async join({ player, club: { id, code }, isMember, request, response }) {
      if (isMember) {
        response.status(200);
        return ok({ code });
      }
      if (await isAtClubLimit(player.id)) return refuse('too-many-clubs', { limit });
      const admit: ClubChange = (club) => join(club, player, codeIn(request), time.date());
      return replyIf(await changeClub(ports, id, admit), { code });
    },
    async view({ club, member }) {
      noteRequest(services, club.id, member);
      return ok(await readClub(services, club, member.id));
    },
    rename: async ({ body, change }) => replyIf(await change((club) => ok({ ...club, ...body })), null),
    async delete({ club }) {
      await deleteClub(services, club.id);
      return DONE;
    },
    appoint: async ({ params, body, change }) =>
      replyIf(await change((club, owner) => appoint(club, owner, params.player, body.role)), null),
    remove: async ({ params, change }) =>
      replyIf(await change((club, member) => remove(club, member, params.player, newInvitation())), null),

    // Tables and club events
    async openTable({ body, change }) {
      const setUp = await ports.matches.checkSetUp(body);
      if (!setUp.ok) return setUp;
      const table = { code: newCode(entropy), request: body, setUp: setUp.value };
      return replyIf(await change((club, host) => openTable(ports, club, host, table)), {
        code: table.code,
      });
    },
    async clearTable({ params, change }) {
      const code = parseCode(params.match) ?? '';
      return replyIf(await change((club, member) => clearTable(ports, club, member, code)), null);
    },
    async deal({ body, change }) {
      const dealt = await change((club, member) => deal(ports, club, member, body));
      if (!dealt.ok) return dealt;
      return ok({ codes: dealt.value.newMatches.flatMap(({ code, club }) => (club?.isEvent ? [] : code)) });
    },
    async startEvent({ body, change }) {
      const setUps = await eventSetUps(ports, body);
      if (!setUps.ok) return setUps;
      const { id = newId(services) } = body;
      const start: ClubChange = (club) => startEvent(ports, club, { ...body, id }, setUps.value);
      return replyIf(await change(start, id), { id });
    },
    async event({ club, params }) {
      const event = await readEvent(services, club, eventIdOf(params.event));
      return event ? ok(event) : refuse('no-such-event');
    },
    async standingsCsv({ club, params }) {
      const event = await readEvent(services, club, eventIdOf(params.event));
      return event ? csvFile('standings.csv', standingsCsv(club, event)) : refuse('no-such-event');
    },
    async act({ params, body, change }) {
      const id = eventIdOf(params.event);
      return replyIf(await change((club, member) => actOnEvent(ports, club, member, id, body), id), null);
    },

    // The record
    pastEvents: async ({ club, query }) => ok(await history.finishedEvents(club, query)),
    results: async ({ club, query }) => ok(await history.results(club, 'desc', query)),
    record: async ({ club }) => ok(await recordOf(ports, club)),
    ratingsCsv: async ({ club }) => csvFile('ratings.csv', ratingsCsv(club, await recordOf(ports, club))),
    daily: async ({ club, params }) =>
      ok(
        (await readDaily(services, [club.id], [params.day])).map(({ player, results }) => ({
          player,
          results,
        })),
      ),

    // The chat and the shelf
    chat: async ({ club }) => ok(await posts.chat(club.id)),
    async say({ club, member, body }) {
      const said = await say(ports, club.id, member.id, body.text);
      if (said.ok) announce(TOPICS.clubPage(club.id));
      return said;
    },
    shelf: async ({ club }) => ok(await posts.shelf(club.id)),
    share: async ({ body, change }) =>
      replyIf(await change((club, member) => share(ports, club, member, body)), {
        id: shelfIdOf(body),
      }),
    async thing({ club, params }) {
      const thing = await posts.thing(club.id, params.thing.replace(/\W/g, ''));
      return thing ? ok(thing) : refuse('no-such-thing');
    },
    unshare: async ({ params, change }) =>
      replyIf(await change((club, member) => unshare(ports, club, member, params.thing)), null),

    // Screens. A television asks for a code and shows it, and a member enters that code.
    screen: async ({ club }) => ok(await readScreen(services, club)),
    async startScreen({ player, club, body, request }) {
      const code = parseCode(body.code, SCREEN.codeLength) ?? '';
      const wrong = clubPhrase('no-such-screen');
      const refusal = guessRefusal(services, request, await screens.mayStart(code, club.id), wrong);
      if (refusal || !(await screens.start(code, club.id, player))) return fail(refusal ?? wrong);
      // Starting one screen may have stopped the oldest.
      for (const topic of [TOPICS.screen(code), TOPICS.clubPage(club.id), TOPICS.clubAccess]) announce(topic);
      return DONE;
    },
    async stopScreens({ club }) {
      await screens.stopAll(club.id);
      for (const topic of [TOPICS.clubPage(club.id), TOPICS.clubAccess]) announce(topic);
      return DONE;
    },
    async newScreen() {
      const token = newToken(entropy);
      while (!(await screens.add(hashToken(token), newCode(entropy, SCREEN.codeLength))));
      return ok({ token });
    },
    ownScreen: async ({ screen, club }) =>
      ok(club ? await readScreen(services, club) : { code: screen.code }),

    // Rooms
    async joinClubRoom({ player: { id, device }, club, request }) {
      // From now on the socket shows whether the member is here, so an earlier request no longer counts.
      inBackground(log, clubs.noteVisit(club.id, id, 0, time.now()));
      return ok(await rooms.clubs.reserveSeat(request, club.id, { player: { id, device } }));
    },
    joinScreenRoom: async ({ screen, request }) =>
      ok(await rooms.screens.reserveSeat(request, screen.token_hash, {})),
  };
}

export function clubRouter(services: ClubServices, rooms: ClubRooms): Router {
  const { CREATES_PER_MINUTE, CREATES_PER_DAY, CLUBS_PER_DAY, JOINS_PER_MINUTE, PLAYER_REQUESTS_PER_MINUTE } =
    services.settings;
  const creating = [perMinute(CREATES_PER_MINUTE), perDay(CREATES_PER_DAY, 'too-many-creates')];
  return featureRouter(services, {
    routes: clubRoutes,
    statuses: clubStatuses,
    catalogue: clubCatalogue,
    guards: clubGuards(services),
    limits: {
      create: [perDay(CLUBS_PER_DAY, 'too-many-new-clubs', clubCatalogue)],
      openTable: creating,
      deal: creating,
      startEvent: creating,
      joinClubRoom: [perMinute(JOINS_PER_MINUTE)],
      joinScreenRoom: [perMinute(JOINS_PER_MINUTE)],
      newScreen: [perMinute(CREATES_PER_MINUTE)],
      ownScreen: [perMinute(PLAYER_REQUESTS_PER_MINUTE)],
    },
    handlers: clubHandlers(services, rooms),
  });
}
