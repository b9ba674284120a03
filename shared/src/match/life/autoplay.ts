import { at } from '../../basics/lists';
import { unwrap } from '../../basics/result';
import type { Departure } from '../../engine/ending';
import type { Chooser } from '../../engine/log';
import { judgeDeparture, type AcceptedMove } from '../../engine/referee';
import type { Seat } from '../../engine/seats';
import { botDelay, botToAct, think, type BotSeat } from '../seats/bot-seats';
import { isClockRunning, isOverdue, isPaused, mustForfeit, timeLeft } from './clock';
import type { MatchRepository } from './repository';
import type { CancelTimer, MatchPorts } from '../ports';
import { dueDeparture, type DueDeparture } from './progress';

const RETRY_MS = 2000;

export interface Move {
  readonly seat: Seat;
  readonly by: Chooser;
  readonly ruling: AcceptedMove;
}

/** A bot's work on one position. `ruling` is null if every bot failed. */
interface Thought extends BotSeat {
  readonly seq: number;
  readonly done: Promise<void>;
  ruling?: AcceptedMove | null;
}

/** The moves that a match makes by itself: for bots, for people whose time has run out, for deleted players, and after a ruling. */
export class Autoplay {
  /** How much happened in the last entry, which a bot leaves time to watch. */
  eventsToWatch = 2;
  private cancelTimer: CancelTimer | undefined;
  private isAwaitingDeadline = false;
  private thought: Thought | undefined;

  /** `wake` must store `dueMove()`, and say whether that worked. */
  constructor(
    private readonly repository: MatchRepository,
    private readonly ports: MatchPorts,
    private readonly wake: () => Promise<boolean>,
  ) {}

  get isDue(): boolean {
    const { record } = this.repository;
    if (this.departureDue !== null) return true;
    return !isPaused(record) && (botToAct(record) !== null || isOverdue(record, this.ports.time.now()));
  }

  /** Null while a bot has yet to think. The match may have moved on meanwhile, and then it thinks again. */
  dueMove(): Move | null {
    if (!this.isDue) return null;
    const { repository, thought } = this;
    const { record, rules, position } = repository;
    const departure = (seat: Seat, by: Chooser, type: Departure['type']): Move => ({
      seat,
      by,
      ruling: unwrap(judgeDeparture(rules, position, seat, { type }, repository.nextDice())),
    });
    const { botWanted: bot, departureDue } = this;
    if (departureDue) return departure(departureDue.seat, 'person', departureDue.type);
    if (!bot) return departure(at(record.toAct, 0), 'timeout', 'forfeit');
    if (!thought?.ruling || !this.isCurrent(thought, bot)) return null;
    return { seat: bot.seat, by: botToAct(record) ? 'bot' : 'timeout', ruling: thought.ruling };
  }

  /** Call after every change. A bot that is already thinking is not held up by people coming and going. */
  review(): void {
    this.startThinking();
    if (this.cancelTimer && !this.isAwaitingDeadline && !this.departureDue) return;
    const { record } = this.repository;
    const { limits, time } = this.ports;
    const left = isClockRunning(record) && !record.clock?.isOverrun ? timeLeft(record, time.now()) : null;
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

  /** The bot that is to move: a seat's own, or an `easy` one for a person whose time has run out but who does not yet forfeit. */
  private get botWanted(): BotSeat | null {
    if (this.departureDue !== null) return null;
    const { record } = this.repository;
    const bot = botToAct(record);
    if (bot || !record.clock || !isOverdue(record, this.ports.time.now())) return bot;
    const seat = at(record.toAct, 0);
    return mustForfeit(record.clock, seat) ? null : { seat, level: 'easy' };
  }

  private isCurrent(thought: Thought, { seat, level }: BotSeat): boolean {
    return thought.seq === this.repository.record.seq && thought.seat === seat && thought.level === level;
  }

  /** Thinking happens outside the match's queue, and during the pause that a bot leaves anyway. */
  private startThinking(): void {
    const bot = this.botWanted;
    if (bot && this.thought && this.isCurrent(this.thought, bot)) return;
    if (!bot) {
      this.thought = undefined;
      return;
    }
    const done = think(this.repository, bot, this.ports).then((ruling) => void (thought.ruling = ruling));
    const thought: Thought = { ...bot, seq: this.repository.record.seq, done };
    this.thought = thought;
  }

  private wakeIn(delay: number, isDeadline: boolean): void {
    this.isAwaitingDeadline = isDeadline;
    this.cancelTimer = this.ports.time.after(delay, () => void this.run());
  }

  private async run(): Promise<void> {
    const { cancelTimer } = this;
    this.startThinking();
    await this.thought?.done;
    // The match was closed, or its timer set anew, while the bot thought.
    if (this.cancelTimer !== cancelTimer) return;
    this.cancelTimer = undefined;
    const isStuck = this.thought?.ruling === null;
    if (isStuck) this.thought = undefined;
    else if (await this.wake()) return;
    this.stop();
    this.wakeIn(RETRY_MS, false);
  }
}
