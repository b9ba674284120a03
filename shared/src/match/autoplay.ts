import { at } from '../basics/lists';
import { unwrap } from '../basics/result';
import type { Chooser } from '../engine/log';
import { judgeDeparture, type Ruling } from '../engine/referee';
import type { Seat } from '../engine/seats';
import { botDelay, botToAct, playBot, think, type Thought } from './bot-seats';
import { isClockRunning, isOverdue, isPaused, mustForfeit, timeLeft } from './clock';
import type { Ledger } from './ledger';
import type { CancelTimer, MatchPorts } from './ports';

const RETRY_MS = 2000;

export interface Move {
  readonly seat: Seat;
  readonly by: Chooser;
  readonly ruling: Ruling;
}

/** The moves that a match makes by itself: for bots, and for people whose time has run out. */
export class Autoplay {
  /** How much happened in the last entry, which a bot leaves time to watch. */
  eventsToWatch = 2;
  private cancelTimer: CancelTimer | undefined;
  private isAwaitingDeadline = false;
  private thinking: { readonly seq: number; readonly done: Promise<void> } | undefined;
  private thought: Thought | undefined;

  /** `wake` must store `dueMove()`, and say whether that worked. */
  constructor(
    private readonly ledger: Ledger,
    private readonly ports: MatchPorts,
    private readonly wake: () => Promise<boolean>,
  ) {}

  get isDue(): boolean {
    const { record } = this.ledger;
    return !isPaused(record) && (botToAct(record) !== null || isOverdue(record, this.ports.time.now()));
  }

  dueMove(): Move | null {
    if (!this.isDue) return null;
    const { ledger, ports } = this;
    const { record, rules, position } = ledger;
    const bot = botToAct(record);
    // The match may have moved on while the bot thought, and then it thinks again.
    if (bot?.level === 'hard' && this.thought?.seq !== record.seq) return null;
    if (bot) return { seat: bot.seat, by: 'bot', ruling: playBot(ledger, bot, ports, this.thought) };
    const seat = at(record.toAct, 0);
    const forfeits = record.clock !== null && mustForfeit(record.clock, seat);
    const ruling = forfeits
      ? unwrap(judgeDeparture(rules, position, seat, { type: 'forfeit' }, ledger.nextDice()))
      : playBot(ledger, { seat, level: 'easy' }, ports);
    return { seat, by: 'timeout', ruling };
  }

  /** Call after every change. A bot that is already thinking is not held up by people coming and going. */
  review(): void {
    this.startThinking();
    if (this.cancelTimer && !this.isAwaitingDeadline) return;
    const { record } = this.ledger;
    const { limits, time } = this.ports;
    const left = isClockRunning(record) && !record.clock?.isOverrun ? timeLeft(record, time.now()) : null;
    this.stop();
    if (left !== null) this.wakeIn(left, true);
    else if (this.isDue) this.wakeIn(botDelay(limits.botPaceMs, this.eventsToWatch), false);
  }

  stop(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  /** Thinking happens outside the match's queue, and during the pause that a bot leaves anyway. */
  private startThinking(): void {
    const { record } = this.ledger;
    const bot = botToAct(record);
    if (bot?.level !== 'hard' || this.thinking?.seq === record.seq) return;
    const done = think(this.ledger, bot.seat, this.ports).then((thought) => {
      if (thought.seq === this.ledger.record.seq) this.thought = thought;
    });
    this.thinking = { seq: record.seq, done };
  }

  private wakeIn(delay: number, isDeadline: boolean): void {
    this.isAwaitingDeadline = isDeadline;
    this.cancelTimer = this.ports.time.after(delay, () => void this.run());
  }

  private async run(): Promise<void> {
    const { cancelTimer } = this;
    if (this.thinking?.seq === this.ledger.record.seq) await this.thinking.done;
    // The match was closed, or its timer set anew, while the bot thought.
    if (this.cancelTimer !== cancelTimer) return;
    this.cancelTimer = undefined;
    if (await this.wake()) return;
    this.stop();
    this.wakeIn(RETRY_MS, false);
  }
}
