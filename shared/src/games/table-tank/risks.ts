// The risk estimates shown to a player who is planning a move.
import { at } from '../../basics/lists';
import { unwrap } from '../../basics/result';
import type { Seat } from '../../engine/seats';
import { dangerByFacing } from './bots/danger';
import { resolveDestination } from './rules/drive';
import { legalDestinations, type Destination } from './rules/drive-routes';
import { traceShot, type Shot } from './rules/fire';
import { cellDistance, DIRECTIONS, type Cell, type Direction } from './rules/grid';
import type { State } from './rules/state';
import { tankOf } from './rules/tanks';

/** Given the state after a move: for each facing, the chance that the seat's tank is destroyed before its next turn. */
export function riskByGuard(after: State, seat: Seat): (facing: Direction) => number {
  return at(after.players, seat).cell ? dangerByFacing(after, seat) : () => 1;
}

/** The shot that the tank could fire from this destination. Null if passive fire would destroy it on arrival. */
function shotFrom(state: State, destination: Destination): Shot | null {
  const arrived = unwrap(resolveDestination(state, destination, {})).state;
  return at(arrived.players, state.active).cell ? traceShot(arrived, tankOf(arrived, state.active)) : null;
}

/** The chance of being destroyed at a destination, if the tank fires at any target and otherwise faces the safest way. */
export function riskOfDestination(state: State, destination: Destination): number {
  const { victim, razed } = shotFrom(state, destination) ?? {};
  const risk = riskByGuard(
    unwrap(resolveDestination(state, destination, { shoot: Boolean(victim ?? razed) })).state,
    state.active,
  );
  return Math.min(...(victim ? [destination.facing] : DIRECTIONS).map(risk));
}

/** The seats whose tanks the active seat can destroy with its current roll. */
export function seatsInReach(state: State): Seat[] {
  const { level } = tankOf(state, state.active);
  const others = state.players.flatMap(({ cell }, seat) => (cell && seat !== state.active ? [cell] : []));
  const isNearOther = (cell: Cell, reach: number): boolean =>
    others.some((other) => cellDistance(other, cell) <= reach);
  // Exit early: opening a replay calls this six times a move, and tracing every shot past 200 NPCs takes 0.1 s.
  if (!isNearOther(tankOf(state, state.active).cell, state.steps + level)) return [];
  const destinations = legalDestinations(state).filter(({ cell }) => isNearOther(cell, level));
  return [
    ...new Set(destinations.flatMap((destination) => shotFrom(state, destination)?.victim?.seat ?? [])),
  ];
}
