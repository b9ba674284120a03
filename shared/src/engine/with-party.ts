// Adds the preset `party` to a game that is played in turns.
import { groupBy, isEqual, range, sumBy } from 'es-toolkit';
import * as z from 'zod';
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import { excerpt, isRecord, parse } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';
import { pick, type Dice } from './dice';
import { Draft } from './draft';
import type { EndingEvent } from './ending';
import type { EventOf, Game, GameTypes, RoundRules } from './game';
import type { Order } from './order';
import {
  bountyOn,
  isLastRound,
  isScored,
  newParty,
  outcomeOnPoints,
  PARTY,
  PARTY_PRESET,
  partyAfterRound,
  partyOptionSchema,
  partySeats,
  partyWithout,
  type Party,
  type Scored,
} from './party';
import { MAX_SEATS, sidesFor, sidesSchema, type Seat } from './seats';

/** What happened in a round that scores. */
export interface RoundReport {
  /** When several destroy one tank, each has a kill. */
  readonly kills: readonly { readonly seat: Seat; readonly victim: Seat }[];
  /** The owner of each tank that was lost. */
  readonly losses: readonly Seat[];
  /** Points for anything but kills. */
  readonly bonuses: Scored['causes'];
}

type DraftOf<Types extends GameTypes> = Draft<Types['state'], EventOf<Types>>;

/** A game's party version. The game's schemas must include the `party` option, the `party` state and the `scored` event. */
export interface PartyRules<Types extends GameTypes>
  extends Pick<Game<Types>, 'checkLoadout' | 'start'>, Pick<RoundRules<Types>, 'orderRefusal'> {
  /** The board, and every other option but `party` and `teams`. Replays are checked against these, so they never change. */
  readonly optionsFor: (seatCount: number) => Types['options'];
  readonly defaultLoadout?: Types['loadout'];
  /** Whether a supplied state is one that a round could start from. */
  readonly isSound: (state: Types['state'], seatCount: number) => boolean;
  /** Adds the events of the moves and then of the attacks. Rolls must go by places on the board, never by seats. */
  readonly play: (
    draft: DraftOf<Types>,
    orders: readonly Order<Types['intent']>[],
    dice: Dice,
  ) => RoundReport;
  /** Brings destroyed tanks back, and readies anything else that the next round needs. */
  readonly prepare: (draft: DraftOf<Types>, dice: Dice) => void;
}

const requestSchema = z.looseObject({ party: partyOptionSchema, teams: sidesSchema.optional() });

const isLeft = (event: { readonly type: string }): event is Extract<EndingEvent, { type: 'left' }> =>
  event.type === 'left';

/** A score never falls below zero. A bot that stands in for a person earns them nothing. */
function scoreRound(
  state: GameTypes['state'],
  party: Party,
  orders: readonly Order[],
  report: RoundReport,
): Scored {
  const counts = (scorer: Seat): boolean =>
    !orders.some(({ seat, by }) => seat === scorer && by === 'timeout');
  const gains = [
    ...report.kills.map(({ seat, victim }) => ({ seat, cause: 'kill', points: bountyOn(state, victim) })),
    ...report.bonuses,
  ].filter(({ seat }) => counts(seat));
  const causes = Object.values(groupBy(gains, ({ seat, cause }) => `${seat} ${cause}`))
    .map((alike) => ({
      ...at(alike, 0),
      points: sumBy(alike, ({ points }) => points) * (isLastRound(party) ? 2 : 1),
    }))
    .filter(({ points }) => points !== 0);
  const bySeat = (seats: readonly Seat[]): number[] =>
    party.seats.map((_, seat) => seats.filter((each) => each === seat && counts(seat)).length);
  return {
    type: 'scored',
    points: party.seats.map(({ score }, scorer) => {
      const gain = sumBy(causes, ({ seat, points }) => (seat === scorer ? points : 0));
      return Math.max(0, score + gain) - score;
    }),
    kills: bySeat(report.kills.map(({ seat }) => seat)),
    losses: bySeat(report.losses),
    causes,
  };
}

