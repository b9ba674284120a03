import { at, type Body, type Seat } from '@tabletop-tanks/shared';
import {
  bodyOf,
  bunkerOf,
  enemySideOf,
  seatsOn,
  type Call,
  type State,
} from '@tabletop-tanks/shared/games/pencil-battle';

/** The owner and shape of a shot's target. A bunker's owner is the first seat of its side. */
export function targetOf(
  state: State,
  shooter: Seat,
  { target }: Pick<Call, 'target'>,
): { seat: Seat; body: Body | null } {
  const side = enemySideOf(state, shooter);
  return target === 'bunker'
    ? { seat: at(seatsOn(state.options, side), 0), body: bunkerOf(state.options, side) }
    : { seat: at(state.tanks, target).seat, body: bodyOf(state, target) };
}
