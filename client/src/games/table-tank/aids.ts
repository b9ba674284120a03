import { computed, type ReadonlySignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { riskByGuard, riskOfDestination, seatsInReach } from '@tabletop-tanks/shared/games/table-tank/risks';
import type { Destination } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { cellKey, type Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { groupBy } from 'es-toolkit';
import type { Container } from 'pixi.js';
import type { SpriteKit } from '../../board/stage';
import { centredBox, fillBox, label } from '../../ui/canvas';
import { CELL, centreOf } from './layout';
import { classifyDestination, type Planner } from './planner';
import { t } from './text';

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

/** Writes the risk on each destination cell, for the facing that a tap would pick. Skips safe and certainly fatal cells. */
export function showRisks(layer: Container, kit: SpriteKit, aids: Aids, state: State): void {
  for (const old of layer.removeChildren()) old.destroy();
  for (const destinations of Object.values(
    groupBy([...aids.byDestination.value], ([{ cell }]) => cellKey(cell)),
  )) {
    const [destination, risk] =
      destinations.find(([each]) => classifyDestination(state, each) === 'target') ?? at(destinations, 0);
    if (risk === 0 || classifyDestination(state, destination) === 'fatal') continue;
    const text = t('percent', { risk });
    const sprite = kit.sprite(text, centredBox(CELL), (pen) => {
      fillBox(pen, `rgb(194 32 12 / ${0.2 + risk * 0.5})`, -27, -28, 54, 54, 7);
      label(pen, text, 0, 0, risk === 1 ? 18 : 23, '#fff', '#7d1405');
    });
    layer.addChild(sprite).position.copyFrom(centreOf(destination.cell));
  }
}
