import { ok, type Result } from '../../../basics/result';
import type { Seat } from '../../../engine/seats';
import { gapWithin } from '../../../geometry/shape';
import type { Refusal } from '../../../text/phrase';
import { refuse } from '../../../text/phrases';
import { PAGE_AREA } from '../maps/page';
import { bunkerHitsLeft, livingTanks, readyTanks, seatsOf, SIDES, tankCountOf, tanksOfSide } from './sides';
import type { Options, State } from './state';

/** How many old pencil marks a resumed match keeps. Few enough that any state fits in a request. */
const MARKS_KEPT = 30;

export function resume(options: Options, position: State, seatCount: number): Result<State, Refusal> {
  const state = {
    ...position,
    options,
    marks: position.marks.slice(-MARKS_KEPT),
    vacated: position.vacated.slice(-MARKS_KEPT),
  };
  const { tanks, phase, active, again, ruin, marks } = state;
  const placed = (seat: Seat): number => tanks.filter((tank) => tank.seat === seat).length;
  const hasGone = (seat: Seat): boolean => Boolean(state.sides && state.gone?.includes(seat));
  const isSound =
    ruin === null &&
    state.pencils.length === seatCount &&
    [active, ...[...tanks, ...marks, ...state.vacated].map(({ seat }) => seat)].every(
      (seat) => seat < seatCount,
    ) &&
    Boolean(state.damage) === (options.bunkerHits ?? 1) > 1 &&
    SIDES.every(
      (side) =>
        bunkerHitsLeft(state, side) > 0 && (phase === 'placing' || tanksOfSide(state, side).length > 0),
    ) &&
    seatsOf(options).every((seat) =>
      placed(seat) === 0
        ? phase === 'placing' || hasGone(seat)
        : placed(seat) === tankCountOf(options, seat) && (phase === 'fighting' || seat !== active),
    ) &&
    tanks.every(
      (tank) =>
        gapWithin({ kind: 'circle', centre: tank.at, radius: 0 }, PAGE_AREA) >= 0 &&
        (hasGone(tank.seat) ? !tank.alive : tank.alive || phase === 'fighting'),
    ) &&
    marks.every(({ calls }) => calls.every(({ target }) => target === 'bunker' || target < tanks.length)) &&
    (again === null || livingTanks(state, active).includes(again)) &&
    (phase === 'placing' ? state.acted.length === 0 : readyTanks(state).length > 0);
  return isSound ? ok(state) : refuse('impossible-position');
}
