import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { minBy } from '@tabletop-tanks/shared/basics/lists';
import { ok, type Result } from '@tabletop-tanks/shared/basics/result';
import { riskByGuard } from '@tabletop-tanks/shared/games/table-tank/risks';
import { withPlayer } from '@tabletop-tanks/shared/games/table-tank/rules/apply';
import { resolveDrive } from '@tabletop-tanks/shared/games/table-tank/rules/drive';
import {
  canEnter,
  isBoxedIn,
  legalDestinations,
  type Destination,
} from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import {
  passiveShooterOf,
  rangeOf,
  traceShot,
  type Shot,
} from '@tabletop-tanks/shared/games/table-tank/rules/fire';
import {
  cellsAlong,
  DIRECTIONS,
  sameCell,
  step,
  type Cell,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Intent, State, Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf, tanksOnBoard, type Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { Aim } from '@tabletop-tanks/shared/protocol/show';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import type { SceneContext } from '../common/game-view';

interface Choices {
  readonly route: readonly Direction[];
  readonly aim?: Direction;
  /** If undefined, the tank fires only when that would destroy a tank or a headquarters. */
  readonly shoot?: boolean;
  readonly face?: Direction;
}

/** A complete planned turn, with its predicted results. */
export interface Plan {
  readonly intent: Intent;
  /** The tank at the end of its drive, before it shoots or turns. */
  readonly tank: Tank;
  readonly shot: Shot;
  readonly canFire: boolean;
  readonly mayTurn: boolean;
  readonly after: State;
  readonly death: { readonly by: Tank; readonly when: 'stop' | 'shot' } | null;
}

export function hasTarget({ victim, razed }: Shot): boolean {
  return Boolean(victim ?? razed);
}

function arriveAt(state: State, { cell, facing }: Pick<Destination, 'cell' | 'facing'>): State {
  return withPlayer(state, state.active, { cell, facing });
}

function planTurn(state: State, cell: Cell, { route, aim, shoot, face }: Choices): Result<Plan, Refusal> {
  const arrived = arriveAt(state, { cell, facing: route.at(-1) ?? aim ?? 'north' });
  const tank = tankOf(arrived, state.active);
  const shot = traceShot(arrived, tank);
  const passiveShooter = passiveShooterOf(arrived, state.active);
  const canFire = !passiveShooter && !shot.isFriendly && rangeOf(state.board, tank) > 0;
  const fires = canFire && (shoot ?? hasTarget(shot));
  const mayTurn = !passiveShooter && !(fires && shot.victim);
  const intent: Intent = {
    type: 'drive',
    route,
    shoot: fires,
    ...(aim && { aim }),
    ...(mayTurn && face && { face }),
  };
  const draft = resolveDrive(state, intent);
  if (!draft.ok) return draft;
  const reply = draft.value.events.findLast((event) => event.type === 'fired' && event.passive);
  const killer =
    reply?.type === 'fired'
      ? tanksOnBoard(arrived).find((other) => sameCell(other.cell, reply.from))
      : undefined;
  return ok({
    intent,
    tank,
    shot,
    canFire,
    mayTurn,
    after: draft.value.state,
    death: killer ? { by: killer, when: passiveShooter ? 'stop' : 'shot' } : null,
  });
}

/** The state of the turn that the player is preparing. Nothing is sent until they confirm it. */
export class Planner {
  /** Stored with the turn's number, so that the choices reset when the next turn starts. */
  private readonly draft = signal<Choices & { readonly turn: number }>({ turn: -1, route: [] });
  private readonly choices = computed<Choices>(() =>
    this.draft.value.turn === this.state.turn ? this.draft.value : { route: [] },
  );

  readonly isActive: ReadonlySignal<boolean> = computed(() => this.context.actor.value !== null);
  readonly destinations: ReadonlySignal<readonly Destination[]> = computed(() =>
    this.isActive.value && !this.context.isUnaided ? legalDestinations(this.state) : [],
  );

  /** The cells of the route so far, starting with the tank's own. */
  readonly trail: ReadonlySignal<readonly Cell[]> = computed(() =>
    this.isActive.value ? cellsAlong(tankOf(this.state, this.state.active).cell, this.route) : [],
  );

  /** The planned turn, or why it is illegal. Null until the route is complete. */
  readonly plan: ReadonlySignal<Result<Plan, Refusal> | null> = computed(() => {
    const { head } = this;
    const choices = this.choices.value;
    return head && (choices.aim || choices.route.length === this.state.steps)
      ? planTurn(this.state, head, choices)
      : null;
  });

  constructor(private readonly context: SceneContext<Types>) {}

  get state(): State {
    return this.context.state.value;
  }

  get route(): readonly Direction[] {
    return this.choices.value.route;
  }

  get head(): Cell | null {
    return this.trail.value.at(-1) ?? null;
  }

  get legalPlan(): Plan | null {
    return this.plan.value?.ok ? this.plan.value.value : null;
  }

  /** The way that the tank would face if the turn were confirmed, or after the last step so far. */
  get facing(): Direction | undefined {
    return this.legalPlan?.intent.face ?? this.legalPlan?.tank.facing ?? this.route.at(-1);
  }

  get isBoxedIn(): boolean {
    return isBoxedIn(this.state, this.state.active);
  }

  destinationsAt(cell: Cell | null): Destination[] {
    return this.destinations.value.filter((destination) => sameCell(destination.cell, cell));
  }

  canStep(direction: Direction): boolean {
    const { head, state } = this;
    return (
      head !== null &&
      !this.plan.value &&
      (this.isBoxedIn || canEnter(state, state.active, step(head, direction)))
    );
  }

  step(direction: Direction): void {
    if (this.canStep(direction))
      this.setChoices(this.isBoxedIn ? { route: [], aim: direction } : { route: [...this.route, direction] });
  }

  /** Picks a destination. With aids on, also picks the safest facing, to match the risk shown on that cell. */
  choose({ route, facing }: Destination): void {
    this.setChoices(route.length > 0 ? { route } : { route, aim: facing });
    const plan = this.legalPlan;
    if (!this.context.hasAids || !plan?.mayTurn) return;
    const safest = minBy([facing, ...DIRECTIONS], riskByGuard(plan.after, this.state.active));
    if (safest !== facing) this.guard(safest);
  }

  undo(): void {
    this.setChoices({ route: this.route.slice(0, -1) });
  }

  reset(): void {
    this.setChoices({ route: [] });
  }

  toggleFire(): void {
    if (this.legalPlan?.canFire)
      this.setChoices({ ...this.choices.value, shoot: !this.legalPlan.intent.shoot });
  }

  guard(face: Direction): void {
    if (this.legalPlan?.mayTurn) this.setChoices({ ...this.choices.value, face });
  }

  confirm(): void {
    if (this.legalPlan) this.context.submit(this.legalPlan.intent);
  }

  get sharedAim(): Aim<Intent> | null {
    const { route, legalPlan } = this;
    const intents = legalPlan
      ? [legalPlan.intent]
      : route.length > 0
        ? [{ type: 'drive' as const, route }]
        : [];
    return this.isActive.value ? { intents } : null;
  }

  /** Shows another player's aim. Replays it one step at a time, so that an illegal route is cut short. */
  mirror({ intents: [intent] }: Aim<Intent>): void {
    this.reset();
    if (!intent) return;
    for (const direction of intent.aim ? [intent.aim] : intent.route) this.step(direction);
    this.setChoices({ ...this.choices.value, shoot: intent.shoot, face: intent.face });
  }

  setChoices(choices: Choices): void {
    if (this.isActive.value) this.draft.value = { ...choices, turn: this.state.turn };
  }
}

export function classifyDestination(state: State, destination: Destination): 'fatal' | 'target' | 'safe' {
  const arrived = arriveAt(state, destination);
  if (passiveShooterOf(arrived, state.active)) return 'fatal';
  return hasTarget(traceShot(arrived, tankOf(arrived, state.active))) ? 'target' : 'safe';
}
