import { at } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { enemiesAmong } from '../../../engine/sides';
import type { Body, Point, Square } from '../../../geometry';
import { bunkerBody } from '../maps/page';
import { TANK_WIDTH } from './pencil';
import { QUIET_ROUND_LIMIT, type Options, type State, type TankShape } from './state';

/** At this size a square is hit as often as a circle. */
const SQUARE_SIDE = 6.7;

export const SEATS: readonly Seat[] = [0, 1];

export function otherSide(seat: Seat): Seat {
  return 1 - seat;
}

export function shapeOf({ shape }: Pick<Options, 'shape'>, seat: Seat): TankShape {
  return (shape === 'circle') === (seat === 0) ? 'circle' : 'square';
}

export function bodyAt(options: Options, seat: Seat, centre: Point): Body {
  const kind = shapeOf(options, seat);
  return { kind, centre, radius: (kind === 'circle' ? TANK_WIDTH : SQUARE_SIDE) / 2 };
}

export function bodyOf({ options, tanks }: State, tank: number): Body {
  const { seat, at: centre } = at(tanks, tank);
  return bodyAt(options, seat, centre);
}

export function bunkerOf({ map, goal, defender }: Options, seat: Seat): Square | null {
  return goal === 'bunker' && (defender ?? seat) === seat ? bunkerBody(at(map.bunkers, seat)) : null;
}

export function livingTanks({ tanks }: State, seat: Seat): number[] {
  return tanks.flatMap((tank, index) => (tank.alive && tank.seat === seat ? [index] : []));
}

/** The tanks that the active side may flick with now. */
export function readyTanks(state: State): number[] {
  if (state.again !== null) return [state.again];
  if (state.options.pace === 'one' && state.acted.length > 0) return [];
  return livingTanks(state, state.active).filter((tank) => !state.acted.includes(tank));
}

export function quietRoundsLeft({ quietTurns, hasLoss }: State): number {
  return QUIET_ROUND_LIMIT - (hasLoss ? 0 : Math.floor(quietTurns / SEATS.length));
}

export function enemyTanks(state: State, seat: Seat): number[] {
  return enemiesAmong(state, SEATS, seat).flatMap((enemy) => livingTanks(state, enemy));
}
