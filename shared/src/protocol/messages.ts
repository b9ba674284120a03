import * as z from 'zod';
import type { AnyOptions, AnyState, GameId } from '../engine/game';
import type { EntryNotice } from '../engine/log';
import type { Order } from '../engine/order';
import { MAX_SEATS, seatSchema, type Seat } from '../engine/seats';
import type { Tenure } from '../engine/tenure';
import { pointSchema, type Point } from '../geometry/point';
import { lineSchema, nameSchema, personNameSchema } from '../text/names';
import type { Refusal } from '../text/phrase';
import { CHAT, EMOTES, TAUNTS, type ChatLine, type Spectator } from './chat';
import { doodleSchema } from './doodle';
import type { Layouts, PackedEntry } from './packed';
import { SEAT_KINDS } from './room-state';
import { aimSchema, drawingSchema, REACTIONS, type ShowNotice } from './show';

export const PROTOCOL_VERSION = 1;

const tokenSchema = z.string().regex(/^[\w-]{22,128}$/, 'must be 22 to 128 letters, digits, - or _');
const nonceSchema = z.string().regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, - or _');

export const joinOptionsSchema = z.object({
  token: tokenSchema.optional(),
  hostToken: tokenSchema.optional(),
  /** A device's token. The seats that are taken with it are its player's. Pages have it in a cookie. */
  player: tokenSchema.optional(),
  /** A secret that keeps the visitor id the same from join to join, when there is no `token`. It holds no seat. */
  browserId: tokenSchema.optional(),
  /** Joins as a spectator, even if `token` or `player` holds a seat. */
  watchOnly: z.boolean().optional(),
  /** With `watchOnly`: whoever has a seat still gets into a match that is closed. */
  ownScreen: z.boolean().optional(),
  /** Asks for `show` notices, which only a spectator or a player who is out gets. */
  show: z.boolean().optional(),
  /** Asks for `layouts` and `packed` in place of `entry`. */
  packed: z.boolean().optional(),
});
export type JoinOptions = z.infer<typeof joinOptionsSchema>;

/** `name` is used only for a spectator. `team` sends a player's line only to their partners. */
const voice = { name: nameSchema.optional(), team: z.boolean().optional() };

/** What a client may send. The sender is known from the join options, never from a message. */
export const requestSchemas = {
  sit: z.strictObject({
    seat: seatSchema.optional(),
    name: personNameSchema,
    nonce: nonceSchema,
    loadout: z.unknown().optional(),
  }),
  ready: z.strictObject({ seat: seatSchema, nonce: nonceSchema.optional(), loadout: z.unknown().optional() }),
  setSeat: z.strictObject({ seat: seatSchema, kind: z.enum(SEAT_KINDS) }),
  setSeatCount: z.strictObject({ count: z.int().min(2).max(MAX_SEATS) }),
  start: z.unknown(),
  moveSeat: z.strictObject({ seat: seatSchema, to: seatSchema }),
  reclaim: z.strictObject({ seat: seatSchema }),
  share: z.strictObject({ seat: seatSchema, token: tokenSchema }),
  setDoodle: z.strictObject({ seat: seatSchema, doodle: doodleSchema }),
  clearDoodle: z.strictObject({ seat: seatSchema }),
  nudge: z.strictObject({ seat: seatSchema }),
  countDown: z.strictObject({ seat: seatSchema }),
  look: z.strictObject({ seq: z.int().min(0), line: z.int().min(0), isLooking: z.boolean() }),
  setOpen: z.strictObject({ open: z.boolean() }),
  setPublic: z.strictObject({ public: z.boolean() }),
  /** `seat` says whose order it is, for a visitor who has several seats in a round. */
  act: z.strictObject({ seq: z.int().min(0), intent: z.unknown(), seat: seatSchema.optional() }),
  resign: z.strictObject({ seat: seatSchema }),
  offer: z.strictObject({ kind: z.enum(['draw', 'pause']), agree: z.boolean() }),
  say: z.strictObject({ text: lineSchema(CHAT.maxLength), ...voice }),
  emote: z.strictObject({ emote: z.enum(EMOTES), ...voice }),
  taunt: z.strictObject({ taunt: z.enum(TAUNTS) }),
  point: pointSchema,
  setClosed: z.strictObject({ closed: z.boolean() }),
  setMembersOnly: z.strictObject({ membersOnly: z.boolean() }),
  removeSpectator: z.strictObject({ id: z.string().max(64) }),
  setCommentator: z.strictObject({ id: z.string().max(64).nullable() }),
  aim: aimSchema,
  react: z.strictObject({ reaction: z.enum(REACTIONS) }),
  draw: drawingSchema,
  rematch: z.unknown(),
  sync: z.unknown(),
  ping: z.unknown(),
};

export type RequestType = keyof typeof requestSchemas;
export type Requests = { readonly [Type in RequestType]: z.infer<(typeof requestSchemas)[Type]> };

export interface Snapshot {
  readonly protocol: number;
  readonly game: GameId;
  readonly options: AnyOptions;
  readonly seedHash: string;
  readonly seq: number;
  /** Null in the lobby. */
  readonly state: AnyState | null;
}

/** One visitor's role in a match. */
export interface Role {
  readonly seats: readonly Seat[];
  readonly isHost: boolean;
  /** The seat that they took for themselves, and not for someone else at their device. */
  readonly ownSeat?: Seat;
  /** They are an organiser of the match's club. */
  readonly isOrganiser?: boolean;
  /** Their visitor id, which is the `author` of their chat lines. */
  readonly id: string;
  readonly player?: string;
  /** The name that they sit and chat under, as a member of the match's club. */
  readonly label?: string;
  /** The seats in this visitor's team chat, including their own. Missing if no partner could read it. */
  readonly team?: readonly Seat[];
  /** The last entry and the last line of chat that they had on screen when they last looked. */
  readonly seen?: { readonly seq: number; readonly line: number };
}

export interface RefusalNotice extends Refusal {
  readonly request: string;
  /** The refusal in English. */
  readonly message: string;
}

/** What the server sends. */
export interface Notices {
  readonly snapshot: Snapshot;
  readonly entry: EntryNotice;
  /** Sent on joining, so that a page left open across an upgrade still unpacks entries correctly. */
  readonly layouts: Layouts;
  readonly packed: PackedEntry;
  readonly you: Role;
  /** Only once a seat has changed hands. */
  readonly tenures: readonly Tenure[];
  readonly refusal: RefusalNotice;
  /** Time left in this turn as the message is sent, so that no device's own clock matters. Null if none is running. */
  readonly clock: {
    readonly leftMs: number | null;
    /** How long the clock stands still first, while a round is shown. */
    readonly heldMs?: number;
  };
  /** This visitor's own stored orders for the open round. It acknowledges an order, and is sent again on joining. */
  readonly orders: readonly Pick<Order, 'seat' | 'intent'>[];
  /** All the chat that this visitor may see. It replaces the lines that the client had. */
  readonly chat: readonly ChatLine[];
  readonly said: ChatLine;
  /** A point on the board, in the game's own units. Sent only to the pointer's side, and never stored. */
  readonly pointed: Point & { readonly seat: Seat };
  readonly show: ShowNotice;
  /** To the host only. */
  readonly audience: readonly Spectator[];
  readonly pong: null;
}
