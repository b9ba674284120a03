import { ok, type CreateMatchRequest, type Requests, type SeatKind } from '@tabletop-tanks/shared';
import * as z from 'zod';
import { api, type Reply } from '../../net/api';
import { credentialsFor, rememberedName, rememberedPassword } from '../../storage/credentials';
import { draftSlot } from '../../storage/draft';
import type { Slot } from '../../storage/slot';
import { t } from '../../text';

export interface SeatPlan {
  readonly kind: SeatKind | 'here';
  readonly name: string;
  readonly loadout?: unknown;
}

type Sitter = Omit<Requests['sit'], 'nonce'>;

const sittersSchema = z.array(z.object({ seat: z.int(), name: z.string(), loadout: z.unknown().optional() }));
/** Kept in the tab, since the match's page may have to reload before it connects. */
const waitingToSit = (code: string): Slot<Sitter[]> => draftSlot<Sitter[]>(`sitters:${code}`, sittersSchema);

/** Creates a match, and notes who on this device is to sit down once its page connects. Gives its code. */
export async function launch(
  request: Omit<CreateMatchRequest, 'seats'>,
  seats: readonly SeatPlan[],
): Reply<string> {
  const reply = await api.create({
    ...request,
    seats: seats.map(({ kind }) => (kind === 'here' ? 'human' : kind)),
  });
  if (!reply.ok) return reply;
  const { code, hostToken } = reply.value;
  const sitters = seats.flatMap(({ kind, ...sitter }, seat) =>
    kind === 'here' ? [{ ...sitter, seat }] : [],
  );
  credentialsFor(code, hostToken);
  if (request.password) rememberedPassword.write(request.password);
  waitingToSit(code).write(sitters);
  if (sitters[0] && sitters[0].name !== t('nameless')) rememberedName.write(sitters[0].name);
  return ok(code);
}

export function takeSitters(code: string): readonly Sitter[] {
  const sitters = waitingToSit(code).read() ?? [];
  waitingToSit(code).clear();
  return sitters;
}
