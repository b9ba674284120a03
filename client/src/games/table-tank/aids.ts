import { computed, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared';
import {
  riskByGuard,
  riskOfStop,
  seatsInReach,
  tankOf,
  type Direction,
  type Stop,
} from '@tabletop-tanks/shared/games/table-tank';
import type { Planner } from './planner';

/** The chances of being destroyed before the next turn. All are empty where the host has turned aids off. */
export class Aids {
  readonly byStop: ReadonlySignal<ReadonlyMap<Stop, number>> = computed(() => {
    const { state, stops } = this.planner;
    return new Map((this.hasAids ? stops.value : []).map((stop) => [stop, riskOfStop(state, stop)]));
  });

  /** For the turn that is lined up, by the way it would guard. */
  readonly byGuard: ReadonlySignal<((facing: Direction) => number) | null> = computed(() => {
    const { state, legalPlan } = this.planner;
    return this.hasAids && legalPlan && !legalPlan.doom ? riskByGuard(legalPlan.after, state.active) : null;
  });

  /** The players whose tanks this roll can destroy. */
  readonly inReach: ReadonlySignal<readonly Seat[]> = computed(() =>
    this.hasAids && this.planner.isActive.value ? seatsInReach(this.planner.state) : [],
  );

  constructor(
    private readonly planner: Planner,
    private readonly hasAids: boolean,
  ) {}

  /** For the turn exactly as it is lined up. */
  get ofPlan(): number | null {
    const { state, legalPlan } = this.planner;
    return legalPlan && this.byGuard.value
      ? this.byGuard.value(tankOf(legalPlan.after, state.active).facing)
      : null;
  }
}
