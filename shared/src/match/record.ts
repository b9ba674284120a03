// What is stored of a match. The schemas set no limits, because stored data was legal when it was written.
import * as z from 'zod';
import { outcomeSchema } from '../engine/ending';
import type { AnyOptions, AnyState } from '../engine/game';
import type { Header } from '../engine/log';
import { CHOOSERS } from '../engine/order';
import { PHASES, RULED_RESULTS, RULING_REASONS, SEAT_KINDS, type SeatKind } from '../protocol/room-state';
import { isRecord } from '../text/parse';

type Immutable<Value> = unknown extends Value
  ? Value
  : { readonly [Key in keyof Value]: Immutable<Value[Key]> };
type Stored<Schema extends z.ZodType> = Immutable<z.output<Schema>>;

const numbers = z.array(z.number());
const strings = z.array(z.string());
// The game checks the contents of these two when the match is loaded.
const optionsSchema = z.custom<AnyOptions>(isRecord);
const stateSchema = z.custom<AnyState>(isRecord);

/** Who gave a person's seat to a bot or freed it: their own side (`chosen`), or an opponent (`forced`). */
export const handoverSchema = z.enum(['chosen', 'forced']);
export type Handover = Stored<typeof handoverSchema>;

const occupantSchema = z.object({
  kind: z.enum(SEAT_KINDS),
  name: z.string(),
  /** The key of the person who sat down. Kept while a bot stands in, so that they can take the seat back. */
  holder: z.string().nullable(),
  /** More keys to the seat: its private links, and the players who have used one of its tokens. */
  sharedWith: strings.optional(),
  /** A bot has stood in from the start, because the holder never came. */
  isUnclaimed: z.boolean().optional(),
  /** Set once a stand-in has moved. `forced` is cleared when the holder takes the seat back. */
  handover: handoverSchema.optional(),
});
export type Held = Pick<SeatRecord, 'holder' | 'sharedWith'>;

const seatSchema = occupantSchema.extend({
  isHost: z.boolean().optional(),
  /** Taken for a second person at the holder's device. */
  isCompanion: z.boolean().optional(),
  doodle: z.string().optional(),
  nonce: z.string(),
  /** Secret until the match starts. */
  loadout: z.unknown(),
  /** The seat's latest sealed order, and the turn that it is for. Secret until that round is played. */
  order: z.object({ turn: z.number(), by: z.enum(CHOOSERS), intent: z.unknown() }).optional(),
  ready: z.boolean(),
  wins: z.number(),
  /** The last entry and the last chat line that the holder has had on screen. */
  seen: z.object({ seq: z.number(), line: z.number() }).optional(),
  /** The player who reserved this seat for its holder. */
  challenger: z.string().optional(),
  /** A club assigned the seat for the whole match: nobody can free it, and a bot can only stand in. */
  isReserved: z.boolean().optional(),
  /** The seat is free because a challenge was declined. */
  isDeclined: z.boolean().optional(),
  /** How the bot that is standing in now got the seat. */
  standIn: handoverSchema.optional(),
  /** The result that the match's club has ruled for this seat. */
  ruling: z.object({ result: z.enum(RULED_RESULTS), reason: z.enum(RULING_REASONS) }).optional(),
});
export type SeatRecord = Stored<typeof seatSchema>;

/** Version 0.1.0 called `holder` `tokenHash`. */
const withHolder = (seat: unknown): unknown =>
  isRecord(seat) ? { ...seat, holder: seat.holder ?? seat.tokenHash ?? null } : seat;

const progressSchema = z.object({
  phase: z.enum(PHASES),
  seq: z.number(),
  /** Leaves out the seats that have given their sealed orders. */
  toAct: numbers,
  outcome: outcomeSchema.nullable(),
  clock: z
    .object({
      turnMs: z.number(),
      /** The turn that `deadline` belongs to. */
      turn: z.number(),
      /** In service time. */
      deadline: z.number(),
      pausedAt: z.number().nullable(),
      /** For each seat, how many turns in a row ran out. */
      timeouts: numbers,
      /** This turn ran out, and a bot is finishing it. */
      isOverrun: z.boolean(),
    })
    .nullable(),
  /** The seats that have agreed so far. */
  offers: z.object({ draw: numbers, pause: numbers }),
  /** The service time at which a bot or a deadline needs the match to be loaded. */
  wakeAt: z.number().nullable(),
});
/** The part of a record that a move changes. */
export type Progress = Stored<typeof progressSchema>;
export type Clock = NonNullable<Progress['clock']>;
export type Offers = Progress['offers'];
export const NO_OFFERS: Offers = { draw: [], pause: [] };
/** A `wakeAt` for a match that was changed without being loaded, and must be loaded to act on the change. */
export const WAKE_AT_ONCE = 0;

