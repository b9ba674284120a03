import * as z from 'zod';
import { MAX_SEATS } from '../core/game';
import { SEAT_KINDS } from './table';

/** No vowels, so that no code spells a word, and nothing that reads as another sign. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 7;

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** A match code as a person may type it, or null if it cannot be one. */
export function parseCode(input: string): string | null {
  const code = input.replace(/[\s-]/g, '').toUpperCase();
  return CODE_PATTERN.test(code) ? code : null;
}

export const createMatchSchema = z.strictObject({
  game: z.string(),
  seats: z.array(z.enum(SEAT_KINDS)).min(2).max(MAX_SEATS),
  public: z.boolean().default(false),
  open: z.boolean().default(false),
  options: z.unknown().optional(),
});
export type CreateMatchRequest = z.input<typeof createMatchSchema>;

export interface CreatedMatch {
  readonly code: string;
  readonly hostToken: string;
}

export interface ServerInfo {
  readonly protocol: number;
  readonly publicUrl: string | null;
  /** Given only to pages on the server's own machine. */
  readonly lanUrl: string | null;
}

export interface ErrorBody {
  readonly error: { readonly code: string; readonly message: string };
}
