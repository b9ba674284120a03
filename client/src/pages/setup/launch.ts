import { ok, type CreateMatchRequest, type SeatKind } from '@tabletop-tanks/shared';
import { api, type Reply } from '../../net/api';
import { askWhoIAm, ensurePlayer, me } from '../../player/me';
import { waitingToSit } from '../../session/sitters';
import { credentialsFor, rememberedName, rememberedPassword } from '../../storage/credentials';
import { t } from '../../text';

export interface SeatPlan {
  readonly kind: SeatKind | 'here';
  readonly name: string;
  readonly loadout?: unknown;
}

/** Creates a match, and notes who on this device is to sit down once its page connects. Gives its code. */
export async function launch(
  request: Omit<CreateMatchRequest, 'seats'>,
  seats: readonly SeatPlan[],
  club?: string,
): Reply<string> {
  // The player comes first, so that the match is in their inbox whatever happens next.
  const name = seats.find(({ kind }) => kind === 'here')?.name;
  if (name && name !== t('nameless')) rememberedName.write(name);
  await ensurePlayer(name ?? me.peek()?.name ?? rememberedName.read() ?? undefined);
  const [reply, host] = await Promise.all([
    api.create({ ...request, seats: seats.map(({ kind }) => (kind === 'here' ? 'human' : kind)) }, club),
    askWhoIAm(),
  ]);
  if (!reply.ok) return reply;
  const { code, hostToken } = reply.value;
  const sitters = seats.flatMap(({ kind, ...sitter }, seat) =>
    kind === 'here' ? [{ ...sitter, seat }] : [],
  );
  // A player hosts without the token, which would outlast this device's being signed out.
  credentialsFor(code, host.ok && host.value ? undefined : hostToken);
  if (request.password) rememberedPassword.write(request.password);
  waitingToSit(code).write(sitters);
  return ok(code);
}
