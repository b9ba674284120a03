import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { PAGE_CENTRE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { isDefender, readyTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type {
  Action,
  Flick,
  Intent,
  State,
  Types,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { bearing, normalAngle, round, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Aim as SharedAim } from '@tabletop-tanks/shared/protocol/show';
import { clamp } from 'es-toolkit';
import type { SceneContext } from '../common/game-view';
import type { LineUp, Offer } from '../common/scene';
import { likelyTank } from './pieces';

export interface Aim {
  readonly direction: number;
  readonly power: number;
  /** A pull flicks when it is let go. Any other aim waits to be confirmed. */
  readonly by: 'pull' | 'keys';
}

interface Choices {
  /** Null while another player's choice is not known. */
  readonly action?: Action | null;
  readonly tank?: number;
  readonly aim?: Aim;
  readonly hasTried?: boolean;
}

/** The moment of a flick that is lined up, which outlasts the other side's flicks. */
const NEXT_TURN = 'next turn';

/** The state of the flick that the player is preparing: the tank, the action and the aim. */
export class FlickPlanner {
  /** Changes after each flick, and when a shared device passes to the next player. */
  private readonly moment = computed(() =>
    this.lineUp.isOn ? NEXT_TURN : `${this.state.marks.length} ${this.state.party && this.state.active}`,
  );
  private readonly draft = signal<Choices & { readonly moment: string }>({ moment: '' });
  private readonly choices = computed<Choices>(() => {
    const draft = this.draft.value;
    const isLost = this.lineUp.isOn && !this.tanks.value.includes(draft.tank ?? -1);
    return draft.moment === this.moment.value && !isLost ? draft : {};
  });
  /** In a party or while lining up, a player plans as if it were their turn. */
  private readonly ownState = computed<State>(() => {
    const [state, next] = [this.context.state.value, this.lineUp.seat.value];
    if (next !== null) return { ...state, active: next, acted: [], again: null };
    return state.party ? { ...state, active: this.context.actor.value ?? 0 } : state;
  });

  /** The tanks that may flick. Empty unless it is this device's turn, or its player is lining up. */
  readonly tanks: ReadonlySignal<readonly number[]> = computed(() =>
    (this.context.actor.value !== null || this.lineUp.isOn) && this.state.phase === 'fighting'
      ? readyTanks(this.state)
      : [],
  );

  constructor(
    private readonly context: Pick<SceneContext<Types>, 'state' | 'actor' | 'order' | 'submit'>,
    readonly lineUp: LineUp,
  ) {}

  get state(): State {
    return this.ownState.value;
  }

  /** In a party, the flick that has been ordered. */
  get order(): Flick | null {
    const order = this.tanks.value.length > 0 ? this.context.order?.value : null;
    return order && order.type !== 'place' ? order : null;
  }

  get mayMove(): boolean {
    return !isDefender(this.state.options, this.state.active);
  }

  /** Move or shoot. Until the player chooses, it is what their seat did last, so there is none on a first turn. A party or a lined-up flick starts with Shoot. */
  get action(): Action | null {
    if (this.tanks.value.length === 0) return null;
    const [{ action }, { marks, active }] = [this.choices.value, this.state];
    if (action !== undefined) return action;
    const last = this.order?.type ?? marks.findLast(({ seat }) => seat === active)?.action;
    return this.mayMove ? (last ?? (this.state.party || this.lineUp.isOn ? 'shoot' : null)) : 'shoot';
  }

  get tank(): number | null {
    const { tank } = this.choices.value;
    const ready = this.tanks.value;
    if (ready.length === 0) return null;
    return ready.find((each) => each === tank) ?? this.order?.tank ?? likelyTank(this.state) ?? null;
  }

  get aim(): Aim | null {
    return this.action ? (this.choices.value.aim ?? null) : null;
  }

  /** Whether the player has tried to aim before choosing Move or Shoot. */
  get mustDeclare(): boolean {
    return this.action === null && this.choices.value.hasTried === true;
  }

  /** Notes an attempt to aim, which comes to nothing without an action. */
  tryToAim(): void {
    this.choose({ hasTried: true });
  }

  positionOf(tank: number): Point {
    return at(this.state.tanks, tank).at;
  }

  declare(action: Action): void {
    this.lineUp.noteTurnSeen();
    if (action === 'shoot' || this.mayMove) this.choose({ action });
  }

  select(tank: number): void {
    this.choose({ tank, aim: undefined });
  }

  propose({ type: action, tank, direction, power }: Flick): void {
    this.choose({ action, tank, aim: { direction, power, by: 'keys' } });
  }

  get sharedAim(): SharedAim<Intent> | null {
    const { action: type, tank, aim } = this;
    if (tank === null) return null;
    const intents =
      type && aim ? [{ type, tank, direction: round(aim.direction), power: round(aim.power) }] : [];
    return { piece: tank, intents };
  }

  mirror({ piece = 0, intents: [intent] }: SharedAim<Intent>): void {
    if (intent && intent.type !== 'place') this.propose(intent);
    else this.choose({ tank: piece, action: null, aim: undefined });
  }

  selectNext(): void {
    const tanks = this.tanks.value;
    if (this.tank !== null) this.select(at(tanks, (tanks.indexOf(this.tank) + 1) % tanks.length));
  }

  setAim(aim: Aim | undefined): void {
    this.choose({ aim });
  }

  nudge(degrees: number, power: number): void {
    if (this.tank === null) return;
    this.tryToAim();
    const from = this.aim ?? {
      direction: Math.round(bearing(this.positionOf(this.tank), PAGE_CENTRE)),
      power: 0.5,
    };
    this.setAim({
      direction: normalAngle(from.direction + degrees),
      power: clamp(round(from.power + power), 0, 1),
      by: 'keys',
    });
  }

  flick(): void {
    const intent = this.sharedAim?.intents[0];
    if (!intent || this.lineUp.isHeld) return;
    this.setAim(undefined);
    this.context.submit(intent);
  }

  offerLinedUp(): Offer | null {
    const { moment, action, tank = -1, aim } = this.draft.value;
    this.clear();
    if (moment !== NEXT_TURN) return null;
    if (!this.tanks.value.includes(tank)) return aim ? 'dropped' : null;
    this.choose({ action, tank, aim });
    return aim ? 'ready' : null;
  }

  clear(): void {
    this.draft.value = { moment: '' };
  }

  private choose(patch: Choices): void {
    if (this.tank === null) return;
    // The other side's flicks would change which tank is the likely one.
    const fixed = this.lineUp.isOn && { tank: this.tank, action: this.action };
    this.draft.value = { ...this.choices.value, ...fixed, ...patch, moment: this.moment.value };
  }
}
