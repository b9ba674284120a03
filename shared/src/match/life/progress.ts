import { at } from '../../basics/lists';
import { entryDice, hashSeed, seededDice } from '../../engine/dice';
import type { AnyState, AnyTypes, Game } from '../../engine/game';
import { gameOf, type GameModule } from '../../engine/game-module';
import { botNameInLog, REPLAY_VERSIONS, type Header } from '../../engine/log';
import { takesOrders } from '../../engine/referee';
import type { Seat } from '../../engine/seats';
import { peopleAmong } from '../permissions';
import type { Entropy, MatchPorts } from '../ports';
import { isListed, NO_OFFERS, type MatchRecord, type Progress } from '../record';
import { NOBODY } from '../seats/keys';
import { newSeed } from '../secrets';
import { parseStored } from '../stored-data';
import { clockAtTurn, hasStandIn, isPaused, resumed } from './clock';

export interface DueDeparture {
  readonly seat: Seat;
  readonly type: 'resign' | 'draw';
}

/** A seat resigns if it is ruled to have lost, or its player has been deleted. A ruling with no winner ends play as a draw. */
export function dueDeparture(
  rules: Game,
  { seats }: Pick<MatchRecord, 'seats'>,
  state: AnyState,
): DueDeparture | null {
  if (!seats.some(({ holder, ruling }) => holder === NOBODY || ruling)) return null;
  for (const seat of rules.contenders(state)) {
    const { holder, ruling } = at(seats, seat);
    if (ruling ? ruling.result === 'lost' : holder === NOBODY) return { seat, type: 'resign' };
    if (ruling && ruling.result !== 'won') return { seat, type: 'draw' };
  }
  return null;
}

/** What the store needs in order to list the match and wake it without loading its log. */
export function progressOf(
  rules: Game,
  record: Pick<MatchRecord, 'phase' | 'seats' | 'clock' | 'offers'>,
  state: AnyState,
  seq: number,
  now: number,
): Progress {
  const outcome = rules.outcome(state);
  const toAct = rules.toAct(state).filter((seat) => at(record.seats, seat).order?.turn !== rules.turn(state));
  // A pause ends when nobody is left who could end it.
  const mayStayPaused = peopleAmong(record.seats, rules.contenders(state)).length > 0;
  const clock =
    record.clock &&
    clockAtTurn(mayStayPaused ? record.clock : resumed(record.clock, now), rules.turn(state), now);
  const isBotToAct = toAct.some((seat) => at(record.seats, seat).kind !== 'human' || hasStandIn(clock, seat));
  const isDeparting = !outcome && dueDeparture(rules, record, state) !== null;
  const wakeAt = isDeparting
    ? now
    : outcome || isPaused({ phase: record.phase, clock })
      ? null
      : isBotToAct || toAct.length === 0 || clock?.isOverrun
        ? now
        : (clock?.deadline ?? null);
  return {
    phase: outcome ? 'finished' : 'playing',
    seq,
    toAct,
    outcome,
    clock,
    offers: outcome ? NO_OFFERS : record.offers,
    wakeAt,
  };
}

function loadoutsOf(
  { rules, bots }: GameModule,
  { options, seats }: MatchRecord,
  entropy: Entropy,
): AnyTypes['loadout'][] {
  const brought = (loadout: unknown): AnyTypes['loadout'] => parseStored(rules.schemas.loadout, loadout);
  const taken = seats.flatMap(({ kind, loadout }) => (kind === 'human' ? [brought(loadout)] : []));
  return seats.map(({ kind, loadout }, seat) => {
    if (kind === 'human') return brought(loadout);
    const chosen = bots[kind].chooseLoadout(options, seededDice(newSeed(entropy)), seat, taken);
    taken.push(chosen);
    return chosen;
  });
}

/** Once every seat is ready, fixes the nonces, reveals the loadouts and makes the initial state. */
export function startIfReady(
  { games, time, entropy }: Pick<MatchPorts, 'games' | 'time' | 'entropy'>,
  record: MatchRecord,
): MatchRecord {
  const { game, options, position, seats, seed } = record;
  if (record.phase !== 'lobby' || !seats.every((seat) => seat.ready)) return record;
  const module = gameOf(games, game);
  const { rules } = module;
  const loadouts = position === null ? loadoutsOf(module, record, entropy) : [];
  const nonces = seats.map(({ nonce }) => nonce);
  const state = position ?? rules.start(options, loadouts, entryDice(seed, nonces, 0));
  const header: Header = {
    version: REPLAY_VERSIONS[takesOrders(rules, state) ? 'rounds' : 'turns'],
    game,
    rulesVersion: rules.rulesVersion,
    options,
    loadouts,
    names: seats.map(({ kind, name }) => (kind === 'human' ? name : botNameInLog(kind))),
    seedHash: hashSeed(seed),
    nonces,
    state,
    ...(position !== null && { isResumed: true }),
    startedAt: time.date(),
  };
  return {
    ...record,
    isPublic: isListed(record),
    header,
    ...progressOf(rules, record, header.state, 0, time.now()),
  };
}
