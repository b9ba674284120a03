import { at } from '../basics/lists';
import { ok, type Result } from '../basics/result';
import type { Dice } from '../engine/dice';
import type { AnyState, Game } from '../engine/game';
import { applyEvents, type EntryNotice } from '../engine/log';
import { judgeIntent } from '../engine/referee';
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

  /** The seat to act. */
  get seat(): Seat {
    return at(this.rules.toAct(this.state), 0);
  }

  play(intent: unknown): Result<EntryNotice, Refusal> {
    if (this.verdict !== 'open') return refuse('match-over');
    const { rules, seat, entries } = this;
    const move = judgeIntent(rules, this.state, seat, intent, this.diceFor(intent));
    if (!move.ok) return move;
    const { events } = move.value;
    const by = seat === this.playerSeat ? 'person' : 'bot';
    const entry: EntryNotice = { seq: entries.length + 1, seat, by, events };
    entries.push(entry);
    this.state = applyEvents(rules, this.state, events);
    return ok(entry);
  }
}
