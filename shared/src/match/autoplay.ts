import { at, judgeDeparture, unwrap, type Chooser, type Ruling, type Seat } from '@tabletop-tanks/shared';
import type { Services } from '../../../server/src/services';
import { botDelay, botToAct, playBot, think, type Thought } from './bot-seats';
import { isClockRunning, isOverdue, isPaused, mustForfeit, timeLeft } from './clock';
import type { Ledger } from './ledger';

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
  private timer: NodeJS.Timeout | undefined;
  private isAwaitingDeadline = false;
  private thinking: { readonly seq: number; readonly done: Promise<void> } | undefined;
  private thought: Thought | undefined;

  /** `wake` must store `dueMove()`, and say whether that worked. */
  constructor(
    private readonly ledger: Ledger,
    private readonly services: Services,
    private readonly wake: () => Promise<boolean>,
  ) {}

  get isDue(): boolean {
    const { record } = this.ledger;
    return !isPaused(record) && (botToAct(record) !== null || isOverdue(record, this.services.time.now()));
  }

  dueMove(): Move | null {
    const {
      ledger,
      services: { log },
    } = this;
    const { record, rules, state } = ledger;
    if (!this.isDue) return null;
    const bot = botToAct(record);
    // The match may have moved on while the bot thought, and then it thinks again.
    if (bot?.level === 'hard' && this.thought?.seq !== record.seq) return null;
    if (bot) return { seat: bot.seat, by: 'bot', ruling: playBot(ledger, bot, log, this.thought) };
    const seat = at(record.toAct, 0);
    const forfeits = record.clock !== null && mustForfeit(record.clock, seat);
    const ruling = forfeits
      ? unwrap(judgeDeparture(rules, state, seat, { type: 'forfeit' }, ledger.nextDice()))
      : playBot(ledger, { seat, level: 'easy' }, log);
    return { seat, by: 'timeout', ruling };
  }

  /** Call after every change. A bot that is already thinking is not held up by people coming and going. */
  review(): void {
    this.startThinking();
    if (this.timer && !this.isAwaitingDeadline) return;
    const { record } = this.ledger;
    const { settings, time } = this.services;
    const left = isClockRunning(record) && !record.clock?.isOverrun ? timeLeft(record, time.now()) : null;
    this.stop();
    if (left !== null) this.wakeIn(left, true);
    else if (this.isDue) this.wakeIn(botDelay(settings.BOT_PACE_MS, this.eventsToWatch), false);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Thinking happens outside the match's queue, and during the pause that a bot leaves anyway. */
  private startThinking(): void {
    const { record } = this.ledger;
    const bot = botToAct(record);
    if (bot?.level !== 'hard' || this.thinking?.seq === record.seq) return;
    const done = think(this.ledger, bot.seat, this.services.bots).then((thought) => {
      if (thought.seq === this.ledger.record.seq) this.thought = thought;
    });
    this.thinking = { seq: record.seq, done };
  }

  private wakeIn(delay: number, isDeadline: boolean): void {
    this.isAwaitingDeadline = isDeadline;
    this.timer = setTimeout(() => void this.run(), delay);
  }

  private async run(): Promise<void> {
    const { timer } = this;
    if (this.thinking?.seq === this.ledger.record.seq) await this.thinking.done;
    if (this.timer !== timer) return;
    this.timer = undefined;
    if (await this.wake()) return;
    this.stop();
    this.wakeIn(RETRY_MS, false);
  }
}
