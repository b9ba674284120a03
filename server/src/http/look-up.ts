import { parseCode, phrase } from '@tabletop-tanks/shared';
import type { MatchRecord } from '@tabletop-tanks/shared/match';
import type { Request, Response } from 'express';
import { ipKeyGenerator, MemoryStore, type Options } from 'express-rate-limit';
import type { Services } from '../services';
import { sendRefusal } from './errors';

type Respond = (record: MatchRecord, request: Request, response: Response) => void | Promise<void>;
type RespondMissing = (response: Response, status: 404 | 429) => void | Promise<void>;

/** Makes a handler for a route with a `:code`. */
export type WithMatch = (
  respond: Respond,
  missing?: RespondMissing,
) => (request: Request, response: Response) => Promise<void>;

const refuseMissing: RespondMissing = (response, status) =>
  sendRefusal(response, status, phrase(status === 404 ? 'no-such-match' : 'too-fast'));

/** A code is all that hides a private match, so an address that keeps guessing wrong gets no answers for a while. */
export function matchLookUp({ store, settings }: Services): WithMatch {
  const misses = new MemoryStore();
  misses.init({ windowMs: 60_000 } as Options);
  return (respond, missing = refuseMissing) =>
    async (request, response) => {
      const key = ipKeyGenerator(request.ip ?? '');
      const tally = await misses.get(key);
      const isGuessing =
        tally && tally.totalHits >= settings.MISSES_PER_MINUTE && Date.now() < Number(tally.resetTime);
      if (isGuessing) return missing(response, 429);
      const code = parseCode(String(request.params.code));
      const record = code === null ? null : await store.find(code);
      if (record) return respond(record, request, response);
      await misses.increment(key);
      return missing(response, 404);
    };
}
