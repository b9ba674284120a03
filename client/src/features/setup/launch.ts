import { ok } from '@tabletop-tanks/shared/basics/result';
import { clubRoutes } from '@tabletop-tanks/shared/club/routes';
import type { CreateMatchRequest } from '@tabletop-tanks/shared/protocol/http';
import type { SeatKind } from '@tabletop-tanks/shared/protocol/room-state';
import { api, clientFor, type Reply } from '../../data/net/api';
import { isRunningOffline } from '../../data/net/offline';
import { ensurePlayer, me, rememberName } from '../../data/player/me';
import { waitingToSit } from '../../data/session/seat-requests';
import { rememberedPassword, saveTokens } from '../../data/storage/credentials';

export interface SeatPlan {
  readonly kind: SeatKind | 'here';
  readonly name: string;
  readonly loadout?: unknown;
}

export const FRIEND: SeatPlan = { kind: 'human', name: '' };

type MatchRequest = Omit<CreateMatchRequest, 'seats'>;

async function createOnServer(request: CreateMatchRequest, name?: string, club?: string): Reply<string> {
  // Create the player first, so that the match is in their inbox even if a later step fails.
  await ensurePlayer(name ?? me.peek()?.name);
  const reply = await (club ? clientFor(clubRoutes).openTable(club, request) : api.create(request));
  if (!reply.ok) return reply;
  const { code, hostToken }: { code: string; hostToken?: string } = reply.value;
  if (!me.peek()) saveTokens(code, { hostToken });
  if (request.password) rememberedPassword.write(request.password);
  return ok(code);
}

/**
 * Creates a match and returns its page's path. That page seats this device's players once it connects.
 * Offline, a match with no remote players is created on this device.
 */
export async function launch(terms: MatchRequest, seats: readonly SeatPlan[], club?: string): Reply<string> {
  const name = seats.find(({ kind }) => kind === 'here')?.name;
  if (name) rememberName(name);
  const request = { ...terms, seats: seats.map(({ kind }) => (kind === 'here' ? 'human' : kind)) };
  const isLocal = !club && seats.every(({ kind }) => kind !== 'human') && (await isRunningOffline());
  const code = await (isLocal
    ? (await import('../../data/local/server')).createLocalMatch(request)
    : createOnServer(request, name, club));
  if (!code.ok) return code;
  const seatRequests = seats.flatMap(({ kind, ...person }, seat) =>
    kind === 'here' ? [{ ...person, seat }] : [],
  );
  waitingToSit(code.value).write(seatRequests);
  return ok(`/${isLocal ? 'local' : 'm'}/${code.value}`);
}
