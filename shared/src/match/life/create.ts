import { Mutex } from 'es-toolkit';
import type * as z from 'zod';
import { ok, type Result } from '../../basics/result';
import { hasWon } from '../../engine/ending';
import { findGame, gameOf, type Games } from '../../engine/game-module';
import { judgeState } from '../../engine/referee';
import type { Seat } from '../../engine/seats';
import { configureGame } from '../../engine/set-up';
import {
  clockOrDefault,
  turnSecondsOf,
  type CreatedMatch,
  type createMatchSchema,
} from '../../protocol/http';
import type { PlayerName } from '../../protocol/players';
import { isOpenSeat, type SeatKind } from '../../protocol/room-state';
import type { Refusal } from '../../text/phrase';
import { refuse } from '../../text/phrases';
import { effectsOf } from '../effects/effects';
import type { MatchPorts } from '../ports';
import {
  FULL_CHAT_ACCESS,
  isBotsOnly,
  NO_OFFERS,
  vacantSeat,
  type MatchRecord,
  type SeatRecord,
} from '../record';
import { originsOfVisitor } from '../seats/key-origins';
import { keyOfPlayer, keysOf, playersAmong } from '../seats/keys';
import { hashToken, newCode, newSeed, newToken } from '../secrets';
import { newClock } from './clock';
import { startIfReady } from './progress';

/** The fields that every match starts with, rematches included. */
const AT_START = {
  phase: 'lobby',
  header: null,
  seq: 0,
  toAct: [],
  outcome: null,
  rematchCode: null,
  wakeAt: null,
  offers: NO_OFFERS,
  tenures: [],
  waits: [],
  chatAccess: FULL_CHAT_ACCESS,
} as const;

/** The fields that the host chooses, or that a rematch inherits. */
type Plan = Omit<MatchRecord, keyof typeof AT_START | 'code' | 'series' | 'seed' | 'createdAt'> &
  Partial<Pick<MatchRecord, 'series'>>;
type StartPorts = Parameters<typeof startIfReady>[0];

export type MatchRequest = z.output<typeof createMatchSchema>;
export type SetUpRequest = Pick<MatchRequest, 'game' | 'seats' | 'preset' | 'options' | 'position'>;
export type SetUp = Pick<MatchRecord, 'game' | 'options' | 'position'>;

/** Separate from `createMatch`, so that a large map can be checked on another thread. */
export function checkSetUp(games: Games, request: SetUpRequest): Result<SetUp, Refusal> {
  const module = findGame(games, request.game);
  if (!module.ok) return module;
  const { rules } = module.value;
  const options = configureGame(rules, request.options, request.seats.length, request.preset);
  if (!options.ok) return options;
  const position =
    request.position === undefined
      ? ok(null)
      : judgeState(rules, options.value, request.position, request.seats.length);
  return position.ok ? ok({ game: rules.id, options: options.value, position: position.value }) : position;
}

export interface HostAndInvitees {
  readonly host?: string;
  /** The host's device, which is given the host's token. */
  readonly device?: string;
  readonly club?: MatchRecord['club'];
  /** The player that each seat is reserved for. With a host this is a challenge; without one it cannot be declined. */
  readonly reserved?: readonly (PlayerName | null)[];
}

function firstSeat(
  kind: SeatKind,
  player: PlayerName | null | undefined,
  host: string | undefined,
): SeatRecord {
  if (!player) return vacantSeat(kind);
  const role =
    host === undefined ? { isReserved: true } : player.id === host ? { isHost: true } : { challenger: host };
  return { ...vacantSeat('human'), name: player.name, holder: keyOfPlayer(player.id), ...role };
}

type Terms = Pick<MatchRequest, 'seats' | 'clock' | 'public' | 'open' | 'hints' | 'aids' | 'liveAim'>;

function planOf(
  request: Terms,
  setUp: SetUp,
  { host, device, club, reserved = [] }: HostAndInvitees,
  hostToken: string,
): Plan {
  const hostTokenHash = hashToken(hostToken);
  const clock = clockOrDefault(request.clock, setUp.options);
  return {
    ...setUp,
    club,
    hasHints: request.hints,
    hasAids: request.aids,
    hasLiveAim: request.liveAim,
    commentator: null,
    seats: request.seats.map((kind, seat) => firstSeat(kind, reserved[seat], host)),
    isPublic: request.public,
    isOpen: request.public && request.open,
    isClosed: false,
    removed: [],
    clock: clock && newClock(turnSecondsOf(clock) * 1000, request.seats.length),
    hostTokenHash,
    hosts: host === undefined ? [] : [keyOfPlayer(host)],
    keyOrigins: { byKey: { [hostTokenHash]: originsOfVisitor({ player: host, device }) }, revoked: [] },
  };
}

