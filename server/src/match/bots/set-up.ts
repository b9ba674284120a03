import type { Result } from '@tabletop-tanks/shared/basics/result';
import { checkSetUp, type SetUp, type SetUpRequest } from '@tabletop-tanks/shared/match/life/create';
import type { MatchPorts } from '@tabletop-tanks/shared/match/ports';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import type { BotPool } from './pool';

/** A larger request contains a map, which is checked off the main thread. */
const SMALL_REQUEST_BYTES = 3000;

export async function setUpFor(
  { games, bots }: { readonly games: MatchPorts['games']; readonly bots: BotPool },
  request: SetUpRequest,
): Promise<Result<SetUp, Refusal>> {
  return JSON.stringify(request).length <= SMALL_REQUEST_BYTES
    ? checkSetUp(games, request)
    : bots.checkSetUp(request);
}
