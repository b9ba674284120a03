import {
  configureGame,
  ok,
  refuse,
  type CreatedMatch,
  type createMatchSchema,
  type Refusal,
  type Result,
} from '@tabletop-tanks/shared';
import { findGame } from '@tabletop-tanks/shared/games';
import type * as z from 'zod';
import { hashToken, newCode, newSeed, newToken } from '../secrets';
import type { Services } from '../services';
import { startIfReady } from './progress';
import { isBotsOnly, vacantSeat, type MatchRecord } from './record';

type Plan = Pick<MatchRecord, 'game' | 'options' | 'seats' | 'isPublic' | 'isOpen' | 'hostTokenHash'> & {
  readonly series?: string;
};

export async function createMatch(
  services: Services,
  request: z.output<typeof createMatchSchema>,
): Promise<Result<CreatedMatch, Refusal>> {
  const module = findGame(request.game);
  if (!module.ok) return module;
  const { rules } = module.value;
  const options = configureGame(rules, request.options, request.seats.length);
  if (!options.ok) return options;
  const hostToken = newToken();
  const code = await storeNewMatch(services, {
    game: rules.id,
    options: options.value,
    seats: request.seats.map(vacantSeat),
    isPublic: request.public,
    isOpen: request.public && request.open,
    hostTokenHash: hashToken(hostToken),
  });
  return code.ok ? ok({ code: code.value, hostToken }) : code;
}

/** People keep their seats, and say again that they are ready, with a fresh nonce. */
export function createRematch(services: Services, previous: MatchRecord): Promise<Result<string, Refusal>> {
  const seats = previous.seats.map(({ kind, name, tokenHash }) =>
    kind === 'human' ? { ...vacantSeat(kind), name, tokenHash } : vacantSeat(kind),
  );
  return storeNewMatch(services, { ...previous, seats, isOpen: false });
}

export async function checkBotMatchLimit({ store, settings }: Services): Promise<Result<null, Refusal>> {
  const limit = settings.MAX_BOT_MATCHES;
  return (await store.countBotMatches()) < limit ? ok(null) : refuse('too-many-bot-matches', { limit });
}

async function storeNewMatch(services: Services, plan: Plan): Promise<Result<string, Refusal>> {
  const allowed = isBotsOnly(plan.seats) ? await checkBotMatchLimit(services) : ok(null);
  if (!allowed.ok) return allowed;
  for (;;) {
    const code = newCode();
    const record = startIfReady({
      ...plan,
      code,
      series: plan.series ?? code,
      seed: newSeed(),
      phase: 'lobby',
      header: null,
      seq: 0,
      toAct: [],
      outcome: null,
      rematchCode: null,
      wakeAt: null,
      createdAt: Date.now(),
    });
    if (await services.store.create(record)) return ok(code);
  }
}