/** Each number is the last chat line that someone may not read. */
const chatAccessSchema = z.object({
  /** By holder: the last line before they became a player or a spectator. */
  sinceRole: z.record(z.string(), z.number()),
  /** The last line before the match was opened to more spectators. */
  sinceOpening: z.number(),
  /** By visitor id: replaces `sinceOpening` for visitors who were there before that. */
  earlyVisitors: z.record(z.string(), z.number()),
});
export type ChatAccess = Stored<typeof chatAccessSchema>;
export const FULL_CHAT_ACCESS: ChatAccess = { sinceRole: {}, sinceOpening: 0, earlyVisitors: {} };

const headerSchema: z.ZodType<Header> = z.object({
  version: z.number(),
  game: z.string(),
  rulesVersion: z.number(),
  options: optionsSchema,
  loadouts: z.array(z.unknown()),
  names: strings,
  seedHash: z.string(),
  nonces: strings,
  state: stateSchema,
  isResumed: z.boolean().optional(),
  startedAt: z.number(),
});

/** The server stores each field in the column of the same name in snake case, so a new one needs a migration. */
export const recordSchema = progressSchema.extend({
  code: z.string(),
  series: z.string(),
  game: z.string(),
  /** The club that the series began in, which may since have been deleted. See `RoomState` for the flags. */
  club: z.object({ id: z.string(), isEvent: z.boolean(), isMembersOnly: z.boolean() }).optional(),
  /** The host's three checkboxes. `isListed` and `isClosedToSpectators` give their combined effect. */
  isPublic: z.boolean(),
  isOpen: z.boolean(),
  isClosed: z.boolean(),
  chatAccess: chatAccessSchema.default(FULL_CHAT_ACCESS),
  /** The visitor ids of the spectators that the host has removed. */
  removed: strings,
  /** The keys of those whose doodle a host has cleared. */
  doodleBans: strings.optional(),
  hasHints: z.boolean(),
  hasAids: z.boolean(),
  hasLiveAim: z.boolean(),
  /** A visitor id. */
  commentator: z.string().nullable(),
  options: optionsSchema,
  /** The state that play starts from, or null for the game's own start. */
  position: stateSchema.nullable(),
  seats: z.array(z.preprocess(withHolder, seatSchema)),
  /** Tenures whose holder has left. `to` is null if the seat was out by then, so nobody could take it over. */
  tenures: z.array(occupantSchema.extend({ seat: z.number(), from: z.number(), to: z.number().nullable() })),
  /** Countdowns for seats that keep the others waiting. Any entry after `seq` ends one. `until` is in service time. */
  waits: z.array(
    z.object({
      seat: z.number(),
      seq: z.number(),
      stage: z.enum(['away', 'nudged', 'countdown']),
      until: z.number(),
    }),
  ),
  hostTokenHash: z.string(),
  /** The keys that host the match without that token. */
  hosts: strings,
  /** Lets a sign-out revoke a device's tokens. Missing from matches that older versions stored. */
  keyOrigins: z
    .object({
      /** For each key, the devices that made or used it, and their players. */
      byKey: z.record(z.string(), strings),
      /** The hashes of the latest revoked tokens, which must not be shared again. */
      revoked: strings,
    })
    .optional(),
  seed: z.string(),
  /** Null in the lobby. */
  header: headerSchema.nullable(),
  rematchCode: z.string().nullable(),
  createdAt: z.number(),
});
export type MatchRecord = Stored<typeof recordSchema>;
export type PastTenure = MatchRecord['tenures'][number];
export type Wait = MatchRecord['waits'][number];
export type KeyOrigins = NonNullable<MatchRecord['keyOrigins']>;
/** Returns the same record if there is nothing to change. */
export type RecordChange = (record: MatchRecord) => MatchRecord;

export const CLUB_ACCESS = ['organiser', 'member', 'screen'] as const;
export type ClubAccess = (typeof CLUB_ACCESS)[number];

/** Who is behind a connection. */
export interface Visitor {
  /** Safe to show to others. It stays the same for one token, browser or player throughout a series. */
  readonly id: string;
  /** The keys that they may play with. A new seat is held by the first. Empty with `watchOnly`. */
  readonly keys: readonly string[];
  /** Their keys, even with `watchOnly`. */
  readonly shownKeys: readonly string[];
  /** They only watch, but may enter a closed match if `shownKeys` hold a seat or host it. */
  readonly isOwnScreen?: boolean;
  readonly hasHostToken: boolean;
  readonly wantsShow?: boolean;
  /** The ids of their player and device, if they have one, even with `watchOnly`. */
  readonly player?: string;
  readonly device?: string;
  /** Their role in the match's club, if any. */
  readonly clubAccess?: ClubAccess;
  /** A member of the match's club sits and chats under their label there, whatever name they send. */
  readonly label?: string;
}

export function vacantSeat(kind: SeatKind): SeatRecord {
  return { kind, name: '', holder: null, nonce: '', loadout: null, ready: kind !== 'human', wins: 0 };
}

export function isListed({ isPublic, isOpen }: MatchRecord): boolean {
  return isPublic || isOpen;
}

export function isClosedToSpectators(record: MatchRecord): boolean {
  return record.isClosed && !isListed(record);
}

export function isBotsOnly(seats: readonly SeatRecord[]): boolean {
  return seats.every(({ kind }) => kind !== 'human');
}
