import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Claim } from '@tabletop-tanks/shared';
import { adopted, DamagedMatchError, identify, type MatchRecord } from '@tabletop-tanks/shared/match';
import { reviseMatch } from '../rooms/revise';
import type { Services } from '../services';
import type { Caller } from '../store/players';

/** Gives the caller what the tokens hold, in this match and in the rematches after it. */
export async function adoptClaim(
  services: Services,
  { aliases }: Caller,
  { code: first, ...tokens }: Claim,
): Promise<void> {
  const adopt = (record: MatchRecord): MatchRecord =>
    adopted(record, identify(record, { ...tokens, players: aliases }, services.entropy));
  try {
    let code: string | null | undefined = first;
    while (code) {
      code = (await reviseMatch(services, code, adopt))?.rematchCode;
      await nextTurn();
    }
  } catch (error) {
    if (!(error instanceof DamagedMatchError)) throw error;
  }
}
