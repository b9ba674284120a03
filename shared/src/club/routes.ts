import * as z from 'zod';
import {
  NO_CONTENT,
  pagingSchema,
  reply,
  type Routes,
  type SeatReservation,
  type Statuses,
} from '../protocol/route';
import {
  clubLineSchema,
  dealSchema,
  eventActionSchema,
  newClubSchema,
  newEventSchema,
  renamingSchema,
  roleSchema,
  screenSchema,
  sharedThingSchema,
  tableSchema,
  type SharedThing,
} from './requests';
import type * as View from './views';

export const clubRoutes = {
  /** `{code}` */
  create: {
    endpoint: 'POST /api/clubs',
    access: 'player',
    body: newClubSchema,
    reply: reply<{ code: string }>(201),
  },
  /**
   * Your clubs, as `[{code, name, matches: [{code, event, part}]}]`. `part` is `called` while a seat waits for
   * you, `playing`, or null. `watching` is the code of a match that you are at.
   */
  own: {
    endpoint: 'GET /api/me/clubs',
    access: 'player',
    query: z.object({ watching: z.string().optional() }),
    reply: reply<View.OwnClub[]>(),
  },
  /** `{name, isMember}` */
  invitation: {
    endpoint: 'GET /api/clubs/:code/invitation',
    access: 'club-code',
    reply: reply<View.Invitation>(),
  },
  /** `{code}`, the new one */
  changeInvitation: {
    endpoint: 'POST /api/clubs/:code/invitation',
    access: 'organiser',
    reply: reply<{ code: string }>(201),
  },
  /** `{code}`; you join. A member gets 200. */
  join: { endpoint: 'POST /api/clubs/:code/members', access: 'invited', reply: reply<{ code: string }>(201) },
  /** `{code, name, revision, lastLine, members, formerMembers, matches, events}` */
  view: { endpoint: 'GET /api/clubs/:code', access: 'member', reply: reply<View.ClubView>() },
  /** The club is renamed. */
  rename: {
    endpoint: 'PATCH /api/clubs/:code',
    access: 'organiser',
    body: renamingSchema,
    reply: NO_CONTENT,
  },
  /** The club is deleted. */
  delete: { endpoint: 'DELETE /api/clubs/:code', access: 'owner', reply: NO_CONTENT },
  /** The member gets that role. */
  appoint: {
    endpoint: 'PATCH /api/clubs/:code/members/:player',
    access: 'owner',
    body: roleSchema,
    reply: NO_CONTENT,
  },
  /** Removing yourself is leaving. Removing another changes the club’s `code`. */
  remove: { endpoint: 'DELETE /api/clubs/:code/members/:player', access: 'member', reply: NO_CONTENT },
  /** `{code}` of the match */
  openTable: {
    endpoint: 'POST /api/clubs/:code/tables',
    access: 'member',
    body: tableSchema,
    reply: reply<{ code: string }>(201),
  },
  /** The match leaves the club’s page. */
  clearTable: { endpoint: 'DELETE /api/clubs/:code/tables/:match', access: 'member', reply: NO_CONTENT },
  /** `{codes}` of the matches */
  deal: {
    endpoint: 'POST /api/clubs/:code/deals',
    access: 'member',
    body: dealSchema,
    reply: reply<{ codes: string[] }>(201),
  },
  /** `{id}`. The same `id` starts no second event. */
  startEvent: {
    endpoint: 'POST /api/clubs/:code/events',
    access: 'organiser',
    body: newEventSchema,
    reply: reply<{ id: string }>(201),
  },
  /**
   * `{phase, matches: [{code, round, players}], standings, champion, entrants, pairings, queue, notes}`. `code` is
   * null until that match exists.
   */
  event: { endpoint: 'GET /api/clubs/:code/events/:event', access: 'member', reply: reply<View.EventView>() },
  /** CSV */
  standingsCsv: {
    endpoint: 'GET /api/clubs/:code/events/:event/standings.csv',
    access: 'member',
    reply: reply<string>(),
  },
  /** A member may enter or withdraw themselves. The rest is for organisers. */
  act: {
    endpoint: 'POST /api/clubs/:code/events/:event/actions',
    access: 'member',
    body: eventActionSchema,
    reply: NO_CONTENT,
  },
  /** Finished events, the latest first */
  pastEvents: {
    endpoint: 'GET /api/clubs/:code/events',
    access: 'member',
    query: pagingSchema,
    reply: reply<View.EventSummary[]>(),
  },
  /** Finished matches, the latest first */
  results: {
    endpoint: 'GET /api/clubs/:code/results',
    access: 'member',
    query: pagingSchema,
    reply: reply<View.PlayedMatch[]>(),
  },
  /** `{games: [{game, times, ratings}], headToHead}` */
  record: { endpoint: 'GET /api/clubs/:code/record', access: 'member', reply: reply<View.ClubStats>() },
  /** CSV */
  ratingsCsv: { endpoint: 'GET /api/clubs/:code/ratings.csv', access: 'member', reply: reply<string>() },
  /** `[{player, results}]` for a day such as `2027-01-31`, with `{tries, isSolved}` by game */
  daily: {
    endpoint: 'GET /api/clubs/:code/daily/:day',
    access: 'member',
    params: z.object({ day: z.iso.date() }),
    reply: reply<View.MemberDaily[]>(),
  },
  /** `[{number, player, text, at}]` */
  chat: { endpoint: 'GET /api/clubs/:code/chat', access: 'member', reply: reply<View.ClubLine[]>() },
  /** The line is added to the chat. */
  say: { endpoint: 'POST /api/clubs/:code/chat', access: 'member', body: clubLineSchema, reply: NO_CONTENT },
  /** `[{id, player, shelf, name}]` */
  shelf: { endpoint: 'GET /api/clubs/:code/shelf', access: 'member', reply: reply<View.ShelfItem[]>() },
  /** `{id}` */
  share: {
    endpoint: 'POST /api/clubs/:code/shelf',
    access: 'member',
    body: sharedThingSchema,
    reply: reply<{ id: string }>(201),
  },
  /** The map or army, with its `text` */
  thing: {
    endpoint: 'GET /api/clubs/:code/shelf/:thing',
    access: 'member',
    reply: reply<View.ShelfItem & SharedThing>(),
  },
  /** Whoever shared it, or an organiser, takes it off the shelf. */
  unshare: { endpoint: 'DELETE /api/clubs/:code/shelf/:thing', access: 'member', reply: NO_CONTENT },
  /** `{club, event}`: what a club’s screen shows */
  screen: { endpoint: 'GET /api/clubs/:code/screen', access: 'member', reply: reply<View.ScreenView>() },
  /** The television that shows `code` starts to show the club. */
  startScreen: {
    endpoint: 'POST /api/clubs/:code/screens',
    access: 'member',
    body: screenSchema,
    reply: NO_CONTENT,
  },
  /** Every screen stops. */
  stopScreens: { endpoint: 'DELETE /api/clubs/:code/screens', access: 'organiser', reply: NO_CONTENT },
  /** `{token}` for a television. As a bearer, or as the socket’s `token`, it also lets it watch the club’s matches. */
  newScreen: { endpoint: 'POST /api/screen', access: 'anyone', reply: reply<{ token: string }>(201) },
  /** `{code}` until a member has entered it, then `{club, event}`, and 404 if it is unknown or has ended */
  ownScreen: {
    endpoint: 'GET /api/screen',
    access: 'screen',
    reply: reply<View.ScreenView | { code: string }>(),
  },
  /** A seat reservation for [the room](#live-rooms) `club` */
  joinClubRoom: {
    endpoint: 'POST /matchmake/joinOrCreate/club',
    access: 'member',
    body: z.object({ code: z.string(), player: z.string().optional() }),
    reply: reply<SeatReservation>(),
  },
  /** A seat reservation for [the room](#live-rooms) `screen` */
  joinScreenRoom: {
    endpoint: 'POST /matchmake/joinOrCreate/screen',
    access: 'screen',
    body: z.object({ token: z.string().optional() }),
    reply: reply<SeatReservation>(),
  },
} as const satisfies Routes;

export const clubStatuses: Statuses = {
  401: ['club-password'],
  403: ['not-a-member', 'organisers-only', 'owner-only', 'removed-from-club', 'own-table', 'organiser-opens'],
  404: ['no-such-club', 'no-such-event', 'no-such-table', 'no-such-thing', 'no-such-screen'],
  409: [
    ...['club-full', 'too-many-clubs', 'record-full', 'too-many-tables', 'too-few-here', 'too-many-events'],
    ...['event-over', 'event-full', 'already-entered', 'no-free-place', 'knocked-out', 'shelf-full'],
  ],
  429: ['chat-too-fast'],
};
