import { computed, type ReadonlySignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { riskByGuard, riskOfDestination, seatsInReach } from '@tabletop-tanks/shared/games/table-tank/risks';
import { hasCrate } from '@tabletop-tanks/shared/games/table-tank/rules/crates';
import type { Destination } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { cellKey, sameCell, type Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { groupBy } from 'es-toolkit';
import type { Stop } from './marks';
import { classifyDestination, type Planner } from './planner';

/** The chances of the player's tank being destroyed before its next turn. Empty unless `Peeks` shows them. */
export class Aids {
  readonly byDestination: ReadonlySignal<ReadonlyMap<Destination, number>> = computed(() => {
    const { state, destinations, peeks } = this.planner;
    return new Map(
      (peeks.showsRisks.value ? destinations.value : []).map((destination) => [
        destination,
        riskOfDestination(state, destination),
      ]),
    );
  });

  /** The destinations by cell. A cell's risk is for the facing that a tap on it would pick. */
  readonly stops: ReadonlySignal<readonly Stop[]> = computed(() => {
    const { state, destinations } = this.planner;
    return Object.values(groupBy(destinations.value, ({ cell }) => cellKey(cell))).map((group) => {
      const arrivals = group.map((each) => ({
        facing: each.facing,
        prospect: classifyDestination(state, each),
      }));
      const picked = at(
        group,
        Math.max(
          0,
          arrivals.findIndex(({ prospect }) => prospect === 'target'),
        ),
      );
      return {
        cell: picked.cell,
        arrivals,
        risk: this.byDestination.value.get(picked) ?? 0,
        isIce: terrainAt(state.board, picked.cell) === 'ice',
        hasCrate: hasCrate(state, picked.cell) || sameCell(picked.cell, state.nextCrate?.cell ?? null),
      };
    });
  });

  /** The risk after the planned move, for each final facing. */
  readonly byGuard: ReadonlySignal<((facing: Direction) => number) | null> = computed(() => {
    const { state, legalPlan, peeks } = this.planner;
    return peeks.showsRisks.value && legalPlan && !legalPlan.death
      ? riskByGuard(legalPlan.after, state.active)
      : null;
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