export async function createMatch(
  ports: MatchPorts,
  request: MatchRequest,
  setUp: SetUp,
  people: HostAndInvitees = {},
): Promise<Result<CreatedMatch, Refusal>> {
  const hostToken = newToken(ports.entropy);
  const plan = planOf(request, setUp, people, hostToken);
  const code = await storeNewMatch(ports, plan, (player) => player === people.host);
  return code.ok ? ok({ code: code.value, hostToken }) : code;
}

/** Builds a record for a caller to store in its own transaction. Nobody gets the host token. */
export function draftMatch(
  ports: StartPorts,
  code: string,
  request: Terms,
  setUp: SetUp,
  people: HostAndInvitees,
): MatchRecord {
  return newRecord(ports, code, planOf(request, setUp, people, newToken(ports.entropy)));
}

/** A player who did not ask for the rematch gets it as a challenge, unless they have blocked someone who did. */
async function asChallenge(
  ports: MatchPorts,
  seat: SeatRecord,
  requesters: readonly string[],
): Promise<SeatRecord> {
  const [[player], [challenger]] = [playersAmong(keysOf(seat)), requesters];
  if (player === undefined || challenger === undefined) return seat;
  return (await ports.store.hasBlockedAny(player, requesters))
    ? { ...vacantSeat('human'), isDeclined: true }
    : { ...seat, challenger };
}

/** People keep their seats, even if a bot stood in. Each must say again that they are ready, with a new nonce. */
export async function createRematch(
  ports: MatchPorts,
  previous: MatchRecord,
  hasAsked: (seat: Seat) => boolean,
): Promise<Result<string, Refusal>> {
  const { game, club, header, outcome, clock } = previous;
  const requesters = playersAmong(previous.seats.filter((_, seat) => hasAsked(seat)).flatMap(keysOf));
  const seats = await Promise.all(
    previous.seats.map(async ({ kind, name, holder, sharedWith, isCompanion, doodle, wins }, seat) => {
      const kept = {
        ...vacantSeat(holder === null ? kind : 'human'),
        name,
        holder,
        sharedWith,
        isCompanion,
        doodle,
        wins: isOpenSeat({ kind, name }) ? 0 : wins + Number(hasWon(outcome, seat)),
      };
      return hasAsked(seat) ? kept : asChallenge(ports, kept, requesters);
    }),
  );
  // A match that began from a given state is played again from the same one.
  const options =
    previous.position === null && header
      ? gameOf(ports.games, game).rules.rematchOptions(previous.options, header.state)
      : previous.options;
  return storeNewMatch(
    ports,
    {
      ...previous,
      club: club && { ...club, isEvent: false },
      seats,
      options,
      isOpen: false,
      clock: clock && newClock(clock.turnMs, seats.length),
    },
    (player) => requesters.includes(player),
  );
}

/** Makes counting and storing atomic, so that simultaneous requests cannot pass the limit. */
const botMatchTurns = new Mutex();

/** Runs a task that stores one more bots-only match, or refuses if the limit is reached. */
export async function withinBotMatchLimit<Value>(
  { store, limits }: MatchPorts,
  task: () => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal>> {
  const limit = limits.maxBotMatches;
  await botMatchTurns.acquire();
  try {
    return (await store.countBotMatches()) < limit ? await task() : refuse('too-many-bot-matches', { limit });
  } finally {
    botMatchTurns.release();
  }
}

function newRecord(ports: StartPorts, code: string, plan: Plan): MatchRecord {
  const [seed, createdAt] = [newSeed(ports.entropy), ports.time.date()];
  return startIfReady(ports, { ...plan, ...AT_START, code, series: plan.series ?? code, seed, createdAt });
}

function storeNewMatch(
  ports: MatchPorts,
  plan: Plan,
  isHere: (player: string) => boolean,
): Promise<Result<string, Refusal>> {
  const insert = async (): Promise<Result<string, Refusal>> => {
    for (;;) {
      const record = newRecord(ports, newCode(ports.entropy), plan);
      if (await ports.store.create(record, ports.time.now(), effectsOf(null, record, isHere)))
        return ok(record.code);
    }
  };
  return isBotsOnly(plan.seats) ? withinBotMatchLimit(ports, insert) : insert();
}
