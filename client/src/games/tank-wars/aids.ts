import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import { strikeZone } from '@tabletop-tanks/shared/games/tank-wars/aids/strike-zone';
import { Threats, type Danger, type Harm } from '@tabletop-tanks/shared/games/tank-wars/aids/threats';
import { legalAttacks } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { blowsOf } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { baseRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { oddsOfBlow } from '@tabletop-tanks/shared/games/tank-wars/rules/odds';
import type { Attack, State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { enemiesOf, livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Orders } from './orders';

/** Threats are slow to compute, so wait until a drag has paused for this many frames. Frames scale with device speed. */
const REST_FRAMES = 12;
/** With more pairs of own and enemy tanks than this, threats are computed only for the selected tank. */
const MOST_PAIRS = 150;
/** Threats with a smaller chance of doing damage are not shown. */
const NOTABLE = 0.005;

export interface Target extends Harm {
  readonly tank: number;
  readonly needsMove: boolean;
}

interface Warning extends Danger {
  readonly tank: number;
}

function bestOdds(state: State, attacks: readonly Attack[]): Harm {
  return maxBy(
    attacks.map((attack) => oddsOfBlow(state, at(blowsOf(state, attack), 0))),
    ({ meanLoss }) => meanLoss,
  );
}

/** The odds and threats shown for the move being prepared. Empty if the host has turned aids off. */
export class Aids {
  readonly isDragging = signal(false);
  private nextFrame = 0;
  private readonly isOn = computed(
    () => this.hasAids && this.orders.isActive.value && !this.orders.lineUp.isOn && !this.isDragging.value,
  );
  private readonly threats = computed(() => new Threats(this.orders.preview.value));

  /** The enemies that the selected tank can attack after its planned move or, if none is planned, after any move. */
  readonly targets: ReadonlySignal<readonly Target[]> = computed(() => {
    const { orders } = this;
    if (!this.isOn.value || orders.selected.value === null) return [];
    const state = orders.preview.value;
    const [open, chosen] = [legalAttacks(state, orders.selected.value), orders.chosenAttack];
    return enemiesOf(state, state.active).flatMap((tank): Target[] => {
      const attacks = chosen?.target === tank ? [chosen] : open.filter(({ target }) => target === tank);
      if (attacks.length > 0) return [{ tank, needsMove: false, ...bestOdds(state, attacks) }];
      const approach = orders.plan.value.route ? null : orders.approaches.value?.to(tank);
      return approach ? [{ tank, needsMove: true, ...bestOdds(approach.state, approach.attacks) }] : [];
    });
  });

  /** The threats to the selected tank at the end of its planned move. */
  readonly ahead: ReadonlySignal<Warning | null> = computed(() => {
    if (!this.isOn.value) return null;
    const tank = this.orders.selected.value;
    return tank !== null && this.orders.plan.value.route ? { tank, ...this.threats.value.to(tank) } : null;
  });

  private readonly standing = computed(() => {
    const { state } = this.orders;
    const [own, threats] = [livingTanks(state, state.active), new Threats(state)];
    const isLarge = own.length * enemiesOf(state, state.active).length > MOST_PAIRS;
    const tanks = isLarge ? own.filter((tank) => tank === this.orders.selected.value) : own;
    return tanks.map((tank) => ({ tank, ...threats.to(tank) })).filter(({ damage }) => damage >= NOTABLE);
  });

  /** The player's tank most likely to be destroyed next turn if it stays put. Ties go to the most likely damaged. */
  readonly worst: ReadonlySignal<Warning | null> = computed(() => {
    const warnings = this.isOn.value && !this.orders.plan.value.route ? this.standing.value : [];
    return warnings.length > 0 ? maxBy(warnings, ({ kill, damage }) => kill + damage / 100) : null;
  });

  /** The area that the tapped enemy tank can attack on its next turn, unless it is being aimed at. */
  readonly zone: ReadonlySignal<readonly (readonly Point[])[]> = computed(() => {
    const { state, inspected, selected } = this.orders;
    if (
      !this.hasAids ||
      this.orders.lineUp.isOn ||
      this.orders.chosenAttack ||
      selected.value === null ||
      inspected.value === null ||
      !this.orders.isEnemy(inspected.value)
    )
      return [];
    const radius = baseRadius(at(state.tanks, selected.value).design);
    return strikeZone(state, inspected.value, radius);
  });

  constructor(
    private readonly orders: Orders,
    readonly hasAids: boolean,
  ) {}

  /** Call on every pointer move of a drag, to postpone computing the aids until the drag pauses. */
  waitForRest(frames = REST_FRAMES): void {
    this.isDragging.value = frames > 0;
    cancelAnimationFrame(this.nextFrame);
    if (frames > 0) this.nextFrame = requestAnimationFrame(() => this.waitForRest(frames - 1));
  }

  /** Each of the player's tanks that is threatened where it stands now. */
  get warnings(): readonly Warning[] {
    return this.isOn.value ? this.standing.value : [];
  }
}
