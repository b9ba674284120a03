// Finishes interrupted sign-outs and deletions, and deletes expired players who have no data. Any node can run it.
import { DAY_MS } from '@tabletop-tanks/shared/basics/time';
import { servedMatches } from '../match/room/revise';
import { repeat } from '../platform/background';
import { finishDeletion, finishSignOuts } from './leaving';
import type { PlayerServices } from './services';

const PLAYERS_PER_SWEEP = 200;
const SIGN_OUTS_KEPT = 100_000;
const PRUNE_EVERY_MS = 60_000;

async function expire({ newcomers, time, settings, log }: PlayerServices): Promise<void> {
  const { EMPTY_PLAYER_DAYS, KEEP_DAYS } = settings;
  if (EMPTY_PLAYER_DAYS === 0 || KEEP_DAYS === 0) return;
  const now = time.now();
  const count = await newcomers.expire(now, Math.floor(now - EMPTY_PLAYER_DAYS * DAY_MS), PLAYERS_PER_SWEEP);
  if (count > 0) log.info({ count }, 'Expired players who had nothing were deleted');
}

export function startPlayerSweeper(services: PlayerServices): () => Promise<void> {
  const { players, signOuts, settings, log } = services;
  const matches = servedMatches(services);
  let prunedAt = -Infinity;
  const sweep = async (): Promise<void> => {
    await finishSignOuts(services, matches);
    for (const player of await players.beingDeleted()) await finishDeletion(services, matches, player);
    await expire(services);
    if (performance.now() - prunedAt < PRUNE_EVERY_MS) return;
    await signOuts.keepNewest(SIGN_OUTS_KEPT);
    prunedAt = performance.now();
  };
  return repeat(settings.SWEEP_SECONDS * 1000, () =>
    sweep().catch((error: unknown) => log.error({ err: error }, 'A sweep of players failed')),
  );
}
