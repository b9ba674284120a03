import { range, sumBy } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { areEnemies, sideOf, sidesFor, type HasTeams, type Seat, type Side } from '../../../engine/seats';
import type { Point } from '../../../geometry/point';
import type { Body, Square } from '../../../geometry/shape';
import { bunkerBody } from '../maps/page';
import { TANK_WIDTH } from './pencil';
import type { Options, State, TankShape } from './state';

/** The side of a square tank, chosen so that it is hit as often as a round one. */
const SQUARE_SIDE = 6.7;

export const SIDES: readonly Side[] = [0, 1];

export function otherSide(side: Side): Side {
  return 1 - side;
}

export function sideOfSeat(options: HasTeams, seat: Seat): Side {
  return sideOf(sidesFor(options), seat);
}

export function seatsOf({ teams }: HasTeams): Seat[] {
  return range(teams?.length ?? SIDES.length);
}

export function seatsOn(options: HasTeams, side: Side): Seat[] {
  return seatsOf(options).filter((seat) => sideOfSeat(options, seat) === side);
}

export function isDefender(options: Options, seat: Seat): boolean {
  return sideOfSeat(options, seat) === options.defender;
}

/** How many tanks the seat starts with. If a team's tanks do not divide evenly, earlier seats get more. */
export function tankCountOf(options: Options, seat: Seat): number {
  const side = sideOfSeat(options, seat);
  const partners = seatsOn(options, side);
  const share = Math.ceil((at(options.tanks, side) - partners.indexOf(seat)) / partners.length);
  return options.handicaps?.[seat]?.tanks ?? Math.max(1, share);
}

export function tankCountOfSide(options: Options, side: Side): number {
  return sumBy(seatsOn(options, side), (seat) => tankCountOf(options, seat));
}

export function shapeOfSide({ shape, party }: Pick<Options, 'shape' | 'party'>, side: Side): TankShape {
  return party || (shape === 'circle') === (side === 0) ? 'circle' : 'square';
}

export function shapeOf(options: Pick<Options, 'shape' | 'teams' | 'party'>, seat: Seat): TankShape {
  return shapeOfSide(options, sideOfSeat(options, seat));
}

export function bodyAt(options: Options, seat: Seat, centre: Point): Body {
  const kind = shapeOf(options, seat);
  return { kind, centre, radius: (kind === 'circle' ? TANK_WIDTH : SQUARE_SIDE) / 2 };
}

export function bodyOf({ options, tanks }: State, tank: number): Body {
  const { seat, at: centre } = at(tanks, tank);
  return bodyAt(options, seat, centre);
}

export function bunkerOf({ map, goal, defender }: Options, side: Side): Square | null {
  return goal === 'bunker' && (defender ?? side) === side ? bunkerBody(at(map.bunkers, side)) : null;
}

export function bunkerHitsLeft({ options, damage, ruin }: State, side: Side): number {
  return ruin === side ? 0 : (options.bunkerHits ?? 1) - (damage?.[side] ?? 0);
}

export function livingTanks({ tanks }: State, seat: Seat): number[] {
  return tanks.flatMap((tank, index) => (tank.alive && tank.seat === seat ? [index] : []));
}

export function tanksOfSide(state: State, side: Side): number[] {
  return state.tanks.flatMap((tank, index) =>
    tank.alive && sideOf(state, tank.seat) === side ? [index] : [],
  );
}

export function enemySideOf(state: State, seat: Seat): Side {
  return otherSide(sideOf(state, seat));
}

export function enemyTanks(state: State, seat: Seat): number[] {
  return state.tanks.flatMap((tank, index) =>
    tank.alive && areEnemies(state, seat, tank.seat) ? [index] : [],
  );
}

/** The seat that drew the latest line. */
export function lastFlicker({ marks, active }: State): Seat {
  return marks.at(-1)?.seat ?? active;
}

/** The tanks that the active seat may flick with now. */
export function readyTanks(state: State): number[] {
  if (state.again !== null) return [state.again];
  if (state.options.pace === 'one' && state.acted.length > 0) return [];
  return livingTanks(state, state.active).filter((tank) => !state.acted.includes(tank));
}
