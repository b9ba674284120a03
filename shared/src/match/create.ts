import {
  configureGame,
  judgePosition,
  ok,
  refuse,
  turnSecondsOf,
  type CreatedMatch,
  type createMatchSchema,
  type Refusal,
  type Result,
} from '@tabletop-tanks/shared';
import { findGame, games } from '@tabletop-tanks/shared/games';
import type * as z from 'zod';
import { hashToken, newCode, newSeed, newToken } from './secrets';
import type { Services } from '../../../server/src/services';
import { newClock } from './clock';
import { startIfReady } from './progress';
import { FULL_CHAT_ACCESS, isBotsOnly, NO_OFFERS, vacantSeat, type MatchRecord } from './record';

type Plan = Pick<
  MatchRecord,
  | 'game'
  | 'options'
  | 'position'
  | 'hasHints'
  | 'seats'
  | 'isPublic'
  | 'isOpen'
  | 'isClosed'
  | 'removed'
  | 'hostTokenHash'
> & { readonly series?: string; readonly turnMs: number };

export async function createMatch(
  services: Services,
  request: z.output<typeof createMatchSchema>,
): Promise<Result<CreatedMatch, Refusal>> {
  const module = findGame(request.game);
  if (!module.ok) return module;
  const { rules } = module.value;
  const options = configureGame(rules, request.options, request.seats.length);
  if (!options.ok) return options;
  const position =
    request.position === undefined
      ? ok(null)
      : judgePosition(rules, options.value, request.position, request.seats.length);
  if (!position.ok) return position;
  const hostToken = newToken();
  const code = await storeNewMatch(services, {
    game: rules.id,
    options: options.value,
    position: position.value,
    hasHints: request.hints,
    seats: request.seats.map(vacantSeat),
    isPublic: request.public,
    isOpen: request.public && request.open,
    isClosed: false,
    removed: [],
    turnMs: turnSecondsOf(request.clock) * 1000,
    hostTokenHash: hashToken(hostToken),
  });
  return code.ok ? ok({ code: code.value, hostToken }) : code;
}

/** People keep their seats, and say again that they are ready, with a fresh nonce. */
export function createRematch(services: Services, previous: MatchRecord): Promise<Result<string, Refusal>> {
  const { game, header, outcome, clock } = previous;
  const seats = previous.seats.map(({ kind, name, tokenHash, wins }, seat) => ({
    ...vacantSeat(kind),
    ...(kind === 'human' && { name, tokenHash }),
    wins: wins + Number(outcome?.result === 'win' && outcome.winner === seat),
  }));
  // A match that went on from a position is played again from the same one.
  const options =
    previous.position === null
      ? games[game].rules.rematchOptions(previous.options, header?.state)
      : previous.options;
  return storeNewMatch(services, { ...previous, seats, options, isOpen: false, turnMs: clock?.turnMs ?? 0 });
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
    const record = startIfReady(
      {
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
        clock: plan.turnMs > 0 ? newClock(plan.turnMs, plan.seats.length) : null,
        offers: NO_OFFERS,
        chatAccess: FULL_CHAT_ACCESS,
        createdAt: Date.now(),
      },
      services.time.now(),
    );
    if (await services.store.create(record, services.time.now())) return ok(code);
  }
}
