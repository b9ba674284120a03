import { fail, ok, type Result } from '@tabletop-tanks/shared/basics/result';
import type { HostAndInvitees, MatchRequest } from '@tabletop-tanks/shared/match/life/create';
import { withChallengeDeclined } from '@tabletop-tanks/shared/match/seats/ownership';
import { PLAYER_LIMITS } from '@tabletop-tanks/shared/player/limits';
import type { PlayerName } from '@tabletop-tanks/shared/protocol/players';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase, refuse } from '@tabletop-tanks/shared/text/phrases';
import { reviseMatch } from '../match/room/revise';
import type { SignedInPlayer } from '../platform/db/devices';
import type { PlayerServices } from './services';

/** Checks that the visitor may challenge this player. A block is hidden behind the refusal that strangers get. */
async function findChallengeable(
  { players, friends, inbox }: PlayerServices,
  visitor: SignedInPlayer,
  id: string,
): Promise<Result<PlayerName, Refusal>> {
  const player = await players.find(id);
  if (player?.id === visitor.id) return ok(player);
  if (
    !player ||
    !(await friends.haveMet(visitor.id, player.id)) ||
    (await friends.hasBlockedAny(player.id, [visitor.id]))
  )
    return refuse('cannot-challenge');
  const open = await inbox.challengesBy(visitor.id);
  const { challenges: limit, challengesToOne: each } = PLAYER_LIMITS;
  const isPastLimit =
    open.length >= limit || open.filter((challenge) => challenge.player === player.id).length >= each;
  return isPastLimit ? refuse('too-many-challenges', { limit, each }) : ok(player);
}

/** Resolves the host of a new match, and the players whose seats the request reserves. */
export async function resolveHostAndInvitees(
  services: PlayerServices,
  visitor: SignedInPlayer | null,
  { seats, reserved }: MatchRequest,
): Promise<Result<HostAndInvitees, Refusal>> {
  if (!reserved) return ok({ host: visitor?.id, device: visitor?.device });
  if (!visitor) return refuse('no-player');
  if (reserved.length !== seats.length)
    return refuse('one-per-seat', { field: 'reserved', count: seats.length, given: reserved.length });
  const players = [];
  for (const [seat, id] of reserved.entries()) {
    if (id !== null && seats[seat] !== 'human')
      return fail(
        phrase('malformed', { field: `body.reserved.${seat}`, problem: 'must be null for a bot’s seat' }),
      );
    const player = id === null ? ok(null) : await findChallengeable(services, visitor, id);
    if (!player.ok) return player;
    players.push(player.value);
  }
  return ok({ host: visitor.id, device: visitor.device, reserved: players });
}

export async function decline(services: PlayerServices, { id }: SignedInPlayer, code: string): Promise<void> {
  await reviseMatch(services, code, (record) => withChallengeDeclined(record, id));
}

/** Blocks a player and declines their open challenges. Returns false if the two have never played together. */
export async function block(services: PlayerServices, visitor: SignedInPlayer, id: string): Promise<boolean> {
  const { players, friends, inbox } = services;
  const other = await players.find(id);
  if (!other || other.id === visitor.id || !(await friends.haveMet(visitor.id, other.id))) return false;
  await friends.block(visitor, other.id);
  for (const { code, player } of await inbox.challengesBy(other.id))
    if (player === visitor.id) await decline(services, visitor, code);
  return true;
}