/** Picks at random among the spots that are nearly as far from trouble as the best one. */
export function pickRemote<Spot>(spots: readonly Spot[], gapAt: (spot: Spot) => number, dice: Dice): Spot {
  const gaps = spots.map(gapAt);
  const enough = 0.85 * Math.max(...gaps);
  return at(
    spots,
    pick(
      range(spots.length).filter((index) => at(gaps, index) >= enough),
      dice,
    ),
  );
}

export function withParty<Types extends GameTypes>(
  turns: Game<Types>,
  rules: PartyRules<Types>,
): Game<Types> {
  type State = Types['state'];

  function configure(input: unknown, seatCount: number): Result<Types['options'], Refusal> {
    const request = parse(requestSchema, input, 'options');
    if (!request.ok) return request;
    if (seatCount < 2 || seatCount > MAX_SEATS)
      return refuse('seat-count', { min: 2, max: MAX_SEATS, count: seatCount });
    const { party, teams, ...rest } = request.value;
    const fixed = rules.optionsFor(seatCount);
    const other = Object.keys(rest).find((field) => !isEqual(rest[field], Reflect.get(fixed, field)));
    return other === undefined
      ? ok({ ...fixed, party, ...(teams && { teams }) })
      : refuse('not-in-party', { field: excerpt(other) });
  }

  function resume(options: Types['options'], position: State, seatCount: number): Result<State, Refusal> {
    const { party } = position;
    if (!party && !options.party) return turns.resume(options, position, seatCount);
    const isSound =
      party?.seats.length === seatCount &&
      party.rounds === options.party?.rounds &&
      party.round <= party.rounds &&
      (!('options' in position) || isEqual(position.options, options)) &&
      rules.isSound(position, seatCount);
    return isSound ? ok(position) : fail(phrase('impossible-position'));
  }

  function apply(before: State, event: EventOf<Types>): State {
    const state = turns.apply(before, event);
    if (!state.party) return state;
    if (isScored(event)) return { ...state, party: partyAfterRound(state.party, event) };
    return isLeft(event) ? { ...state, party: partyWithout(state.party, event.seat) } : state;
  }

  const play: RoundRules<Types>['play'] = (state, orders, dice) => {
    const { party } = state;
    if (!party) {
      if (!turns.rounds) throw new Error('Only a party of this game has rounds');
      return turns.rounds.play(state, orders, dice);
    }
    const draft = new Draft(state, apply);
    draft.add(scoreRound(state, party, orders, rules.play(draft, orders, dice)));
    if (isLastRound(party)) draft.add({ type: 'ended', outcome: outcomeOnPoints(draft.state) });
    else rules.prepare(draft, dice);
    return draft.events;
  };

  return {
    ...turns,
    presets: {
      ...turns.presets,
      [PARTY_PRESET]: { options: { party: { rounds: PARTY.rounds } }, minutes: 4 },
    },
    configure: (request, seatCount) =>
      (isRecord(request) && request.party !== undefined ? configure : turns.configure)(request, seatCount),
    seats: (options) => (options.party ? { min: 2, max: MAX_SEATS } : turns.seats(options)),
    checkLoadout: (options, loadout, seat) =>
      (options.party ? rules : turns).checkLoadout(options, loadout, seat),
    defaultLoadout: (options) => (options.party ? rules.defaultLoadout : undefined),
    start: (options, loadouts, dice) =>
      options.party
        ? {
            ...rules.start(options, loadouts, dice),
            ...sidesFor(options),
            party: newParty(options.party.rounds, loadouts.length),
          }
        : turns.start(options, loadouts, dice),
    resume,
    rematchOptions: (options, first) => (options.party ? options : turns.rematchOptions(options, first)),
    toAct: (state) => (state.party && !turns.outcome(state) ? partySeats(state) : turns.toAct(state)),
    contenders: (state) => (state.party ? partySeats(state) : turns.contenders(state)),
    turn: (state) => state.party?.round ?? turns.turn(state),
    rounds: {
      orderRefusal: (state, seat, intent) =>
        (state.party ? rules : turns.rounds)?.orderRefusal(state, seat, intent) ?? null,
      play,
    },
    afterSeatLeft: (draft, dice) => (draft.state.party ? undefined : turns.afterSeatLeft(draft, dice)),
    apply,
  };
}
