import { computed, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared';
import {
  riskByGuard,
  riskOfDestination,
  seatsInReach,
  tankOf,
  type Direction,
  type Destination,
} from '@tabletop-tanks/shared/games/table-tank';
import type { Planner } from './planner';

/** The chances of the player's tank being destroyed before its next turn. Empty if the host has turned aids off. */
export class Aids {
  readonly byDestination: ReadonlySignal<ReadonlyMap<Destination, number>> = computed(() => {
    const { state, destinations } = this.planner;
    return new Map(
      (this.hasAids ? destinations.value : []).map((destination) => [
        destination,
        riskOfDestination(state, destination),
      ]),
    );
  });

  /** The risk after the planned move, for each final facing. */
  readonly byGuard: ReadonlySignal<((facing: Direction) => number) | null> = computed(() => {
    const { state, legalPlan } = this.planner;
    return this.hasAids && legalPlan && !legalPlan.death ? riskByGuard(legalPlan.after, state.active) : null;
  });

  /** The seats whose tanks can be destroyed with the current roll. */
  readonly inReach: ReadonlySignal<readonly Seat[]> = computed(() =>
    this.hasAids && this.planner.isActive.value ? seatsInReach(this.planner.state) : [],
  );

  constructor(
    private readonly planner: Planner,
    private readonly hasAids: boolean,
  ) {}

  /** The risk after the planned move, with its chosen facing. */
  get ofPlan(): number | null {
    const { state, legalPlan } = this.planner;
    return legalPlan && this.byGuard.value
      ? this.byGuard.value(tankOf(legalPlan.after, state.active).facing)
      : null;
  }
}
