import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { joinOptionsSchema, type JoinOptions } from '@tabletop-tanks/shared/protocol/messages';
import * as z from 'zod';
import { browserArea } from './area';
import { randomHex } from './random-hex';
import { Slot } from './slot';

export const rememberedName = new Slot('name', z.string());

/** Gives this browser the same visitor id on every join, so that a spectator needs no player. It holds no seat. */
export function browserId(): string {
  const slot = new Slot('browser-id', z.string());
  const id = slot.read() ?? randomHex();
  slot.write(id);
  return id;
}

/** A series has tokens only if they came from a private link or an older version, or if cookies do not work. */
export function tokensFor(series: string): JoinOptions {
  return new Slot(`series:${series}`, joinOptionsSchema).read() ?? {};
}

/** Keeps any stored token that is not given. A new seat token is the browser's id, so the visitor id stays the same. */
export function saveTokens(series: string, { token, hostToken }: JoinOptions = {}): void {
  const stored = tokensFor(series);
  const tokens = { token: token ?? stored.token ?? browserId(), hostToken: hostToken ?? stored.hostToken };
  new Slot(`series:${series}`, joinOptionsSchema).write(tokens);
}

export function seriesWithTokens(): string[] {
  return browserArea.keys('series:').flatMap((key) => /^series:(\w+)$/.exec(key)?.[1] ?? []);
}

/** The token of this browser's private link to one seat. `isRevoked` makes a new one. */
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

/** The operator's password for creating matches, once it has worked. */
export const rememberedPassword = new Slot('password', z.string());
