import { fail, ok } from '@tabletop-tanks/shared/basics/result';
import { identify } from '@tabletop-tanks/shared/match/connections/audience';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import { isHeldBy, isHost, keyOfPlayer } from '@tabletop-tanks/shared/match/seats/keys';
import { hashToken } from '@tabletop-tanks/shared/match/secrets';
import { parseCode } from '@tabletop-tanks/shared/protocol/http';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import type { Request } from 'express';
import { visitingPlayer } from '../platform/http/auth';
import { bearerToken, bodyField } from '../platform/http/guards';
import { guessRefusal } from '../platform/http/guesses';
import type { Outcome } from '../platform/http/router';
import type { Reservation } from './room/admission';
import type { MatchServices } from './services';

/** The seat or host token in a request's header or, on joining, in its body. */
function tokenOf(request: Request, field: 'token' | 'hostToken' = 'token'): string | undefined {
  return bearerToken(request) ?? bodyField(request, field);
}

const lookUps = new WeakMap<Request, Promise<MatchRecord | null>>();

/** The match that a request's `:code` names, read once however many handlers ask. */
function recordOf({ store }: MatchServices, request: Request): Promise<MatchRecord | null> {
  const code = parseCode(String(request.params.code));
  const record = lookUps.get(request) ?? (code === null ? Promise.resolve(null) : store.find(code));
  lookUps.set(request, record);
  return record;
}

/** The key by which a request holds a seat in the match that it names, if it does. */
export async function seatKeyOf(services: MatchServices, request: Request): Promise<string | null> {
  const [token, player] = [tokenOf(request), await visitingPlayer(services, request)];
  const keys = [...(player ? [keyOfPlayer(player.id)] : []), ...(token ? [hashToken(token)] : [])];
  // An error here would reveal that a damaged match's code exists.
  const record = keys.length > 0 ? await recordOf(services, request).catch(() => null) : null;
  return keys.find((key) => record?.seats.some((seat) => isHeldBy(seat, [key]))) ?? null;
}

async function hasPartIn(services: MatchServices, request: Request, record: MatchRecord): Promise<boolean> {
  const playerId = (await visitingPlayer(services, request))?.id;
  const visitor = identify(record, { hostToken: tokenOf(request, 'hostToken'), playerId }, services.entropy);
  if (isHost(record, visitor) || (await seatKeyOf(services, request)) !== null) return true;
  return (await clubAccessOf(services, request, record)).clubAccess !== undefined;
}

/** The visitor's access to the match's club: as a member by their player, or as a screen by its token. */
export async function clubAccessOf(
  services: MatchServices,
  request: Request,
  { club }: MatchRecord,
): Promise<Pick<Reservation, 'clubKey' | 'clubAccess'>> {
  const [token, player] = [tokenOf(request), club && (await visitingPlayer(services, request))];
  if (!club || (!token && !player)) return {};
  const accessList = await services.store.relations.clubs.accessList(club.id);
  const clubKey = [player?.id, token && hashToken(token)].find((key) => key && accessList.has(key));
  return clubKey ? { clubKey, clubAccess: accessList.get(clubKey) } : {};
}

/** The match that a request's `:code` names. A wrong code counts as a guess. */
export async function findMatch(
  services: MatchServices,
  request: Request,
): Promise<Outcome<{ record: MatchRecord }>> {
  // Undefined if the match is damaged. Only a visitor who may know that it exists gets that error.
  const found = await recordOf(services, request).catch(() => undefined);
  const wrong = phrase('no-such-match');
  const refusal = guessRefusal(services, request, found !== null, wrong);
  // A guesser gets the same answer for every code, but a player, host or club member at the same address still gets in.
  if (refusal && !(found && (await hasPartIn(services, request, found)))) return fail(refusal);
  const record = await recordOf(services, request);
  return record ? ok({ record }) : fail(wrong);
}
