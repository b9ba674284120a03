import { range } from 'es-toolkit';
import { ok, type Result } from '../../../basics/result';
import type { Seat } from '../../../engine/seats';
import { TOLERANCE } from '../../../geometry/point';
import { gapWithin } from '../../../geometry/shape';
import type { Refusal } from '../../../text/phrase';
import { refuse } from '../../../text/phrases';
import { TABLE_AREA } from '../maps/table';
import { checkArmy } from './army';
import { CLASSES } from './design';
import { designsOf, isPlacingTogether } from './placing';
import { ROCKETS, type Options, type State, type Tank } from './state';
import { baseOf, budgetOf } from './tanks';

export function resume(options: Options, position: State, seatCount: number): Result<State, Refusal> {
  const state = { ...position, options, tray: [] };
  const { tanks, scores, phase, first, active, round } = state;
  const order = (seat: Seat): number => (seat - first + seatCount) % seatCount;
  const isSoundTank = ({ seat, status, pose, design, hitPoints, rockets }: Tank): boolean =>
    seat < seatCount &&
    (status === 'withdrawn' ||
      (status === 'reserve') === (phase === 'placing' && order(seat) >= order(active))) &&
    hitPoints <= CLASSES[design.class].hitPoints &&
    rockets <= ROCKETS &&
    (status !== 'alive' ||
      (hitPoints > 0 && gapWithin(baseOf({ design, pose }), TABLE_AREA) >= -2 * TOLERANCE));
  const isSound =
    scores.length === seatCount &&
    first < seatCount &&
    (!isPlacingTogether(state) || active === first) &&
    round <= options.rounds &&
    (round === 0) === (phase === 'placing') &&
    range(seatCount).every(
      (seat) => checkArmy({ name: '', tanks: designsOf(state, seat) }, budgetOf(options, seat)).ok,
    ) &&
    tanks.every(isSoundTank);
  return isSound ? ok(state) : refuse('impossible-position');
}
