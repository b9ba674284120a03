import * as z from 'zod';
import { PARTY, type HasPartyOption } from '../engine/party';
import { MAX_SEATS } from '../engine/seats';
import type { Params } from '../text/phrase';
import { SEAT_KINDS } from './room-state';

/** No vowels, so that no code spells a word, and no characters that look alike. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 7;
/** A club lasts for years, so its code is harder to guess. */
export const CLUB_CODE_LENGTH = 9;

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]+$`);

/** Normalises a code that a person typed. Null if it cannot be a code. */
export function parseCode(input: string, length = CODE_LENGTH): string | null {
  const code = input
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .toUpperCase();
  return code.length === length && CODE_PATTERN.test(code) ? code : null;
}

const clockSchema = z
  .union(
    [
      z.strictObject({ secondsPerTurn: z.int().min(1).max(3600) }),
      z.strictObject({ daysPerTurn: z.int().min(1).max(14) }),
    ],
    'must be {secondsPerTurn: 1 to 3600} or {daysPerTurn: 1 to 14}',
  )
  .nullable();
export type ClockControl = z.infer<typeof clockSchema>;

export function clockOrDefault(control: ClockControl | undefined, { party }: HasPartyOption): ClockControl {
  return control === undefined && party ? { secondsPerTurn: PARTY.seconds } : (control ?? null);
}

export function turnSecondsOf(control: ClockControl): number {
  return control === null
    ? 0
    : 'daysPerTurn' in control
      ? control.daysPerTurn * 86_400
      : control.secondsPerTurn;
}

export const playerIdSchema = z.string().regex(/^\w{1,64}$/, 'must be a player’s id');

export const createMatchSchema = z.strictObject({
  game: z.string(),
  seats: z.array(z.enum(SEAT_KINDS)).min(2).max(MAX_SEATS),
  public: z.boolean().default(false),
  open: z.boolean().default(false),
  /** Null for none. Left out, a party gets its usual clock, and any other match none. */
  clock: clockSchema.optional(),
  password: z.string().optional(),
  preset: z.string().optional(),
  options: z.unknown().optional(),
  hints: z.boolean().default(false),
  aids: z.boolean().default(true),
  liveAim: z.boolean().default(true),
  /** A game's state, to start from instead of the usual start. */
  position: z.unknown().optional(),
  /** For each seat, the id of the player that it is reserved for, or null. */
  reserved: z.array(playerIdSchema.nullable()).max(MAX_SEATS).optional(),
});
export type CreateMatchRequest = z.input<typeof createMatchSchema>;

export interface CreatedMatch {
  readonly code: string;
  readonly hostToken: string;
}

export interface ServerInfo {
  readonly protocol: number;
  readonly publicUrl: string | null;
  readonly needsPassword: boolean;
  readonly hasPublicLists: boolean;
  /** Given only to pages on the server's own machine. */
  readonly lanUrl: string | null;
}

export interface ErrorBody {
  /** `message` is in English. A page words `code` and `params` in its own language. */
  readonly error: { readonly code: string; readonly message: string; readonly params?: Params };
}

/** The error code for a socket that a limit keeps out. The error's message names the limit. */
export const JOIN_PAST_LIMIT = 4429;
