// The chances that the pages show for a turn that is being planned.
import { at } from '../../basics/lists';
import { unwrap } from '../../basics/result';
import type { Seat } from '../../engine/seats';
import { dangerByFacing } from './bots/danger';
import { resolveStop } from './rules/drive';
import { traceShot, type Shot } from './rules/fire';
import { cellDistance, DIRECTIONS, type Cell, type Direction } from './rules/grid';
import { legalStops, type Stop } from './rules/routes';
import type { State } from './rules/state';
import { tankOf } from './rules/tanks';

/** For the position that a turn leaves: the chance, by the way it guards, that the seat's tank is destroyed before its next turn. */
export function riskByGuard(after: State, seat: Seat): (facing: Direction) => number {
  return at(after.players, seat).cell ? dangerByFacing(after, seat) : () => 1;
}

/** Null if the tank would not live to fire it. */
function shotFrom(state: State, stop: Stop): Shot | null {
  const arrived = unwrap(resolveStop(state, stop, {})).state;
  return at(arrived.players, state.active).cell ? traceShot(arrived, tankOf(arrived, state.active)) : null;
}

/** At a stop with a target the tank fires, and at any other it guards the safest way. */
export function riskOfStop(state: State, stop: Stop): number {
  const { victim, razed } = shotFrom(state, stop) ?? {};
  const risk = riskByGuard(
    unwrap(resolveStop(state, stop, { shoot: Boolean(victim ?? razed) })).state,
    state.active,
  );
  return Math.min(...(victim ? [stop.facing] : DIRECTIONS).map(risk));
}

/** The players whose tanks the roll lets the seat to act destroy. */
export function seatsInReach(state: State): Seat[] {
  const { level } = tankOf(state, state.active);
  const others = state.players.flatMap(({ cell }, seat) => (cell && seat !== state.active ? [cell] : []));
  const isNearOther = (cell: Cell, reach: number): boolean =>
    others.some((other) => cellDistance(other, cell) <= reach);
  // Opening a replay asks this six times a move, and tracing every stop's shot past 200 NPCs would take a tenth of a second.
  if (!isNearOther(tankOf(state, state.active).cell, state.steps + level)) return [];
  const stops = legalStops(state).filter(({ cell }) => isNearOther(cell, level));
  return [...new Set(stops.flatMap((stop) => shotFrom(state, stop)?.victim?.seat ?? []))];
}
