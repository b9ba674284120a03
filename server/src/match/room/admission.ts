// The limits that can only be checked once a socket has reached its room.
import { isSpectator } from '@tabletop-tanks/shared/match/connections/audience';
import type { Match } from '@tabletop-tanks/shared/match/match';
import { CLUB_ACCESS, type Visitor } from '@tabletop-tanks/shared/match/record';
import { isHost } from '@tabletop-tanks/shared/match/seats/keys';
import { joinOptionsSchema } from '@tabletop-tanks/shared/protocol/messages';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import * as z from 'zod';
import { pastLimitError, SocketCount } from '../../platform/colyseus/socket-count';
import type { MatchServices } from '../services';

/** The client's join options, with what the join route has looked up. */
export const reservationSchema = joinOptionsSchema.omit({ player: true }).extend({
  playerId: z.string().optional(),
  device: z.string().optional(),
  clubAccess: z.enum(CLUB_ACCESS).optional(),
  /** The visitor's key in the club's access list. */
  clubKey: z.string().optional(),
  label: z.string().optional(),
  address: z.string(),
  origin: z.string().nullish(),
});
export type Reservation = z.infer<typeof reservationSchema>;

const GUARANTEED_SOCKETS = 2;

const sockets = new SocketCount();

function limitReached(
  services: MatchServices,
  match: Match,
  visitor: Visitor,
  address: string,
): Refusal | null {
  const { MAX_SPECTATORS } = services.settings;
  // A seated player gets in however busy their address is, even while their previous socket is still closing.
  const isGuaranteed =
    !isSpectator(match.record, visitor) && match.attendance.withKeys(visitor.keys).size < GUARANTEED_SOCKETS;
  const tooMany = isGuaranteed ? null : sockets.refusalFor(services, address);
  if (tooMany) return tooMany;
  if (isHost(match.record, visitor) || !isSpectator(match.record, visitor)) return null;
  // Allow one more visitor for each free seat.
  const room =
    MAX_SPECTATORS + (visitor.keys.length === 0 ? 0 : match.record.seats.filter(isOpenSeat).length);
  return match.roomState().spectators >= room
    ? phrase('too-many-spectators', { limit: MAX_SPECTATORS })
    : null;
}

/** Counts the socket against the limits, or throws the error that refuses it. */
export function admit(services: MatchServices, match: Match, visitor: Visitor, address: string): void {
  const refusal = limitReached(services, match, visitor, address);
  if (refusal) throw pastLimitError(services, refusal);
  sockets.add(visitor, address);
}

export function release(visitor: Visitor): void {
  sockets.remove(visitor);
}
