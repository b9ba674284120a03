import { PARTY_PRESET } from '@tabletop-tanks/shared/engine/party';
import { MAX_SEATS } from '@tabletop-tanks/shared/engine/seats';
import type { SeatKind } from '@tabletop-tanks/shared/protocol/room-state';
import { range } from 'es-toolkit';
import type { SeatPlan } from './launch';

const PARTY_BOTS = 5;

/** The host's seat and one opponent's. A party has five bots instead, or a free seat for everyone who might come. */
export function presetSeats(preset: string, own: SeatPlan, opponent: SeatKind): SeatPlan[] {
  const count = preset !== PARTY_PRESET ? 1 : opponent === 'human' ? MAX_SEATS - 1 : PARTY_BOTS;
  return [own, ...range(count).map(() => ({ kind: opponent, name: '' }))];
}
