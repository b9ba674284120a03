import type { Dice } from './dice';
import type { Departure, Game, Outcome, Seat } from './game';
import { at } from '../basics/lists';
import { parse } from '../text/parse';
import type { Phrase, Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';
import { ok, type Result } from '../basics/result';

export interface Ruling<Intent = unknown, Event = unknown> {
  readonly intent: Intent | Departure;
  readonly events: readonly Event[];
}

export function configureGame<Options>(
  game: Game<Options>,
  request: unknown,
  seatCount: number,
): Result<Options, Refusal> {
  const options = game.configure(request ?? {}, seatCount);
  if (!options.ok) return options;
  const { min, max } = game.seats(options.value);
  if (seatCount < min || seatCount > max)
    return refuse('seat-count', { min: min === max ? 'same' : min, max, count: seatCount });
  return options;
}

export function judgeLoadout<Options, Loadout>(
  game: Game<Options, Loadout>,
  options: Options,
  input: unknown,
): Result<Loadout, Refusal> {
  const loadout = parse(game.schemas.loadout, input ?? null, 'loadout');
  return loadout.ok ? game.checkLoadout(options, loadout.value) : loadout;
}

/** No counter gets this far in play, and one near the end of the whole numbers would overflow. */
function hasHugeNumber(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > 1e6;
  return typeof value === 'object' && value !== null && Object.values(value).some(hasHugeNumber);
}

/** For a match that is to go on from a position that came from outside. */
export function judgePosition<Options, State>(
  game: Game<Options, unknown, State>,
  options: Options,
  input: unknown,
  seatCount: number,
): Result<State, Refusal> {
  const position = parse(game.schemas.state, input, 'position');
  if (!position.ok) return position;
  if (game.outcome(position.value)) return refuse('match-over');
  if (hasHugeNumber(position.value)) return refuse('impossible-position');
  const state = game.resume(options, position.value, seatCount);
  if (!state.ok) return state;
  const seats = game.contenders(state.value);
  return seats.length > 1 && game.toAct(state.value).every((seat) => seats.includes(seat))
    ? state
    : refuse('impossible-position');
}

/** The one way from an untrusted intent to events. People and bots both come through here. */
export function judgeIntent<State, Intent, Event>(
  game: Game<unknown, unknown, State, Intent, Event>,
  state: State,
  seat: Seat,
  input: unknown,
  dice: Dice,
): Result<Ruling<Intent, Event>, Refusal> {
  const intent = parse(game.schemas.intent, input, 'intent');
  if (!intent.ok) return intent;
  if (game.outcome(state)) return refuse('match-over');
  if (!game.toAct(state).includes(seat)) return refuse('not-your-turn');
  const events = game.decide(state, seat, intent.value, dice);
  return events.ok ? ok({ intent: intent.value, events: events.value }) : events;
}

export function judgeDeparture(
  game: Game,
  state: unknown,
  seat: Seat,
  departure: Departure,
  dice: Dice,
): Result<Ruling, Refusal> {
  if (game.outcome(state)) return refuse('match-over');
  if (!game.contenders(state).includes(seat)) return refuse('already-out');
  const events = game.decide(state, seat, departure, dice);
  return events.ok ? ok({ intent: departure, events: events.value }) : events;
}

export function departureReason(type: 'resign' | 'forfeit'): string {
  return type === 'resign' ? 'resignation' : 'forfeit';
}

export function describeDeparture(
  { seat, how }: { seat: Seat; how: 'resign' | 'forfeit' },
  names: readonly string[],
): Phrase {
  return phrase(how === 'resign' ? 'resigned' : 'forfeited', { name: at(names, seat) });
}

/** A win if one seat is left at the top, and a draw between them if several are. */
export function outcomeAmong(leaders: readonly Seat[], reason: string): Outcome {
  return leaders.length === 1
    ? { result: 'win', winner: at(leaders, 0), reason }
    : { result: 'draw', seats: leaders, reason };
}
