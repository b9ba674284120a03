import { isRecord, parseCode, phrase } from '@tabletop-tanks/shared';
import { holdsSeat, type MatchRecord } from '@tabletop-tanks/shared/match';
import type { Request, Response } from 'express';
import { ipKeyGenerator, MemoryStore, type Options } from 'express-rate-limit';
import type { Services } from '../services';
import { sendRefusal } from './errors';
import { bearerToken } from './guards';

type Respond = (record: MatchRecord, request: Request, response: Response) => void | Promise<void>;
type RespondMissing = (response: Response, status: 404 | 429) => void | Promise<void>;

/** Makes a handler for a route with a `:code`. */
export type WithMatch = (
  respond: Respond,
  missing?: RespondMissing,
) => (request: Request, response: Response) => Promise<void>;

const refuseMissing: RespondMissing = (response, status) =>
  sendRefusal(response, status, phrase(status === 404 ? 'no-such-match' : 'too-fast'));

/** A damaged match must not give its code away either. */
const hiddenIf =
  (isGuessing: boolean | undefined) =>
  (error: unknown): null => {
    if (isGuessing) return null;
    throw error;
  };

/** The seat token that a request brings, in its header or, on joining, in its body. */
export function tokenOf(request: Request): string | undefined {
  const body: unknown = request.body;
  return bearerToken(request) ?? (isRecord(body) && typeof body.token === 'string' ? body.token : undefined);
}

const lookUps = new WeakMap<Request, Promise<MatchRecord | null>>();

/** The match that a request's `:code` names, read once however many handlers ask. */
export function recordOf({ store }: Services, request: Request): Promise<MatchRecord | null> {
  const code = parseCode(String(request.params.code));
  const record = lookUps.get(request) ?? (code === null ? Promise.resolve(null) : store.find(code));
  lookUps.set(request, record);
  return record;
}

/** A code is all that hides a private match, so an address that keeps guessing wrong gets no answers for a while. */
export function matchLookUp(services: Services): WithMatch {
  const { settings } = services;
  const misses = new MemoryStore();
  misses.init({ windowMs: 60_000 } as Options);
  return (respond, missing = refuseMissing) =>
    async (request, response) => {
      const key = ipKeyGenerator(request.ip ?? '');
      const tally = await misses.get(key);
      const isGuessing =
        tally && tally.totalHits >= settings.MISSES_PER_MINUTE && Date.now() < Number(tally.resetTime);
      const token = tokenOf(request);
      const record =
        isGuessing && !token ? null : await recordOf(services, request).catch(hiddenIf(isGuessing));
      // A guesser gets the same answer for every code, but a player at the same address still gets in.
      if (isGuessing && !(record && holdsSeat(record, token))) return missing(response, 429);
      if (record) return respond(record, request, response);
      await misses.increment(key);
      return missing(response, 404);
    };
}
