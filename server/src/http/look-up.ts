import { isRecord, parseCode, phrase } from '@tabletop-tanks/shared';
import { hashToken, isHeldBy, keyOfPlayer, type MatchRecord } from '@tabletop-tanks/shared/match';
import type { Request, Response } from 'express';
import type { Services } from '../services';
import { visitingPlayer } from './caller';
import { sendRefusal } from './errors';
import { bearerToken } from './guards';
import { Misses } from './misses';

type Respond = (record: MatchRecord, request: Request, response: Response) => void | Promise<void>;
type RespondMissing = (response: Response, status: 404 | 429) => void | Promise<void>;

/** Makes a handler for a route with a `:code`. */
export type WithMatch = (
  respond: Respond,
  missing?: RespondMissing,
) => (request: Request, response: Response) => Promise<void>;

const refuseMissing: RespondMissing = (response, status) =>
  sendRefusal(response, status, phrase(status === 404 ? 'no-such-match' : 'too-fast'));

/** The seat token that a request brings, in its header or, on joining, in its body. */
function tokenOf(request: Request): string | undefined {
  const body: unknown = request.body;
  return bearerToken(request) ?? (isRecord(body) && typeof body.token === 'string' ? body.token : undefined);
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

export function matchLookUp(services: Services): WithMatch {
  const misses = new Misses(services.settings.MISSES_PER_MINUTE);
  return (respond, missing = refuseMissing) =>
    async (request, response) => {
      // A guesser gets the same answer for every code, but a player at the same address still gets in.
      if ((await misses.isGuessing(request)) && !(await seatKeyOf(services, request)))
        return missing(response, 429);
      const record = await recordOf(services, request);
      if (record) return respond(record, request, response);
      await misses.count(request);
      return missing(response, 404);
    };
}
