// The shapes of the JSON in the database. They set no limits: what is stored was legal when it was written.
import {
  CHANNELS,
  EMOTES,
  isRecord,
  RULED_RESULTS,
  RULING_REASONS,
  SEAT_KINDS,
  type AnyOptions,
  type AnyState,
  type ChatLine,
  type Header,
} from '@tabletop-tanks/shared';
import type {
  ChatAccess,
  Clock,
  KeyOrigins,
  Offers,
  PastTenure,
  SeatRecord,
  Wait,
} from '@tabletop-tanks/shared/match';
import * as z from 'zod';

export const seatListSchema = z.array(z.number());
export const idListSchema = z.array(z.string());
export const eventListSchema = z.array(z.unknown());

/** Only its game can look inside, which it does when the match is loaded. */
export const optionsSchema = z.custom<AnyOptions>(isRecord);
export const stateSchema = z.custom<AnyState>(isRecord);

const sharedWith = idListSchema.optional();
export const handoverSchema = z.enum(['chosen', 'forced']).optional();

export const seatsSchema: z.ZodType<SeatRecord[]> = z.array(
  z
    .object({
      kind: z.enum(SEAT_KINDS),
      name: z.string(),
      holder: z.string().nullish(),
      /** The name of `holder` in version 0.1.0. */
      tokenHash: z.string().nullish(),
      sharedWith,
      isHost: z.boolean().optional(),
      nonce: z.string(),
      loadout: z.unknown(),
      ready: z.boolean(),
      wins: z.number(),
      seen: z.object({ seq: z.number(), line: z.number() }).optional(),
      challenger: z.string().optional(),
      isReserved: z.boolean().optional(),
      isDeclined: z.boolean().optional(),
      isUnclaimed: z.boolean().optional(),
      ruling: z.object({ result: z.enum(RULED_RESULTS), reason: z.enum(RULING_REASONS) }).optional(),
      standIn: handoverSchema,
      handover: handoverSchema,
    })
    .transform(({ holder, tokenHash, ...seat }) => ({ ...seat, holder: holder ?? tokenHash ?? null })),
);

export const tenuresSchema: z.ZodType<PastTenure[]> = z.array(
  z.object({
    seat: z.number(),
    kind: z.enum(SEAT_KINDS),
    name: z.string(),
    from: z.number(),
    to: z.number().nullable(),
    holder: z.string().nullable(),
    sharedWith,
    isUnclaimed: z.boolean().optional(),
    handover: handoverSchema,
  }),
);

export const waitsSchema: z.ZodType<Wait[]> = z.array(
  z.object({
    seat: z.number(),
    seq: z.number(),
    stage: z.enum(['away', 'nudged', 'countdown']),
    until: z.number(),
  }),
);

export const clockSchema: z.ZodType<Clock> = z.object({
  turnMs: z.number(),
  turn: z.number(),
  deadline: z.number(),
  pausedAt: z.number().nullable(),
  timeouts: z.array(z.number()),
  isOverrun: z.boolean(),
});

export const offersSchema: z.ZodType<Offers> = z.object({ draw: seatListSchema, pause: seatListSchema });

export const chatAccessSchema: z.ZodType<ChatAccess> = z.object({
  sinceRole: z.record(z.string(), z.number()),
  sinceOpening: z.number(),
  earlyVisitors: z.record(z.string(), z.number()),
});

export const keyOriginsSchema: z.ZodType<KeyOrigins> = z.object({
  byKey: z.record(z.string(), idListSchema),
  revoked: idListSchema,
});

export const headerSchema: z.ZodType<Header> = z.object({
  version: z.number(),
  game: z.string(),
  rulesVersion: z.number(),
  options: optionsSchema,
  loadouts: z.array(z.unknown()),
  names: z.array(z.string()),
  seedHash: z.string(),
  nonces: z.array(z.string()),
  state: stateSchema,
  isResumed: z.boolean().optional(),
  startedAt: z.number(),
});

export const chatLineSchema: z.ZodType<ChatLine> = z.object({
  number: z.number(),
  author: z.string(),
  seat: z.number().nullable(),
  channel: z.enum(CHANNELS),
  name: z.string(),
  text: z.string().optional(),
  emote: z.enum(EMOTES).optional(),
  isInLobby: z.boolean().optional(),
  at: z.number(),
});
