import { at } from '../../basics/lists';
import { unwrap } from '../../basics/result';
import type { EndingIntent } from '../../engine/ending';
import type { Play } from '../../engine/log';
import type { Chooser } from '../../engine/order';
import { judgeEndingIntent, judgeIntent, type AcceptedMove } from '../../engine/referee';
import type { Seat } from '../../engine/seats';
import type { CancelTimer, MatchPorts } from '../ports';
import { botDelay, botToAct, think, type BotSeat } from '../seats/bot-seats';
import { isClockRunning, isOverdue, isPaused, mustForfeit, timeLeft } from './clock';
import { dueDeparture, type DueDeparture } from './progress';
import type { MatchRepository } from './repository';

export const RETRY_MS = 2000;

/** A bot's search for one move. `accepted` is undefined while it runs, and null if every bot failed. */
interface BotTask extends BotSeat {
  readonly seq: number;
  readonly done: Promise<void>;
  accepted?: AcceptedMove | null;
}

/** Makes the moves that no person sends: for bots, after a timeout, for deleted players, and after a ruling. Rounds of orders are left to `Rounds`. */
export class Autoplay {
  /** The number of events in the last entry. A bot waits longer after more. */
  eventsToWatch = 2;
  private cancelTimer: CancelTimer | undefined;
  private isAwaitingDeadline = false;
  private botTask: BotTask | undefined;

  /** `wake` must store `dueMove()`, and return whether that worked. */
  constructor(
    private readonly repository: MatchRepository,
    private readonly ports: MatchPorts,
    private readonly wake: () => Promise<boolean>,
  ) {}

  get isDue(): boolean {
    const { record } = this.repository;
    if (this.departureDue !== null) return true;
    if (this.repository.takesOrders) return false;
    return !isPaused(record) && (botToAct(record) !== null || isOverdue(record, this.ports.time.now()));
  }

  /** Null while the bot is still thinking, or if the match has moved on since it began. */
  dueMove(): Play | null {
    if (!this.isDue) return null;
    const { repository, botTask } = this;
    const { record, rules, startedState } = repository;
    const ending = (seat: Seat, by: Chooser, type: EndingIntent['type']): Play => ({
      seat,
      by,
      ...unwrap(judgeEndingIntent(rules, startedState, seat, { type }, repository.nextDice())),
    });
    const { botWanted: bot, departureDue } = this;
    if (departureDue) return ending(departureDue.seat, 'person', departureDue.type);
    if (!bot) return ending(at(record.toAct, 0), 'timeout', 'forfeit');
    if (!botTask?.accepted || !this.isCurrent(botTask, bot)) return null;
    return { seat: bot.seat, by: botToAct(record) ? 'bot' : 'timeout', ...botTask.accepted };
  }

  /** Call after every change. A bot's delay is not restarted when people join or leave. */
  review(): void {
    this.startThinking();
    if (this.cancelTimer && !this.isAwaitingDeadline && !this.departureDue) return;
    const { record } = this.repository;
    const { limits, time } = this.ports;
    const isTimed = isClockRunning(record) && !record.clock?.isOverrun && !this.repository.takesOrders;
    const left = isTimed ? timeLeft(record, time.now()) : null;
    this.stop();
    if (this.departureDue !== null) this.wakeIn(0, false);
    else if (left !== null) this.wakeIn(left, true);
    else if (this.isDue) this.wakeIn(botDelay(limits.botPaceMs, this.eventsToWatch), false);
  }

  stop(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private get departureDue(): DueDeparture | null {
    const { record, rules, state } = this.repository;
    return state && record.phase === 'playing' ? dueDeparture(rules, record, state) : null;
  }

  /** The bot that is to move: the seat's own, or an `easy` one to finish a person's turn after a timeout. */
  private get botWanted(): BotSeat | null {
    if (this.departureDue !== null || this.repository.takesOrders) return null;
    const { record } = this.repository;
    const bot = botToAct(record);
    if (bot || !record.clock || !isOverdue(record, this.ports.time.now())) return bot;
    const seat = at(record.toAct, 0);
    return mustForfeit(record, seat) ? null : { seat, level: 'easy' };
  }

  private isCurrent(botTask: BotTask, { seat, level }: BotSeat): boolean {
    return botTask.seq === this.repository.record.seq && botTask.seat === seat && botTask.level === level;
  }

  /** The bot thinks outside the match's queue, during the delay before its move. */
  private startThinking(): void {
    const bot = this.botWanted;
    if (bot && this.botTask && this.isCurrent(this.botTask, bot)) return;
    if (!bot) {
      this.botTask = undefined;
      return;
    }
    const { repository } = this;
    const dice = repository.diceForNextEntry();
    const done = think(repository, bot, this.ports, (state, intent) =>
      judgeIntent(repository.rules, state, bot.seat, intent, dice()),
    ).then((move) => void (botTask.accepted = move));
    const botTask: BotTask = { ...bot, seq: this.repository.record.seq, done };
    this.botTask = botTask;
  }

  private wakeIn(delay: number, isDeadline: boolean): void {
    this.isAwaitingDeadline = isDeadline;
    this.cancelTimer = this.ports.time.after(delay, () => void this.run());
  }

  private async run(): Promise<void> {
    const { cancelTimer } = this;
    this.startThinking();
    await this.botTask?.done;
    // The match was closed, or the timer was reset, while the bot thought.
    if (this.cancelTimer !== cancelTimer) return;
    this.cancelTimer = undefined;
    const isStuck = this.botTask?.accepted === null;
    if (isStuck) this.botTask = undefined;
    else if (await this.wake()) return;
    this.stop();
    this.wakeIn(RETRY_MS, false);
  }
}
