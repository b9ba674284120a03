import { at } from '../../../basics/lists';
import { areEnemies, teamOf, type Seat } from '../../../engine/seats';
import { cellDistance, sameCell, step, type Cell } from './grid';
import { MAX_LEVEL, type Headquarters, type State } from './state';
import { headquartersAt, isOccupied, tankOf, tanksOnBoard, type BoardState, type Tank } from './tanks';
import { terrainAt, type Board } from './terrain';

const DOUBLE_BRICK_LEVEL = 3;

/** A null seat is an NPC, which is everyone's enemy. */
function areFriends(state: BoardState, a: Seat | null, b: Seat | null): boolean {
  return a !== null && b !== null && !areEnemies(state, a, b);
}

export function rangeOf(board: Board, tank: Tank): number {
  return tank.level - (terrainAt(board, tank.cell) === 'forest' ? 1 : 0);
}

function stopsShell(state: BoardState, cell: Cell): boolean {
  const terrain = terrainAt(state.board, cell);
  return terrain === 'brick' || terrain === 'steel' || isOccupied(state, cell);
}

/** The tank's line of fire: the cells ahead within its range, up to and including the first tank, brick or steel. */
export function laneOf(state: BoardState, tank: Tank, range = rangeOf(state.board, tank)): Cell[] {
  const lane: Cell[] = [];
  let cell = step(tank.cell, tank.facing);
  while (lane.length < range && terrainAt(state.board, cell) !== null) {
    lane.push(cell);
    if (stopsShell(state, cell)) break;
    cell = step(cell, tank.facing);
  }
  return lane;
}

/** The enemy tank, if any, that has this seat's tank in its line of fire and so destroys it by passive fire. */
export function passiveShooterOf(state: State, seat: Seat): Tank | undefined {
  const { cell } = tankOf(state, seat);
  const seatCount = state.players.length;
  const precedence = (tank: Tank): number =>
    tank.seat === null ? seatCount : (tank.seat - seat + seatCount) % seatCount;
  return tanksOnBoard(state)
    .filter(
      (tank) =>
        cellDistance(tank.cell, cell) <= tank.level &&
        !areFriends(state, tank.seat, seat) &&
        sameCell(laneOf(state, tank).at(-1) ?? null, cell),
    )
    .sort(
      (a, b) => cellDistance(a.cell, cell) - cellDistance(b.cell, cell) || precedence(a) - precedence(b),
    )[0];
}

export interface Shot {
  /** The cell where the shell stops. The shooter's own cell if it faces off the board. */
  readonly end: Cell;
  readonly victim: Tank | null;
  readonly broken: readonly Cell[];
  /** The enemy headquarters that the shot destroys, if any. */
  readonly razed?: Headquarters;
  /** True if the shot would hit a teammate or the shooter's own headquarters, which is not allowed. */
  readonly isFriendly?: boolean;
}

function hitOn(state: BoardState, shooter: Tank, end: Cell): Shot {
  const miss = { end, victim: null, broken: [] };
  const victim = tanksOnBoard(state).find((tank) => sameCell(tank.cell, end));
  const razed = headquartersAt(state, end);
  if (areFriends(state, shooter.seat, (victim ?? razed)?.seat ?? null)) return { ...miss, isFriendly: true };
  const isHeld = razed && teamOf(state, razed.seat).some((seat) => !at(state.players, seat).out);
  return isHeld ? { ...miss, razed } : { ...miss, victim: victim ?? null };
}

export function traceShot(state: BoardState, shooter: Tank): Shot {
  const lane = laneOf(state, shooter);
  const end = lane.at(-1);
  if (!end) return { end: shooter.cell, victim: null, broken: [] };

  const terrain = terrainAt(state.board, end);
  if (terrain === 'steel') return { end, victim: null, broken: shooter.level === MAX_LEVEL ? [end] : [] };
  if (terrain !== 'brick') return hitOn(state, shooter, end);

  const rangeLeft = shooter.level >= DOUBLE_BRICK_LEVEL ? rangeOf(state.board, shooter) - lane.length : 0;
  const next = laneOf(state, { ...shooter, cell: end }, rangeLeft).at(-1);
  if (next && terrainAt(state.board, next) === 'brick')
    return { end: next, victim: null, broken: [end, next] };
  return { end, victim: null, broken: [end] };
}
