import { computed, type ReadonlySignal } from '@preact/signals';
import { maxBy } from '@tabletop-tanks/shared/basics/lists';
import { ok, type Result } from '@tabletop-tanks/shared/basics/result';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { aloneOnBoard, laneFrom } from '@tabletop-tanks/shared/games/table-tank/party/orders';
import { withPlayer } from '@tabletop-tanks/shared/games/table-tank/rules/apply';
import {
  checkRoute,
  legalDestinations,
  type Destination,
} from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { traceShot } from '@tabletop-tanks/shared/games/table-tank/rules/fire';
import { sameCell, type Cell, type Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Intent, State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { enemiesOf, tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { isEqual, uniq } from 'es-toolkit';
import { Planner, type Choices, type Plan } from '../planner';

type Arrival = Pick<Destination, 'cell' | 'facing'>;

/** The order that the player is preparing. They plan as if it were their turn, with no other tank on the board. */
export class PartyPlanner extends Planner {
  private readonly ownState = computed(() => {
    const [state, seat] = [this.context.state.value, this.context.actor.value];
    return seat === null ? state : aloneOnBoard(state, seat);
  });

  /** Where each enemy's route can end. */
  private readonly enemyStops: ReadonlySignal<readonly { seat: Seat; cell: Cell }[]> = computed(() => {
    const state = this.context.state.value;
    return enemiesOf(state, this.state.active).flatMap((seat) =>
      this.stopsOf(seat).map((cell) => ({ seat, cell })),
    );
  });

  override get state(): State {
    return this.ownState.value;
  }

  /** The order that is in, and may still be replaced. */
  get order(): Intent | null {
    return (this.isActive.value && this.context.order?.value) || null;
  }

  get isOrdered(): boolean {
    return isEqual(this.order?.route, this.route);
  }

  override get canFace(): boolean {
    return this.legalPlan !== null;
  }

  /** A cell is listed once for each way to arrive on it. */
  stopsOf(seat: Seat): Cell[] {
    const state = this.context.state.value;
    return state.players[seat]?.cell
      ? legalDestinations(aloneOnBoard(state, seat)).map(({ cell }) => cell)
      : [];
  }

  laneFrom(arrival: Arrival): Cell[] {
    return laneFrom(this.state, this.state.active, arrival);
  }

  /** The enemies whose routes can end on one of these cells. */
  enemiesOn(cells: readonly Cell[]): Seat[] {
    return uniq(this.enemyStopsOn(cells).map(({ seat }) => seat));
  }

  /** Prefers the facing that covers the most of the enemies' stops, and then the longest lane. */
  override preferred(destinations: readonly Destination[]): Destination {
    return maxBy(destinations, (destination) => {
      const lane = this.laneFrom(destination);
      return this.enemyStopsOn(lane).length + lane.length / 10;
    });
  }

  /** Nobody turns after driving, so this picks the route that arrives facing that way. */
  override guard(facing: Direction): void {
    const destination = this.destinationsAt(this.head).find((each) => each.facing === facing);
    if (destination) this.choose(destination);
  }

  override confirm(): void {
    if (!this.isOrdered) super.confirm();
  }

  protected override get firstChoices(): Choices {
    return { route: this.order?.route ?? [] };
  }

  protected override planAt(_head: Cell, { route }: Choices): Result<Plan, Refusal> {
    const { state } = this;
    const destination = checkRoute(state, { route });
    if (!destination.ok) return destination;
    const { cell, facing } = destination.value;
    const after = withPlayer(state, state.active, { cell, facing });
    const tank = tankOf(after, state.active);
    const [intent, shot] = [{ type: 'drive' as const, route }, traceShot(after, tank)];
    return ok({ intent, tank, shot, after, canFire: false, mayTurn: false, death: null });
  }

  private enemyStopsOn(cells: readonly Cell[]): { seat: Seat; cell: Cell }[] {
    return this.enemyStops.value.filter((stop) => cells.some((cell) => sameCell(cell, stop.cell)));
  }
}
