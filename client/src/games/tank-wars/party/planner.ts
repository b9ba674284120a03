import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies } from '@tabletop-tanks/shared/engine/seats';
import type { Harm } from '@tabletop-tanks/shared/games/tank-wars/aids/threats';
import { harmInReach } from '@tabletop-tanks/shared/games/tank-wars/party/attacks';
import { Navigator, routeToward, type Route } from '@tabletop-tanks/shared/games/tank-wars/rules/navigator';
import { pathLength, poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import { PathChecker } from '@tabletop-tanks/shared/games/tank-wars/rules/path-checker';
import type {
  Intent,
  PartyOrder,
  State,
  Tank,
  Types,
} from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import type { SceneContext } from '../../common/game-view';
import { findReach, type Reach } from '../reach';

const STAY: PartyOrder = { type: 'order' };

/** The order that the player is preparing, or has given and may still change. A seat's tank has the seat's number. */
export class OrderPlanner {
  /** Changes with each round, and when a shared device passes to the next player. */
  private readonly moment = computed(() => `${this.state.party?.round} ${this.seat}`);
  private readonly draft = signal<{ readonly moment: string; readonly order: PartyOrder } | null>(null);
  private readonly given = computed(() => {
    const order = this.context.order?.value;
    return this.seat !== null && order?.type === 'order' ? order : null;
  });

  readonly plan: ReadonlySignal<PartyOrder> = computed(() =>
    this.draft.value?.moment === this.moment.value ? this.draft.value.order : (this.given.value ?? STAY),
  );

  private readonly navigator = computed(() =>
    this.seat === null ? null : new Navigator(new PathChecker(this.state, this.seat)),
  );
  readonly reach: ReadonlySignal<Reach> = computed(() => findReach(this.navigator.value));

  readonly route: ReadonlySignal<Route | null> = computed(() => {
    const [{ path }, checker] = [this.plan.value, this.navigator.value?.checker];
    return path && checker
      ? { path, end: poseAlong(checker.start, path, checker.turnRadius), length: pathLength(path) }
      : null;
  });

  constructor(
    private readonly context: Pick<SceneContext<Types>, 'state' | 'actor' | 'order' | 'submit' | 'hasAids'>,
  ) {}

  get state(): State {
    return this.context.state.value;
  }

  get seat(): number | null {
    return this.context.actor.value;
  }

  /** The player's tank, where its planned drive ends. */
  get tank(): Tank | null {
    if (this.seat === null) return null;
    const tank = at(this.state.tanks, this.seat);
    return { ...tank, pose: this.route.value?.end ?? tank.pose };
  }

  /** Null once the named target has resigned. */
  get target(): number | null {
    const { target } = this.plan.value;
    return target !== undefined && this.isEnemy(target) ? target : null;
  }

  /** Whether the player has picked a drive or a target. */
  get isStarted(): boolean {
    return this.route.value !== null || this.target !== null;
  }

  /** Whether the plan is the order that has been given. */
  get isIn(): boolean {
    return isEqual(this.plan.value, this.given.value);
  }

  isEnemy(tank: number): boolean {
    return (
      this.seat !== null &&
      this.state.tanks[tank]?.status === 'alive' &&
      areEnemies(this.state, this.seat, tank)
    );
  }

  /** The odds against an enemy that is in reach after the drives. Null if the host has turned aids off. */
  oddsAgainst(enemy: number): Harm | null {
    return this.seat === null || this.context.hasAids === false
      ? null
      : harmInReach([this.state, this.seat, enemy]);
  }

  driveToward(point: Point): void {
    const navigator = this.navigator.value;
    const route = navigator && routeToward(navigator, this.reach.value.points, point);
    if (route) this.change({ path: route.path });
  }

  change(patch: Omit<PartyOrder, 'type'>): void {
    this.propose({ ...STAY, ...omitBy({ ...this.plan.value, ...patch }, isUndefined) });
  }

  propose(intent: Intent): void {
    if (intent.type === 'order') this.draft.value = { moment: this.moment.value, order: intent };
  }

  /** Goes back to the order that was given, or to none. */
  cancel(): void {
    this.draft.value = null;
  }

  send(): void {
    if (this.seat !== null && !this.isIn) this.context.submit(this.plan.value);
  }

  /** Ends a gesture. The order goes once it has a drive and a target, and a change to a given order goes at once. */
  sendIfComplete(): void {
    if (this.given.value || (this.route.value && this.target !== null)) this.send();
  }
}
