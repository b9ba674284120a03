import { type JoinOptions, joinOptionsSchema, type Seat } from '@tabletop-tanks/shared';
import * as z from 'zod';
import { browserArea } from './area';
import { randomHex } from './random-hex';
import { Slot } from './slot';

export const rememberedName = new Slot('name', z.string());

/** This browser's tokens for a match and its rematches. Made on the first visit. */
export function credentialsFor(series: string, hostToken?: string): JoinOptions {
  const slot = new Slot(`series:${series}`, joinOptionsSchema);
  const credentials = slot.read() ?? { token: randomHex(), ...(hostToken && { hostToken }) };
  slot.write(credentials);
  return credentials;
}

/** Each chain of matches that this browser has tokens for. */
export function knownSeries(): string[] {
  return browserArea.keys('series:').flatMap((key) => /^series:(\w+)$/.exec(key)?.[1] ?? []);
}

/** The token of this browser's private link to one seat. `isRevoked` replaces it. */
export function linkTokenFor(series: string, seat: Seat, { isRevoked = false } = {}): string {
  const slot = new Slot(`link:${series}:${seat}`, z.string());
  const token = (isRevoked ? null : slot.read()) ?? randomHex();
  slot.write(token);
  return token;
}

const SEAT_FRAGMENT = /^#seat=([\w-]+)(?:\.([\w-]+))?$/;

/** The fragment of a private link. Browsers do not send a fragment to any server. */
export function makeSeatFragment({ token = '', hostToken }: JoinOptions): string {
  return `#seat=${token}${hostToken ? `.${hostToken}` : ''}`;
}

export function parseSeatFragment(fragment: string): JoinOptions | null {
  const [, token, hostToken] = SEAT_FRAGMENT.exec(fragment) ?? [];
  return token ? (joinOptionsSchema.safeParse({ token, hostToken }).data ?? null) : null;
}

/** A link that brings no host token leaves this browser's own in place. */
export function adoptCredentials(series: string, linked: JoinOptions): JoinOptions {
  const credentials = { ...linked, hostToken: linked.hostToken ?? credentialsFor(series).hostToken };
  new Slot(`series:${series}`, joinOptionsSchema).write(credentials);
  return credentials;
}

/** The operator's password for creating matches, once it has worked. */
export const rememberedPassword = new Slot('password', z.string());
