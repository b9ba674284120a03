import { range } from 'es-toolkit';
import { at, minBy } from '../../../basics/lists';
import { ok, type Result } from '../../../basics/result';
import type { Seat } from '../../../engine/seats';
import type { Refusal } from '../../../text/phrase';
import {
  cellKey,
  DIRECTIONS,
  makeCellName,
  OPPOSITE,
  sameCell,
  step,
  type Cell,
  type Direction,
} from './grid';
import { refuse } from './phrases';
import type { Intent, State } from './state';
import { headquartersAt, isOccupied, tankOf, type BoardState } from './tanks';
import { isDrivable, terrainAt, type Board } from './terrain';

/** A cell and facing at which a drive can end, with one route that leads there. */
export interface Destination {
  readonly cell: Cell;
  readonly facing: Direction;
  readonly route: readonly Direction[];
}

export function stepsFor(board: Board, start: Cell, roll: number): number {
  return roll + (terrainAt(board, start) === 'ice' ? 1 : 0);
}

/** Whether the seat's tank may drive into a cell. Its own starting cell counts as free. */
export function canEnter(state: BoardState, seat: Seat, cell: Cell): boolean {
  if (!isDrivable(terrainAt(state.board, cell))) return false;
  return sameCell(cell, at(state.players, seat).cell) || !isOccupied(state, cell);
}

export function isBoxedIn(state: BoardState, seat: Seat): boolean {
  const { cell } = tankOf(state, seat);
  return DIRECTIONS.every((direction) => !canEnter(state, seat, step(cell, direction)));
}

/** Every cell and facing that the active tank can end on with its current roll. */
export function legalDestinations(state: State): Destination[] {
  const arrivals = at(arrivalsByStepCount(state, state.active, state.steps), state.steps - 1);
  return arrivals.map((arrival) => ({ cell: arrival.cell, facing: arrival.facing, route: routeOf(arrival) }));
}

interface Arrival {
  readonly cell: Cell;
  readonly facing: Direction;
  /** All the arrivals at the previous cell of the route. Null for a tank that did not move. */
  readonly after: readonly Arrival[] | null;
}

/** For each step count from 1 to `maxSteps`, the cells and facings at which a drive can end. */
export function arrivalsByStepCount(state: State, seat: Seat, maxSteps: number): Arrival[][] {
  const { cell: start, facing: startFacing } = tankOf(state, seat);
  if (isBoxedIn(state, seat))
    return range(maxSteps).map(() => DIRECTIONS.map((facing) => ({ cell: start, facing, after: null })));

  const layers = [];
  let frontier: Arrival[][] = [[{ cell: start, facing: startFacing, after: null }]];
  while (layers.length < maxSteps) {
    const byCell = new Map<number, Arrival[]>();
    const all = [];
    for (const after of frontier) {
      for (const facing of DIRECTIONS) {
        const arrival = { cell: step(at(after, 0).cell, facing), facing, after };
        if (!canEnter(state, seat, arrival.cell)) continue;
        byCell.set(cellKey(arrival.cell), [...(byCell.get(cellKey(arrival.cell)) ?? []), arrival]);
        all.push(arrival);
      }
    }
    frontier = [...byCell.values()];
    const elsewhere = all.filter(({ cell }) => !sameCell(cell, start));
    layers.push(state.mayEndOnStart || elsewhere.length === 0 ? all : elsewhere);
  }
  return layers;
}

/** Picks one route to an arrival, preferring straight runs to turns, and turns to U-turns. */
function routeOf({ facing, after }: Arrival): Direction[] {
  if (!after) return [];
  const previous = minBy(after, (arrival) =>
    arrival.facing === facing ? 0 : arrival.facing === OPPOSITE[facing] ? 2 : 1,
  );
  return [...routeOf(previous), facing];
}

/** The intent to drive to a destination without shooting or turning. */
export function driveTo({ route, facing }: Destination): Intent {
  return route.length > 0 ? { type: 'drive', route } : { type: 'drive', route, aim: facing };
}

export function checkRoute(
  state: State,
  { route, aim }: Pick<Intent, 'route' | 'aim'>,
): Result<Destination, Refusal> {
  const { cell: start, facing } = tankOf(state, state.active);
  if (isBoxedIn(state, state.active))
    return route.length === 0 ? ok({ cell: start, facing: aim ?? facing, route }) : refuse('boxed-in');
  if (route.length !== state.steps)
    return refuse('wrong-step-count', { steps: state.steps, given: route.length });
  if (aim) return refuse('aim-while-free');

  let cell = start;
  for (const direction of route) {
    cell = step(cell, direction);
    const terrain = terrainAt(state.board, cell);
    if (terrain === null) return refuse('route-off-board');
    if (!canEnter(state, state.active, cell))
      return refuse('route-blocked', {
        cell: makeCellName(cell),
        by: !isDrivable(terrain) ? terrain : headquartersAt(state, cell) ? 'headquarters' : 'tank',
      });
  }
  if (
    sameCell(cell, start) &&
    !legalDestinations(state).some((destination) => sameCell(destination.cell, start))
  )
    return refuse('ends-on-start');
  return ok({ cell, facing: at(route, route.length - 1), route });
}
