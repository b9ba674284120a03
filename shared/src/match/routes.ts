import * as z from 'zod';
import type { Replay } from '../engine/log';
import type { Seat } from '../engine/seats';
import { createMatchSchema, type CreatedMatch } from '../protocol/http';
import { joinOptionsSchema, type Snapshot } from '../protocol/messages';
import type { ListedMatch, MatchSummary } from '../protocol/room-state';
import { reply, type Routes, type SeatReservation, type Statuses } from '../protocol/route';

export const matchRoutes = {
  /** `{code, hostToken}` */
  create: {
    endpoint: 'POST /api/matches',
    access: 'player-if-any',
    body: createMatchSchema,
    reply: reply<CreatedMatch>(201),
  },
  /**
   * Up to 50 public matches that were active in the last day: those in play, and `open` lobbies. Each is a summary
   * with `spectators`.
   */
  list: { endpoint: 'GET /api/matches', access: 'anyone', reply: reply<ListedMatch[]>() },
  /**
   * The snapshots of the first 12 listed matches, by code, up to 3 seconds old. Lobbies and states over 64 KB are
   * left out.
   */
  thumbnails: {
    endpoint: 'GET /api/thumbnails',
    access: 'anyone',
    reply: reply<Partial<Record<string, Snapshot>>>(),
  },
  /** The summary: `{code, series, game, phase, seq, outcome, toAct, seats}` */
  summary: { endpoint: 'GET /api/matches/:code', access: 'match-code', reply: reply<MatchSummary>() },
  /** The numbers of the seats that your token and player hold */
  seats: { endpoint: 'GET /api/matches/:code/seats', access: 'match-code', reply: reply<Seat[]>() },
  /** The [log](#the-log) so far; 409 in the lobby */
  replay: { endpoint: 'GET /api/matches/:code/replay', access: 'spectator', reply: reply<Replay>() },
  /** The game’s state, as in the `snapshot` message; 409 in the lobby */
  snapshot: { endpoint: 'GET /api/matches/:code/snapshot', access: 'spectator', reply: reply<Snapshot>() },
  /** A seat reservation for [the room](#live-rooms) `public` */
  joinList: {
    endpoint: 'POST /matchmake/joinOrCreate/public',
    access: 'anyone',
    body: z.object({ thumbnails: z.boolean().default(false) }),
    reply: reply<SeatReservation>(),
  },
  /** A seat reservation for [the match’s socket](#the-socket). `sockets=failing` logs a hint about the proxy. */
  join: {
    endpoint: 'POST /matchmake/joinById/:code',
    access: 'match-code',
    query: z.object({ sockets: z.string().optional() }),
    body: joinOptionsSchema,
    reply: reply<SeatReservation>(),
  },
} as const satisfies Routes;

export const matchStatuses: Statuses = {
  401: ['wrong-password'],
  403: ['members-only', 'closed-to-spectators', 'removed'],
  404: ['no-such-match'],
  409: ['not-started'],
  429: ['too-many-challenges'],
  503: ['too-many-bot-matches'],
};
