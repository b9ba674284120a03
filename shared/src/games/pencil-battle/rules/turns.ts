import { allMaxBy, at } from '../../../basics/lists';
import { lastSideStanding, outcomeAmong, type Outcome } from '../../../engine/ending';
import { sideOf, type Seat, type Side } from '../../../engine/seats';
import { distance, TOLERANCE } from '../../../geometry/point';
import { PAGE_CENTRE } from '../maps/page';
import type { TurnDraft } from './flick';
import {
  enemySideOf,
  livingTanks,
  otherSide,
  readyTanks,
  seatsOf,
  seatsOn,
  SIDES,
  tanksOfSide,
} from './sides';
import { QUIET_ROUND_LIMIT, type State } from './state';

/** The seats still in the match. Without teams that is always both, since the match ends when either is out. */
export function contenders(state: State): Seat[] {
  const isInPlay = (seat: Seat): boolean =>
    !state.gone?.includes(seat) && (state.phase === 'placing' || livingTanks(state, seat).length > 0);
  return seatsOf(state.options).filter((seat) => !state.sides || isInPlay(seat));
}

function contendersOn(state: State, side: Side): Seat[] {
  return contenders(state).filter((seat) => sideOf(state, seat) === side);
}

export function quietRoundLimit({ options }: Pick<State, 'options'>): number {
  return options.quietRounds ?? QUIET_ROUND_LIMIT;
}

export function quietRoundsLeft(state: State): number {
  return quietRoundLimit(state) - (state.hasLoss ? 0 : Math.floor(state.quietTurns / SIDES.length));
}

/** How far the side's nearest tank is from the centre of the page. */
export function gapToCentre(state: State, side: Side): number {
  return Math.min(...tanksOfSide(state, side).map((tank) => distance(at(state.tanks, tank).at, PAGE_CENTRE)));
}

/** The side that would win if the round limit were reached now, or both sides if they are tied. */
export function leadingSides(state: State): Side[] {
  const { defender } = state.options;
  if (defender !== null) return [defender];
  const mostTanks = allMaxBy(SIDES, (side) => tanksOfSide(state, side).length);
  return allMaxBy(mostTanks, (side) => -gapToCentre(state, side), TOLERANCE);
}

/** The seat that starts a side's turn. When one tank acts per turn, teammates alternate. */
function firstSeatOfTurn(state: State, side: Side): Seat {
  const seats = contendersOn(state, side);
  return at(seats, state.options.pace === 'one' ? Math.floor((state.turn + 1) / 2) % seats.length : 0);
}

/** Passes the turn during placement. One side places, then the other, and the side that placed last flicks first. */
export function passPlacing(draft: TurnDraft): void {
  const { state } = draft;
  const side = sideOf(state, state.active);
  const next = [side, otherSide(side)]
    .flatMap((each) => contendersOn(state, each))
    .find((seat) => livingTanks(state, seat).length === 0);
  const phase = next === undefined ? 'fighting' : 'placing';
  draft.add({ type: 'turn', seat: next ?? firstSeatOfTurn(state, side), phase, quietTurns: 0 });
}

function victory(state: State): Outcome | null {
  const seats = seatsOf(state.options);
  if (state.ruin !== null)
    return outcomeAmong(state, seatsOn(state.options, otherSide(state.ruin)), 'bunker');
  return lastSideStanding(
    state,
    seats.filter((seat) => livingTanks(state, seat).length > 0),
    seats,
  );
}

/** After a flick, ends the match if it is decided, or else ends the turn if no tank can still act. */
export function endTurnIfDone(draft: TurnDraft): void {
  const { state } = draft;
  const outcome = victory(state);
  if (outcome) return draft.add({ type: 'ended', outcome });
  if (readyTanks(state).length > 0) return;
  const partners = state.options.pace === 'all' ? contendersOn(state, sideOf(state, state.active)) : [];
  const partner = partners.find((seat) => seat > state.active);
  const quietTurns = state.hasLoss ? 0 : state.quietTurns + Number(partner === undefined);
  if (quietTurns < quietRoundLimit(state) * SIDES.length) {
    const seat = partner ?? firstSeatOfTurn(state, enemySideOf(state, state.active));
    return draft.add({ type: 'turn', seat, phase: 'fighting', quietTurns });
  }
  const leaders = leadingSides(state).flatMap((side) => contendersOn(state, side));
  draft.add({ type: 'ended', outcome: outcomeAmong(state, leaders, 'round-limit') });
}

export function afterSeatLeft(draft: TurnDraft): void {
  const { state } = draft;
  if (contenders(state).includes(state.active)) return;
  if (state.phase === 'placing') passPlacing(draft);
  else endTurnIfDone(draft);
}
