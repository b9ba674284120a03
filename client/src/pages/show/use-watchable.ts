import { ok, type ErrorBody, type MatchSummary, type Result } from '@tabletop-tanks/shared';
import { delay } from 'es-toolkit';
import { loadView } from '../../games/registry';
import { useLoaded } from '../../kit/controls';
import type { GameView, Scoreboard } from '../../kit/game-view';
import { api } from '../../net/api';

const RETRY_MS = 3000;
const PASSING_FAULTS = ['no-server', 'unavailable', 'too-fast'];

export interface Watchable {
  readonly summary: MatchSummary;
  readonly view: GameView;
  readonly scoreboard: Scoreboard;
}

export type Found<Value> = Result<Value, ErrorBody['error']>;

/** Nobody is at a television to try again, so this does. */
export async function findWatchable(code: string): Promise<Found<Watchable>> {
  let reply = await api.match(code);
  while (!reply.ok && PASSING_FAULTS.includes(reply.error.code))
    reply = await delay(RETRY_MS).then(() => api.match(code));
  if (!reply.ok) return reply;
  const view = await loadView(reply.value.game);
  return ok({ summary: reply.value, view, scoreboard: await view.scoreboard() });
}

export function useWatchable(code: string): Found<Watchable> | undefined {
  return useLoaded(() => findWatchable(code));
}
