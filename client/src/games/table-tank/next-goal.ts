import { signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies, type Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Destination } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import {
  cellDistance,
  cellKey,
  sameCell,
  step,
  type Cell,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { cellOrBaseOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { travelCosts } from '@tabletop-tanks/shared/games/table-tank/rules/travel';
import { sortBy } from 'es-toolkit';
import type { LineUp, Offer } from '../common/scene';
import { classifyDestination, type Planner } from './planner';

/** About how many steps it is worth going round, to avoid shooting through a brick wall. */
const BRICK_STEPS = 4;

/** What a player lines up before their roll is known: a cell to head for, or an enemy to go after. */
export class NextGoal {
  readonly goal = signal<{ readonly cell: Cell } | { readonly prey: Seat } | null>(null);

  constructor(
    private readonly planner: Planner,
    readonly lineUp: LineUp,
  ) {}

  /** Where the goal is now. Null for an enemy who is off the board. */
  get cell(): Cell | null {
    const goal = this.goal.value;
    return goal && ('cell' in goal ? goal.cell : at(this.planner.state.players, goal.prey).cell);
  }

  /** Where the player's own tank is, or will come back. */
  get start(): Cell | null {
    const seat = this.lineUp.seat.value ?? this.lineUp.invitedSeat;
    return seat === null ? null : cellOrBaseOf(this.planner.state, seat);
  }

  isOnBoard(cell: Cell): boolean {
    return terrainAt(this.planner.state.board, cell) !== null;
  }

  /** An enemy's cell stands for that enemy, wherever they go. The player's own is no goal. */
  choose(cell: Cell): void {
    const [{ state }, seat] = [this.planner, this.lineUp.seat.value];
    if (seat === null || !this.isOnBoard(cell)) return;
    const prey = state.players.findIndex((player) => sameCell(player.cell, cell));
    this.goal.value = prey === seat ? null : prey >= 0 && areEnemies(state, seat, prey) ? { prey } : { cell };
  }

  shift(direction: Direction): void {
    const from = this.cell ?? this.start;
    if (from) this.choose(step(from, direction));
  }

  clear(): void {
    this.goal.value = null;
  }

  /** Prepares a shot at the goal, or else the stop nearest to it. It never picks a fatal one, and uses no risks. */
  offer(): Offer | null {
    const [{ planner, cell }, goal] = [this, this.goal.value];
    this.clear();
    if (!goal) return null;
    if (!cell) return 'dropped';
    if (planner.attack(cell)) return 'ready';
    const { state } = planner;
    const costs = travelCosts(state.board, [cell], BRICK_STEPS);
    const prospect = (destination: Destination): string => classifyDestination(state, destination);
    const [best] = sortBy(
      planner.destinations.value.filter((destination) => prospect(destination) !== 'fatal'),
      [
        (stop) => costs.get(cellKey(stop.cell)) ?? Number.MAX_SAFE_INTEGER,
        (stop) => cellDistance(stop.cell, cell),
        (stop) => Number(prospect(stop) !== 'target'),
      ],
    );
    if (!best) return 'dropped';
    planner.choose(best);
    // A shot can open an enemy's line of fire.
    if (planner.legalPlan?.death) planner.choose(best, false);
    return sameCell(best.cell, cell) ? 'ready' : 'nearest';
  }
}
