import { at } from '../../../basics/lists';
import { ok, type Result } from '../../../basics/result';
import type { Seat } from '../../../engine/seats';
import { gapWithin } from '../../../geometry';
import type { Refusal } from '../../../text/phrase';
import { refuse } from '../../../text/phrases';
import { PAGE_AREA } from '../maps/page';
import { livingTanks, readyTanks, SEATS } from './sides';
import type { Options, State } from './state';

/** Few enough that any position fits in a request. */
const MARKS_KEPT = 30;

export function resume(options: Options, position: State): Result<State, Refusal> {
  const state = {
    ...position,
    options,
    marks: position.marks.slice(-MARKS_KEPT),
    vacated: position.vacated.slice(-MARKS_KEPT),
  };
  const { tanks, phase, active, again, ruin, marks } = state;
  const placed = (seat: Seat): number => tanks.filter((tank) => tank.seat === seat).length;
  const isSound =
    ruin === null &&
    SEATS.every((seat) =>
      phase === 'placing'
        ? placed(seat) === 0 || (seat !== active && placed(seat) === at(options.tanks, seat))
        : placed(seat) === at(options.tanks, seat) && livingTanks(state, seat).length > 0,
    ) &&
    tanks.every(
      (tank) =>
        gapWithin({ kind: 'circle', centre: tank.at, radius: 0 }, PAGE_AREA) >= 0 &&
        (tank.alive || phase === 'fighting'),
    ) &&
    marks.every(({ calls }) => calls.every(({ target }) => target === 'bunker' || target < tanks.length)) &&
    (again === null || livingTanks(state, active).includes(again)) &&
    (phase === 'placing' ? state.acted.length === 0 : readyTanks(state).length > 0);
  return isSound ? ok(state) : refuse('impossible-position');
}
