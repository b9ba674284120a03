import { at } from '../basics/lists';
import { ok, type Result } from '../basics/result';
import type { Dice } from '../engine/dice';
import type { AnyState, Game } from '../engine/game';
import { applyEvents, type EntryNotice } from '../engine/log';
import type { Order } from '../engine/order';
import { judgeIntent, judgeRound, takesOrders } from '../engine/referee';
import type { Seat } from '../engine/seats';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';

/** One try at a lesson or a mission: the real rules, played from a given state until there is a verdict. */
export abstract class Attempt<Verdict extends string = string> {
  readonly entries: EntryNotice[] = [];
  /** The player has the seat that acts first. */
  readonly playerSeat: Seat;
  state: AnyState;

  constructor(
    readonly rules: Game,
    readonly firstState: AnyState,
  ) {
    this.state = firstState;
    this.playerSeat = this.seat;
  }

  abstract get verdict(): 'open' | Verdict;

  protected abstract diceFor(intent: unknown): Dice;

  /** What the other seats order, in a round in which all act at once. */
  protected get otherOrders(): readonly Order[] {
    return [];
  }

  /** The seat to act. */
  get seat(): Seat {
    return at(this.rules.toAct(this.state), 0);
  }

  play(intent: unknown): Result<EntryNotice, Refusal> {
    if (this.verdict !== 'open') return refuse('match-over');
    const { rules, state, seat, entries } = this;
    const [by, dice] = [seat === this.playerSeat ? 'person' : 'bot', this.diceFor(intent)] as const;
    const move = takesOrders(rules, state)
      ? judgeRound(rules, state, [{ seat, by, intent }, ...this.otherOrders], dice)
      : judgeIntent(rules, state, seat, intent, dice);
    if (!move.ok) return move;
    const { events } = move.value;
    const movers = 'orders' in move.value ? { orders: move.value.orders } : { seat, by };
    const entry: EntryNotice = { seq: entries.length + 1, ...movers, events };
    entries.push(entry);
    this.state = applyEvents(rules, state, events);
    return ok(entry);
  }
}
