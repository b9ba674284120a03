import { ok, type Result } from '@tabletop-tanks/shared/basics/result';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import type { MatchSummary } from '@tabletop-tanks/shared/protocol/room-state';
import { delay } from 'es-toolkit';
import { useState } from 'preact/hooks';
import { matchApiWith } from '../../data/net/api';
import type { GameView } from '../../games/common/game-view';
import { loadView } from '../../games/registry';
import { t } from '../../text';
import { useLoaded } from '../../ui/controls';

const RETRY_MS = 3000;
const TRANSIENT_ERRORS = ['no-server', 'unavailable', 'too-fast'];

export interface Watchable {
  readonly summary: MatchSummary;
  readonly view: GameView;
}

export type Found<Value> = Result<Value, ErrorBody['error']>;

/** Retries temporary errors by itself, since nobody is at a television to do so. */
export async function findWatchable(
  code: string,
  onDelay?: (reason: string) => void,
  token?: string,
): Promise<Found<Watchable>> {
  let reply = await matchApiWith(token).summary(code);
  while (!reply.ok && TRANSIENT_ERRORS.includes(reply.error.code)) {
    onDelay?.(reply.error.message);
    reply = await delay(RETRY_MS).then(() => matchApiWith(token).summary(code));
  }
  if (!reply.ok) return reply;
  return ok({ summary: reply.value, view: await loadView(reply.value.game) });
}

/** Returns a status message until the match has loaded. */
export function useWatchable(code: string, token?: string): Found<Watchable> | string {
  const [meanwhile, setMeanwhile] = useState(t('loading'));
  return useLoaded(() => findWatchable(code, setMeanwhile, token)) ?? meanwhile;
}
