import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies } from '@tabletop-tanks/shared/engine/seats';
import { Approaches } from '@tabletop-tanks/shared/games/tank-wars/aids/approach';
import {
  attackRefusal,
  canAct,
  hasAttacked,
  legalAttacks,
  moveRefusal,
} from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { Navigator, routeToward, type Route } from '@tabletop-tanks/shared/games/tank-wars/rules/navigator';
import { pathLength, type Path } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import { PathChecker } from '@tabletop-tanks/shared/games/tank-wars/rules/path-checker';
import type { Attack, Event, Intent, State, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks, withTank } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { normalAngle, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Aim } from '@tabletop-tanks/shared/protocol/show';
import type { SceneContext } from '../common/game-view';
import type { LineUp } from '../common/scene';
import { findReach, type Reach } from './reach';

const TURN_STEP = 15;
/** If confirming the move takes longer than this (in a pause, say), the queued attack is previewed instead of sent. */
const FOLLOW_UP_MS = 15_000;

type Action = Extract<Event, { type: 'moved' | 'aimed' | 'smoked' }>;
const isAction = (event: Event): event is Action => ['moved', 'aimed', 'smoked'].includes(event.type);

interface Plan {
  /** The part of the path up to the last waypoint. */
  readonly fixed?: Path;
  readonly route?: Route | null;
  /** True if the route was computed to reach the target, and not chosen by the player. */
  readonly isApproach?: boolean;
  readonly isHeadingRefused?: boolean;
  readonly target?: number;
  readonly rocket?: boolean;
  readonly weapon?: Attack['weapon'];
}

/** A plan with what it was made for: a state, or if it is lined up for the next turn, a tank. */
interface Draft extends Plan {
  readonly state?: State;
  readonly linedUpFor?: number | null;
}

/** The state of the move or attack that the player is preparing. Nothing is sent until they confirm it. */
export class Orders {
  /** The tank under the mouse, or one that was tapped to see its stats. */
  readonly pointed = signal<number | null>(null);
  /** The last tank tapped, if it is an enemy or otherwise cannot be given an order. */
  readonly inspected = signal<number | null>(null);
  private readonly picked = signal({ tank: 0, turn: -1 });
  private readonly draft = signal<Draft>({});
  /** It resets when the state changes, unless it is lined up. */
  readonly plan: ReadonlySignal<Plan> = computed(() => {
    const [draft, { state, linedUpFor }] = [this.draft.value, this.stamp];
    return draft.state === state && draft.linedUpFor === linedUpFor && this.isActive.value ? draft : {};
  });

  readonly isActive: ReadonlySignal<boolean> = computed(
    () => this.context.actor.value !== null && this.state.phase === 'fighting',
  );
  readonly yetToAct: ReadonlySignal<readonly number[]> = computed(() =>
    this.state.outcome
      ? []
      : livingTanks(this.state, this.state.active).filter((tank) => canAct(this.state, tank)),
  );

  /** The tank that the player picked while it can still act, and after that the next tank that can. */
  readonly selected: ReadonlySignal<number | null> = computed(() => {
    const ready = this.isActive.value ? this.yetToAct.value : [];
    const picked = this.picked.value.turn === this.state.turn ? this.picked.value.tank : 0;
    return ready.find((tank) => tank >= picked) ?? ready[0] ?? null;
  });

  /** The latest drive, attack or smoke screen that has been shown. */
  readonly lastAction: ReadonlySignal<Action | undefined> = computed(() =>
    this.context.past.value.map(({ event }) => event).findLast(isAction),
  );

  private readonly fixed = computed(() => this.plan.value.fixed);
  private readonly navigator = computed(() => {
    const tank = this.selected.value;
    return tank === null || moveRefusal(this.state, tank)
      ? null
      : new Navigator(new PathChecker(this.state, tank), this.fixed.value);
  });

