import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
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
import { Peeks } from './peeks';

export interface Choices {
  readonly route: readonly Direction[];
  readonly aim?: Direction;
  /** If undefined, the tank fires only when that would destroy a tank or a headquarters. */
  readonly shoot?: boolean;
  readonly face?: Direction;
}

export type Prospect = 'fatal' | 'target' | 'safe';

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
  /** True in a puzzle, where nothing is predicted. */
  readonly isBlind?: boolean;
}

export function hasTarget({ victim, razed }: Shot): boolean {
  return Boolean(victim ?? razed);
}

function arriveAt(state: State, { cell, facing }: Pick<Destination, 'cell' | 'facing'>): State {
  return withPlayer(state, state.active, { cell, facing });
}

function choicesFor({ route, facing }: Destination): Choices {
  return route.length > 0 ? { route } : { route, aim: facing };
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

/** A puzzle's plan must not tell whether it works, so it fires whatever is ahead and predicts nothing. */
function planBlindly(state: State, cell: Cell, { route, aim, shoot = true }: Choices): Result<Plan, Refusal> {
  const after = arriveAt(state, { cell, facing: route.at(-1) ?? aim ?? 'north' });
  const tank = tankOf(after, state.active);
  const canFire = rangeOf(state.board, tank) > 0;
  const intent: Intent = { type: 'drive', route, shoot: canFire && shoot, ...(aim && { aim }) };
  const draft = resolveDrive(state, intent);
  const shot = { end: cell, victim: null, broken: [] };
  return draft.ok
    ? ok({ intent, tank, shot, canFire, mayTurn: false, after, death: null, isBlind: true })
    : draft;
}

/** The state of the turn that the player is preparing. Nothing is sent until they confirm it. */
export class Planner {
  /** Stored with the turn's number and seat, so that the choices reset when either changes. */
  private readonly draft = signal<Choices & { readonly turn: string }>({ turn: '', route: [] });
  private readonly turn = computed(() => `${this.state.turn} ${this.state.active}`);
  private readonly tapped = signal<{ readonly cell: Cell; readonly state: State } | null>(null);
  private readonly choices = computed<Choices>(() =>
    this.isActive.value && this.draft.value.turn === this.turn.value ? this.draft.value : this.firstChoices,
  );

  readonly peeks: Peeks;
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
      ? this.planAt(head, choices)
      : null;
  });

  constructor(
    protected readonly context: Pick<
      SceneContext<Types>,
      'state' | 'actor' | 'order' | 'submit' | 'isUnaided' | 'hasAids' | 'rationsAids' | 'draftKey'
    >,
  ) {
    this.peeks = new Peeks(context);
  }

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

  /** The tank that was last tapped to see whose it is, until the board changes. */
  get inspected(): Tank | undefined {
    const { cell = null, state } = this.tapped.value ?? {};
    return state === this.context.state.value
      ? tanksOnBoard(state).find((tank) => sameCell(tank.cell, cell))
      : undefined;
  }

  inspect(cell: Cell | null): void {
    this.tapped.value = cell && { cell, state: this.context.state.value };
  }

  /** Whether a tap beside the chosen stop picks a facing. */
  get canFace(): boolean {
    return this.legalPlan?.mayTurn ?? false;
  }

  get isBoxedIn(): boolean {
    return isBoxedIn(this.state, this.state.active);
  }

  destinationsAt(cell: Cell | null): Destination[] {
    return this.destinations.value.filter((destination) => sameCell(destination.cell, cell));
  }

  /** Of the ways to arrive on one cell, the one for a tap in its middle, if any stands out. */
  preferred(destinations: readonly Destination[]): Destination | undefined {
    return destinations.find((destination) => classifyDestination(this.state, destination) === 'target');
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

  /** Picks a destination. While risks are shown, also picks the safest facing, to match the risk shown on that cell. */
  choose(destination: Destination, shoot?: boolean): void {
    const { facing } = destination;
    this.setChoices({ ...choicesFor(destination), shoot });
    const plan = this.legalPlan;
    if (!this.peeks.showsRisks.value || !plan?.mayTurn) return;
    const safest = minBy([facing, ...DIRECTIONS], riskByGuard(plan.after, this.state.active));
    if (safest !== facing) this.guard(safest);
  }

  /** Picks the next facing with which the tank can arrive at the chosen stop. */
  arriveOtherwise(): void {
    const { cell = null, facing } = this.legalPlan?.tank ?? {};
    const ways = this.destinationsAt(cell);
    const current = ways.findIndex((way) => way.facing === facing);
    if (ways.length > 0) this.choose(at(ways, (current + 1) % ways.length));
  }

  /** Plans a shot at whatever is on this cell, if the tank can destroy it and survive. Returns whether it can. */
  attack(target: Cell): boolean {
    const { state } = this;
    const shots = this.destinations.value.flatMap((destination) => {
      const plan = planTurn(state, destination.cell, { ...choicesFor(destination), shoot: true });
      if (!plan.ok || plan.value.death || !plan.value.intent.shoot) return [];
      const { shot } = plan.value;
      return (hasTarget(shot) ? [shot.end] : shot.broken).some((cell) => sameCell(cell, target))
        ? [destination]
        : [];
    });
    // Another tap on the same target picks the next way to shoot it.
    const { tank, intent } = this.legalPlan ?? {};
    const current = shots.findIndex(
      ({ cell, facing }) => intent?.shoot && sameCell(cell, tank?.cell ?? null) && facing === tank?.facing,
    );
    if (shots.length > 0) this.choose(at(shots, (current + 1) % shots.length), true);
    return shots.length > 0;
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
    if (this.isActive.value) this.draft.value = { ...choices, turn: this.turn.value };
  }

  /** The choices until the player makes any. */
  protected get firstChoices(): Choices {
    return { route: [] };
  }

  protected planAt(head: Cell, choices: Choices): Result<Plan, Refusal> {
    return (this.context.isUnaided ? planBlindly : planTurn)(this.state, head, choices);
  }
}

export function classifyDestination(state: State, destination: Destination): Prospect {
  const arrived = arriveAt(state, destination);
  if (passiveShooterOf(arrived, state.active)) return 'fatal';
  return hasTarget(traceShot(arrived, tankOf(arrived, state.active))) ? 'target' : 'safe';
}
