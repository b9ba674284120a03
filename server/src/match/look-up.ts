import { isRecord, parseCode, phrase } from '@tabletop-tanks/shared';
import {
  hashToken,
  identify,
  isHeldBy,
  isHost,
  keyOfPlayer,
  type MatchRecord,
} from '@tabletop-tanks/shared/match';
import type { Request, Response } from 'express';
import type { Reservation } from './room/admission';
import type { Services } from '../platform/services';
import { visitingPlayer } from '../platform/http/auth';
import { sendRefusal } from '../platform/http/errors';
import { bearerToken } from '../platform/http/guards';
import { admitGuess } from '../platform/http/guesses';

type Respond = (record: MatchRecord, request: Request, response: Response) => void | Promise<void>;
type RespondMissing = (response: Response, status: 404 | 429) => void | Promise<void>;

/** Makes a handler for a route with a `:code`. */
export type WithMatch = (
  respond: Respond,
  missing?: RespondMissing,
) => (request: Request, response: Response) => Promise<void>;

const refuseMissing: RespondMissing = (response, status) =>
  sendRefusal(response, status, phrase(status === 404 ? 'no-such-match' : 'too-fast'));

/** A seat's or a host's token that a request brings, in its header or, on joining, in its body. */
function tokenOf(request: Request, field: 'token' | 'hostToken' = 'token'): string | undefined {
  const body: unknown = request.body;
  const given = isRecord(body) ? body[field] : undefined;
  return bearerToken(request) ?? (typeof given === 'string' ? given : undefined);
}

const lookUps = new WeakMap<Request, Promise<MatchRecord | null>>();

/** The match that a request's `:code` names, read once however many handlers ask. */
function recordOf({ store }: Services, request: Request): Promise<MatchRecord | null> {
  const code = parseCode(String(request.params.code));
  const record = lookUps.get(request) ?? (code === null ? Promise.resolve(null) : store.find(code));
  lookUps.set(request, record);
  return record;
}

/** The key by which a request holds a seat in the match that it names, if it does. */
export async function seatKeyOf(services: Services, request: Request): Promise<string | null> {
  const [token, player] = [tokenOf(request), await visitingPlayer(services, request)];
  const keys = [...(player?.aliases.map(keyOfPlayer) ?? []), ...(token ? [hashToken(token)] : [])];
  // A damaged match must not give its code away either.
  const record = keys.length > 0 ? await recordOf(services, request).catch(() => null) : null;
  return keys.find((key) => record?.seats.some((seat) => isHeldBy(seat, [key]))) ?? null;
}

async function hasPartIn(services: Services, request: Request, record: MatchRecord): Promise<boolean> {
  const players = (await visitingPlayer(services, request))?.aliases;
  const visitor = identify(record, { hostToken: tokenOf(request, 'hostToken'), players }, services.entropy);
  if (isHost(record, visitor) || (await seatKeyOf(services, request)) !== null) return true;
  return (await clubPassOf(services, request, record)).clubAccess !== undefined;
}

/** What a request is in the match's club: a member by its player, or a screen by its token. */
export async function clubPassOf(
  services: Services,
  request: Request,
  { club }: MatchRecord,
): Promise<Pick<Reservation, 'clubKey' | 'clubAccess'>> {
  const [token, player] = [tokenOf(request), club && (await visitingPlayer(services, request))];
  if (!club || (!token && !player)) return {};
  const accessList = await services.store.clubs.accessList(club.id);
  const clubKey = [player?.id, token && hashToken(token)].find((key) => key && accessList.has(key));
  return clubKey ? { clubKey, clubAccess: accessList.get(clubKey) } : {};
}

export function matchLookUp(services: Services): WithMatch {
  return (respond, missing = refuseMissing) =>
    async (request, response) => {
      // Undefined if it cannot be read, which is told only to those who may know that it exists.
      const found = await recordOf(services, request).catch(() => undefined);
      // A guesser gets the same answer for every code, but a player, host or club member at the same address still gets in.
      const isAdmitted =
        admitGuess(services, request, found !== null) ||
        (found && (await hasPartIn(services, request, found)));
      if (!isAdmitted) return missing(response, 429);
      const record = await recordOf(services, request);
      return record ? respond(record, request, response) : missing(response, 404);
    };
}
