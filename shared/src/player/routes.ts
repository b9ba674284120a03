import * as z from 'zod';
import { doodleSchema } from '../protocol/doodle';
import { playerIdSchema } from '../protocol/http';
import { joinOptionsSchema } from '../protocol/messages';
import type { PlayerName } from '../protocol/players';
import {
  NO_CONTENT,
  pagingSchema,
  reply,
  type Routes,
  type SeatReservation,
  type Statuses,
} from '../protocol/route';
import { personNameSchema } from '../text/names';
import { PLAYER_LIMITS } from './limits';
import { SHELVES, type InboxMatch, type Kept, type Profile, type SignOutReason } from './views';

const pairingCodeSchema = z.strictObject({ code: z.string().max(200) });

/** Tokens from one match, whose seats and chat lines go to the signed-in player. `chatOnly` leaves the seats out. */
const claimSchema = joinOptionsSchema
  .pick({ token: true, hostToken: true })
  .extend({ code: z.string().max(64), chatOnly: z.boolean().optional() });
export type Claim = z.infer<typeof claimSchema>;

const keptChangeSchema = z.strictObject({
  shelf: z.enum(SHELVES),
  id: z.string().regex(/^[\w/.-]{1,100}$/, 'must be 1 to 100 letters, digits or _/.-'),
  /** Null deletes the item. NUL and lone surrogates are refused, because PostgreSQL cannot store them. */
  text: z
    .string()
    .refine((text) => !/[\0\p{Cs}]/u.test(text), 'must not hold a null or half a character')
    .nullable(),
  /** The SHA-256 of the version that this device last got from the server, to detect conflicting edits. */
  base: z.string().max(64).nullable(),
});
export type KeptChange = z.infer<typeof keptChangeSchema>;

export const playerRoutes = {
  /** `{id, token}`. A page that already has a player gets 200 `{id}`. */
  create: {
    endpoint: 'POST /api/players',
    access: 'anyone',
    body: z.strictObject({ name: personNameSchema }),
    reply: reply<{ id: string; token?: string }>(201),
  },
  /** `{id, name}` */
  me: { endpoint: 'GET /api/me', access: 'player', reply: reply<PlayerName>() },
  // Every page load calls this. It replies with null instead of 401, which browsers would log as an error.
  /** `{id, name}`, or null if there is no token */
  meIfAny: { endpoint: 'GET /api/me/if-any', access: 'player-if-any', reply: reply<PlayerName | null>() },
  /** `{id, name}`. `announces` lets private matches reach [the webhook](hosting.md#alerts). An empty [`doodle`](formats.md#doodles) removes it. */
  update: {
    endpoint: 'PATCH /api/me',
    access: 'player',
    body: z.strictObject({
      name: personNameSchema.optional(),
      announces: z.boolean().optional(),
      doodle: doodleSchema.optional(),
    }),
    reply: reply<PlayerName>(),
  },
  /** The player is deleted. */
  delete: { endpoint: 'DELETE /api/me', access: 'player', reply: NO_CONTENT },
  /**
   * `{id, name, doodle, devices, games, friends, hasRecoveryLink, announces, backupDays}`. `announces` is null if the server has no webhook. A friend’s `label` is their
   * name, numbered if two look the same.
   */
  profile: { endpoint: 'GET /api/me/profile', access: 'player', reply: reply<Profile>() },
  /** Everything that is stored of the player */
  export: { endpoint: 'GET /api/me/export', access: 'player', reply: reply<object>() },
  /**
   * The inbox. Each is a match’s summary with `standing`, `yourTurn`, `result`, `leftMs`, `hasUnreadChat`,
   * `challenger` and `isDeclined`.
   */
  matches: {
    endpoint: 'GET /api/me/matches',
    access: 'player',
    query: pagingSchema,
    reply: reply<InboxMatch[]>(),
  },
  /** A seat reservation for [the room](#live-rooms) `inbox` */
  joinInbox: {
    endpoint: 'POST /matchmake/joinOrCreate/inbox',
    access: 'player',
    body: joinOptionsSchema.pick({ player: true }),
    reply: reply<SeatReservation>(),
  },
  /** `{code}`, a pairing code for another device */
  newPairing: { endpoint: 'POST /api/me/pairings', access: 'player', reply: reply<{ code: string }>(201) },
  /** `{code}`, for a recovery link that replaces the last one */
  newRecovery: { endpoint: 'POST /api/me/recovery', access: 'player', reply: reply<{ code: string }>(201) },
  /**
   * `{id, token}` of a new device, or 404. With a token, the two players merge and that token stays good, or 409
   * names the limit that they would pass.
   */
  pair: {
    endpoint: 'POST /api/pairings',
    access: 'player-if-any',
    body: pairingCodeSchema,
    reply: reply<{ id: string; token?: string }>(201),
  },
  /** `{id, name}` of whoever made the code, which is not used up */
  previewPairing: {
    endpoint: 'POST /api/pairings/preview',
    access: 'anyone',
    body: pairingCodeSchema,
    reply: reply<PlayerName>(),
  },
  /** The device is [signed out](players.md#signing-out), with those in its `signsOutWith` in the profile. */
  signOut: { endpoint: 'DELETE /api/me/devices/:device', access: 'player', reply: NO_CONTENT },
  /** `{reason}` if the token’s device is gone, or null. `reason` is `self`, `remote`, `replaced` or `deleted`. */
  signedOut: {
    endpoint: 'GET /api/me/signed-out',
    access: 'anyone',
    reply: reply<{ reason: SignOutReason } | null>(),
  },
  /** Up to 50 claims. The player gets those tokens’ lines of chat, and unless `chatOnly` what they hold. */
  claim: {
    endpoint: 'POST /api/me/claims',
    access: 'player',
    body: z.strictObject({ claims: z.array(claimSchema).max(PLAYER_LIMITS.claimsAtOnce) }),
    reply: NO_CONTENT,
  },
  /** The challenge is declined. */
  decline: { endpoint: 'DELETE /api/me/challenges/:code', access: 'player', reply: NO_CONTENT },
  /** That player can no longer challenge you. */
  block: {
    endpoint: 'PUT /api/me/blocks/:player',
    access: 'player',
    params: z.object({ player: playerIdSchema }),
    reply: NO_CONTENT,
  },
  /** That player can challenge you again. */
  unblock: {
    endpoint: 'DELETE /api/me/blocks/:player',
    access: 'player',
    params: z.object({ player: playerIdSchema }),
    reply: NO_CONTENT,
  },
  /** `{things: [{shelf, id, text}], restoredAt}`: the player’s maps, armies and solved lessons */
  kept: { endpoint: 'GET /api/me/kept', access: 'player', reply: reply<Kept>() },
  /** The same, after the changes. A null `text` deletes, and `base` is the SHA-256 of the text that was edited, or null. */
  keep: {
    endpoint: 'POST /api/me/kept',
    access: 'player',
    body: z.strictObject({ changes: z.array(keptChangeSchema).max(PLAYER_LIMITS.keptThings) }),
    // Enough for the largest map, as JSON inside a JSON string.
    bodyKilobytes: 512,
    reply: reply<Kept>(),
  },
} as const satisfies Routes;

export const playerStatuses: Statuses = {
  404: ['no-such-pairing', 'no-such-device', 'no-such-player'],
  409: ['too-many-devices', 'too-much-to-merge', 'too-much-kept', 'no-room-to-keep'],
};
