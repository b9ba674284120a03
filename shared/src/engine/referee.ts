import { isEqual } from 'es-toolkit';
import { ok, type Result } from '../basics/result';
import { isRecord, parse } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import type { Dice } from './dice';
import { Draft } from './draft';
import { lastSideStanding, outcomeAmong, type EndingIntent } from './ending';
import type { AnyTypes, EventOf, Game, GameTypes } from './game';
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
  const loadout = parse(game.schemas.loadout, input ?? null, 'loadout');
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

/** Validates an untrusted intent and returns its events. Every move, by a person or a bot, goes through here. */
export function judgeIntent<Types extends GameTypes>(
  game: Game<Types>,
  state: Types['state'],
  seat: Seat,
  input: unknown,
  dice: Dice,
): Result<AcceptedMove<Types>, Refusal> {
  const intent = parse(game.schemas.intent, input, 'intent');
  if (!intent.ok) return intent;
  if (game.outcome(state)) return refuse('match-over');
  if (!game.toAct(state).includes(seat)) return refuse('not-your-turn');
  const events = game.decide(state, seat, intent.value, dice);
  return events.ok ? ok({ intent: intent.value, events: events.value }) : events;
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