  readonly reach: ReadonlySignal<Reach> = computed(() => findReach(this.navigator.value));

  /** The state as it would be after the planned move. */
  readonly preview: ReadonlySignal<State> = computed(() => {
    const tank = this.selected.value;
    const { route } = this.plan.value;
    return tank === null || !route
      ? this.state
      : withTank(this.state, tank, { pose: route.end, spent: hasAttacked(at(this.state.tanks, tank)) });
  });

  /** The attack on the chosen or hovered enemy. It may be illegal. */
  readonly attack: ReadonlySignal<Attack | null> = computed(() => {
    const tank = this.selected.value;
    const { target = this.pointed.value, weapon, rocket } = this.plan.value;
    if (tank === null || target === null || !this.isEnemy(target)) return null;
    const using = (choice: Attack['weapon']): Attack => ({
      type: 'attack',
      tank,
      target,
      weapon: choice,
      rocket: choice === 'gun' && rocket,
    });
    const legal = [weapon, 'close', 'gun'] as const;
    const usable = legal.find((choice) => choice && !attackRefusal(this.preview.value, using(choice)));
    return usable ? using(usable) : { type: 'attack', tank, target };
  });

  readonly approaches: ReadonlySignal<Approaches | null> = computed(() =>
    this.selected.value === null ? null : new Approaches(this.state, this.selected.value),
  );

  /** The attack to send once the move that was just submitted has been accepted. */
  private followUp: { readonly attack: Attack; readonly turn: number; readonly due: number } | null = null;

  constructor(
    private readonly context: SceneContext<Types>,
    readonly lineUp: LineUp,
  ) {
    context.stage.onClear(
      this.isActive.subscribe((isActive) => isActive && queueMicrotask(() => this.followThrough())),
    );
  }

  get state(): State {
    return this.context.state.value;
  }

  private get stamp(): Pick<Draft, 'state' | 'linedUpFor'> {
    return this.lineUp.isOn
      ? { state: undefined, linedUpFor: this.selected.value }
      : { state: this.state, linedUpFor: undefined };
  }

  /** The last plan that was lined up, also once its tank can no longer act. */
  get linedUp(): (Plan & { readonly tank: number }) | null {
    const { linedUpFor: tank = null, ...plan } = this.draft.value;
    return tank === null ? null : { ...plan, tank };
  }

  get showsOdds(): boolean {
    return this.context.hasAids !== false;
  }

  get canMove(): boolean {
    return this.navigator.value !== null;
  }

  /** The tanks that have done nothing this turn, or that can still attack. */
  get unused(): readonly number[] {
    return this.yetToAct.value.filter((index) => {
      const tank = at(this.state.tanks, index);
      return (!tank.moved && !hasAttacked(tank)) || legalAttacks(this.state, index).length > 0;
    });
  }

  isEnemy(tank: number): boolean {
    const { seat, status } = at(this.state.tanks, tank);
    return status === 'alive' && areEnemies(this.state, this.state.active, seat);
  }

  select(tank: number): void {
    const isReady = this.isActive.value && this.yetToAct.value.includes(tank);
    this.pointed.value = this.inspected.value = isReady ? null : tank;
    if (!isReady || tank === this.selected.value) return;
    this.picked.value = { tank, turn: this.state.turn };
    this.cancel();
  }

  selectNext(): void {
    const ready = this.yetToAct.value;
    if (ready.length > 0)
      this.select(at(ready, (ready.indexOf(this.selected.value ?? -1) + 1) % ready.length));
  }

  /** Targets an enemy. If it is out of range, also plans the shortest move that brings it into range. */
  aimAt(target: number): void {
    const { route, isApproach } = this.plan.value;
    const isOpen = (state: State): boolean =>
      legalAttacks(state, this.selected.value ?? 0).some((attack) => attack.target === target);
    this.inspected.value = target;
    if (route && !isApproach) return this.change({ target });
    const approach = isOpen(this.state) ? null : this.approaches.value?.to(target);
    this.draft.value = { ...this.stamp, target, route: approach?.route, isApproach: true };
  }

