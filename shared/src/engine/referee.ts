import { isEqual } from 'es-toolkit';
import { fail, ok, type Result } from '../basics/result';
import { isRecord, parse } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import type { Dice } from './dice';
import { Draft } from './draft';
import { lastSideStanding, outcomeAmong, type EndingIntent } from './ending';
import type { AnyTypes, EventOf, Game, GameTypes } from './game';
import type { Order } from './order';
import type { Seat } from './seats';

export interface AcceptedMove<Types extends GameTypes = AnyTypes> {
  readonly intent: Types['intent'] | EndingIntent;
  readonly events: readonly EventOf<Types>[];
}

export function judgeLoadout<Types extends GameTypes>(
  game: Game<Types>,
  options: Types['options'],
  input: unknown,
  seat: Seat,
): Result<Types['loadout'], Refusal> {
  const loadout = parse(game.schemas.loadout, input ?? game.defaultLoadout?.(options) ?? null, 'loadout');
  return loadout.ok ? game.checkLoadout(options, loadout.value, seat) : loadout;
}

/** Finds numbers that real play never reaches. A counter near the largest safe integer would overflow. */
export function hasHugeNumber(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > 1e6;
  return typeof value === 'object' && value !== null && Object.values(value).some(hasHugeNumber);
}

/** Validates an untrusted state that a new match is to continue from. */
export function judgeState<Types extends GameTypes>(
  game: Game<Types>,
  options: Types['options'],
  input: unknown,
  seatCount: number,
): Result<Types['state'], Refusal> {
  // Fill in the options if the state omits them. Senders omit them to avoid sending a large map twice.
  const position = parse(game.schemas.state, isRecord(input) ? { options, ...input } : input, 'position');
  if (!position.ok) return position;
  if (game.outcome(position.value)) return refuse('match-over');
  if (hasHugeNumber(position.value) || !isEqual(position.value.sides, options.teams))
    return refuse('impossible-position');
  const state = game.resume(options, position.value, seatCount);
  if (!state.ok) return state;
  return canContinue(game, state.value) ? state : refuse('impossible-position');
}

/** Whether play can continue: at least two sides remain, and every seat that must act is still in the match. */
export function canContinue<Types extends GameTypes>(game: Game<Types>, state: Types['state']): boolean {
  const seats = game.contenders(state);
  return lastSideStanding(state, seats) === null && game.toAct(state).every((seat) => seats.includes(seat));
}

/** Whether several seats are to act at once, each by a sealed order. */
export function takesOrders<Types extends GameTypes>(game: Game<Types>, state: Types['state']): boolean {
  return game.toAct(state).length > 1;
}

function parseIntent<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
  seat: Seat,
  input: unknown,
): Result<Types['intent'], Refusal> {
  const intent = parse(game.schemas.intent, input, 'intent');
  if (!intent.ok) return intent;
  if (game.outcome(state)) return refuse('match-over');
  return game.toAct(state).includes(seat) ? intent : refuse('not-your-turn');
}

/** Validates an untrusted intent and returns its events. Every move, by a person or a bot, goes through here. */
export function judgeIntent<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
  seat: Seat,
  input: unknown,
  dice: Dice,
): Result<AcceptedMove<Types>, Refusal> {
  const intent = parseIntent(game, state, seat, input);
  if (!intent.ok) return intent;
  if (takesOrders(game, state)) return refuse('orders-only');
  const events = game.decide(state, seat, intent.value, dice);
  return events.ok ? ok({ intent: intent.value, events: events.value }) : events;
}

/** Validates an untrusted order. It rolls no dice, so it gives nothing of the round away. */
export function judgeOrder<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
  seat: Seat,
  input: unknown,
): Result<Types['intent'], Refusal> {
  const intent = parseIntent(game, state, seat, input);
  if (!intent.ok) return intent;
  const refusal = game.rounds?.orderRefusal(state, seat, intent.value);
  return refusal ? fail(refusal) : intent;
}

export interface AcceptedRound<Types extends GameTypes = AnyTypes> {
  readonly orders: readonly Order<Types['intent']>[];
  readonly events: readonly EventOf<Types>[];
}

/** Validates a round's untrusted orders, which may be in any order, and returns its events. */
export function judgeRound<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
  given: readonly Order[],
  dice: Dice,
): Result<AcceptedRound<Types>, Refusal> {
  if (!game.rounds || !takesOrders(game, state)) return refuse('not-a-round');
  const orders: Order<Types['intent']>[] = [];
  for (const { seat, by, intent: input } of given.toSorted((a, b) => a.seat - b.seat)) {
    if (orders.at(-1)?.seat === seat) return refuse('two-orders');
    const intent = judgeOrder(game, state, seat, input);
    if (!intent.ok) return intent;
    orders.push({ seat, by, intent: intent.value });
  }
  return ok({ orders, events: game.rounds.play(state, orders, dice) });
}

const END_REASONS = { resign: 'resignation', forfeit: 'forfeit' };

/** Returns the events for a resignation, a forfeit or an agreed draw, in any game. */
export function judgeEndingIntent<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
  seat: Seat,
  ending: EndingIntent,
  dice: Dice,
): Result<AcceptedMove<Types>, Refusal> {
  const contenders = game.contenders(state);
  if (game.outcome(state)) return refuse('match-over');
  if (!contenders.includes(seat)) return refuse('already-out');
  const draft = new Draft(state, game.apply);
  if (ending.type === 'draw') {
    draft.add({ type: 'ended', outcome: outcomeAmong(state, contenders, 'agreement') });
  } else {
    draft.add({ type: 'left', seat, how: ending.type });
    const outcome = lastSideStanding(
      state,
      contenders.filter((other) => other !== seat),
    );
    if (outcome) draft.add({ type: 'ended', outcome: { ...outcome, reason: END_REASONS[ending.type] } });
    else game.afterSeatLeft(draft, dice);
  }
  return ok({ intent: ending, events: draft.events });
}
