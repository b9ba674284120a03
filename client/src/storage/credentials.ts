import { joinOptionsSchema, type JoinOptions } from '@tabletop-tanks/shared';
import * as z from 'zod';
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
