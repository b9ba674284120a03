import { setImmediate as nextTurn } from 'node:timers/promises';
import { identify } from '@tabletop-tanks/shared/match/connections/audience';
import { claimedLines, type ChatChange } from '@tabletop-tanks/shared/match/connections/chat';
import type { MatchRecord, RecordChange, Visitor } from '@tabletop-tanks/shared/match/record';
import { withTokensClaimed } from '@tabletop-tanks/shared/match/seats/ownership';
import { DamagedMatchError } from '@tabletop-tanks/shared/match/stored-data';
import type { Claim } from '@tabletop-tanks/shared/player/routes';
import { reviseMatch } from '../match/room/revise';
import type { SignedInPlayer } from '../platform/db/devices';
import type { PlayerServices } from './services';

/** Transfers the seats, host role and chat lines of a claim's tokens to the player, in a match and its rematches. */
export async function applyClaim(
  services: PlayerServices,
  { id, device }: SignedInPlayer,
  { code: first, chatOnly, ...tokens }: Claim,
): Promise<void> {
  const visitorAt = (record: MatchRecord): Visitor =>
    identify(record, { ...tokens, playerId: id, device }, services.entropy);
  const claimSeats: RecordChange = (record) =>
    chatOnly ? record : withTokensClaimed(record, visitorAt(record));
  const claimLines: ChatChange = (lines, record) => claimedLines(lines, visitorAt(record));
  try {
    let code: string | null | undefined = first;
    while (code) {
      code = (await reviseMatch(services, code, claimSeats, claimLines))?.rematchCode;
      await nextTurn();
    }
  } catch (error) {
    if (!(error instanceof DamagedMatchError)) throw error;
  }
}
