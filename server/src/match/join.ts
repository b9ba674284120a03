import { fail, ok } from '@tabletop-tanks/shared/basics/result';
import { identify, joinRefusal } from '@tabletop-tanks/shared/match/connections/audience';
import { readLog } from '@tabletop-tanks/shared/match/life/read-log';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import type { JoinOptions } from '@tabletop-tanks/shared/protocol/messages';
import type { SeatReservation } from '@tabletop-tanks/shared/protocol/route';
import { refuse } from '@tabletop-tanks/shared/text/phrases';
import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { signedInPlayer } from '../platform/http/auth';
import { RefusalError } from '../platform/http/errors';
import { logProxyWarning } from '../platform/http/proxy-warnings';
import type { Outcome } from '../platform/http/router';
import { publicReservation, socketSourceOf } from '../platform/http/socket-addresses';
import { clubAccessOf, seatKeyOf } from './look-up';
import { reserveSeat } from './room/directory';
import type { MatchServices } from './services';

/** The rate limit counts a player's joins by their seat, so that others at their address cannot use them up. */
export async function joinKeyOf(services: MatchServices, request: Request): Promise<string> {
  return (await seatKeyOf(services, request)) ?? ipKeyGenerator(request.ip ?? '');
}

/** Loads the match's room if necessary, and makes a seat reservation in it. */
export async function joinMatch(
  services: MatchServices,
  record: MatchRecord,
  { player: token, ...options }: JoinOptions,
  request: Request,
): Promise<Outcome<SeatReservation>> {
  const { store, settings, entropy } = services;
  const player = await signedInPlayer(services, request);
  // A page whose cookie is no longer valid may still watch.
  if (token !== undefined && !player) return refuse('no-player');
  const joiner = {
    ...options,
    playerId: player?.id,
    device: player?.device,
    label: record.club && player ? await store.relations.clubs.labelOf(record.club.id, player.id) : undefined,
    ...(await clubAccessOf(services, request, record)),
  };
  const refusal = joinRefusal(record, identify(record, joiner, entropy));
  if (refusal) return fail(refusal);
  // A proxy that refuses sockets leaves no other trace here.
  if (request.query.sockets === 'failing') logProxyWarning(services.log, 'sockets-blocked', request);
  try {
    const reservation = await reserveSeat(record.code, { ...joiner, ...socketSourceOf(request) }, settings);
    return ok(publicReservation(reservation, request, settings));
  } catch (error) {
    // Colyseus passes on only the text of a room's failure. Reading the log throws the error for a damaged match.
    if (record.header && !(error instanceof RefusalError)) await readLog(services, record, record.header);
    throw error;
  }
}