  propose(intent: Intent): void {
    this.cancel();
    if (!('tank' in intent)) return;
    this.select(intent.tank);
    if (intent.type === 'attack')
      this.change({ target: intent.target, weapon: intent.weapon, rocket: intent.rocket });
    if (intent.type !== 'move') return;
    const end = new PathChecker(this.state, intent.tank).follow(intent.path);
    if (end.ok)
      this.change({ route: { path: intent.path, end: end.value, length: pathLength(intent.path) } });
  }

  get sharedAim(): Aim<Intent> | null {
    const [tank, { route, target }] = [this.selected.value, this.plan.value];
    if (tank === null) return null;
    const intents: Intent[] = route ? [{ type: 'move', tank, path: route.path }] : [];
    return {
      piece: tank,
      intents: target === undefined ? intents : [...intents, { type: 'attack', tank, target }],
    };
  }

  mirror({ piece = -1, intents }: Aim<Intent>): void {
    this.cancel();
    if (!this.yetToAct.value.includes(piece)) return;
    this.select(piece);
    for (const intent of intents)
      if (intent.type === 'move') this.propose({ ...intent, tank: piece });
      else if (intent.type === 'attack' && intent.target in this.state.tanks)
        this.change({ target: intent.target });
  }

  driveToward(point: Point): void {
    const navigator = this.navigator.value;
    this.pointed.value = null;
    this.draft.value = {
      ...this.stamp,
      fixed: this.fixed.value,
      route: navigator && (routeToward(navigator, this.reach.value.points, point) ?? this.plan.value.route),
    };
  }

  face(heading: number): void {
    const { route } = this.plan.value;
    const turned = route && this.navigator.value?.routeTo(route.end, normalAngle(heading));
    this.change({ route: turned ?? route, isHeadingRefused: !turned });
  }

  turnBy(steps: number): void {
    const { route } = this.plan.value;
    if (route) this.face(route.end.heading + steps * TURN_STEP);
  }

  addWaypoint(): void {
    this.change({ fixed: this.plan.value.route?.path });
  }

  change(patch: Plan): void {
    this.draft.value = { ...this.plan.value, ...patch, ...this.stamp };
  }

  cancel(): void {
    this.inspected.value = null;
    this.draft.value = {};
  }

  /** The chosen attack, if it is legal from where the planned move ends. */
  get chosenAttack(): Attack | null {
    const attack = this.plan.value.target === undefined ? null : this.attack.value;
    return attack && !attackRefusal(this.preview.value, attack)
      ? { ...attack, rocket: attack.rocket ?? false }
      : null;
  }

  /** Submits the planned move, the chosen attack, or the move followed by the attack. */
  confirm(): void {
    const [tank, attack, { route }] = [this.selected.value, this.chosenAttack, this.plan.value];
    if (tank !== null && route) this.submit({ type: 'move', tank, path: route.path }, attack);
    else if (attack) this.submit(attack);
  }

  submit(intent: Intent, followUp: Attack | null = null): void {
    this.picked.value = { tank: this.selected.value ?? 0, turn: this.state.turn };
    this.pointed.value = this.inspected.value = null;
    this.followUp = followUp && {
      attack: followUp,
      turn: this.state.turn,
      due: performance.now() + FOLLOW_UP_MS,
    };
    this.context.submit(intent);
  }

  /** Sends the queued attack, unless the move was refused or the turn has ended. */
  private followThrough(): void {
    const { followUp, state } = this;
    this.followUp = null;
    if (followUp?.turn !== state.turn || !this.isActive.value) return;
    const { attack } = followUp;
    if (!at(state.tanks, attack.tank).moved || attackRefusal(state, attack)) return;
    if (performance.now() < followUp.due) this.submit(attack);
    else this.propose(attack);
  }
}
