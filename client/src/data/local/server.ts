import { fail } from '@tabletop-tanks/shared/basics/result';
import type { CreateMatchRequest, ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import { wrap, type Remote } from 'comlink';
import { say } from '../../text/translate';
import type { Reply } from '../net/api';
import { recoverFromLostWorker } from '../net/reload';
import type { LocalServer } from './worker';

export interface RunningServer {
  readonly server: Remote<LocalServer>;
  readonly stop: () => void;
}

export function asError(refusal: Refusal): ErrorBody['error'] {
  return { code: refusal.code, message: say(refusal) };
}

export function startLocalServer(): RunningServer {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  recoverFromLostWorker(worker);
  return { server: wrap<LocalServer>(worker), stop: () => worker.terminate() };
}

/** Returns the new match's code. */
export async function createLocalMatch(request: CreateMatchRequest): Reply<string> {
  const { server, stop } = startLocalServer();
  const code = await server.create(request).catch(() => fail(phrase('not-saved-here')));
  stop();
  return code.ok ? code : fail(asError(code.error));
}
