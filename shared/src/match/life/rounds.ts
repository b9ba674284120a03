import { isEqual } from 'es-toolkit';
import { fail, ok, unwrap, type Result } from '../../basics/result';
import type { Order, Play } from '../../engine/log';
import { revealMs } from '../../engine/party';
import { judgeOrder, judgeRound } from '../../engine/referee';
import type { Seat } from '../../engine/seats';
import type { Refusal } from '../../text/phrase';
import { refuse } from '../../text/phrases';
import type { CancelTimer, MatchPorts } from '../ports';
import type { MatchRecord } from '../record';
import { botDelay, think } from '../seats/bot-seats';
import { RETRY_MS } from './autoplay';
import { isOverdue, isPaused, timeHeld, timeLeft } from './clock';
import { awaitedBots, sealedOrders, withOrder, type AwaitedBot } from './orders';
import type { MatchRepository } from './repository';
import type { Answer, RequestQueue } from './request-queue';

/** The match's own ways to store a change and tell everyone. Call them only from its queue. */
interface Writer {
  save(record: MatchRecord): Promise<Answer>;
  append(play: Play): Promise<Answer>;
}

/** Takes the sealed orders of people and bots, and plays the round once all are in or its time is up. */
export class Rounds {
  /** How long pages take to show the last round. */
  private lastRevealMs = 0;
  private cancelDeadline: CancelTimer | undefined;
  /** Set from when the awaited bots start to think until their orders are stored. */
  private cancelBots: CancelTimer | undefined;

  constructor(
    private readonly repository: MatchRepository,
    private readonly ports: MatchPorts,
    private readonly queue: RequestQueue,
    private readonly writer: Writer,
  ) {}

  /** True while there is work that no person has to ask for. */
  get isDue(): boolean {
    return this.isRunning && (this.bots.length > 0 || this.mayClose);
  }

  /** Call from the match's queue. A refused order leaves the seat's earlier one standing. */
  async take(seat: Seat, input: unknown): Promise<Answer> {
    const { record, rules, startedState } = this.repository;
    if (isOverdue(record, this.ports.time.now())) return refuse('late');
    const intent = judgeOrder(rules, startedState, seat, input);
    if (!intent.ok) return fail(intent.error);
    return this.store([{ seat, by: 'person', intent: intent.value }]);
  }

  /** Call after every change. */
  review(): void {
    this.cancelDeadline?.();
    if (!this.isRunning) return;
    const { record } = this.repository;
    const now = this.ports.time.now();
    if (this.bots.length > 0) return this.startBots();
    const left = record.toAct.length === 0 ? 0 : timeLeft(record, now);
    if (left !== null) this.closeIn(left && left + timeHeld(record, now));
  }

  stop(): void {
    this.cancelDeadline?.();
    this.cancelBots?.();
  }

  private get isRunning(): boolean {
    return this.repository.takesOrders && !isPaused(this.repository.record);
  }

  private get bots(): AwaitedBot[] {
    return awaitedBots(this.repository.record);
  }

  /** A round waits for its bots even past its deadline. */
  private get mayClose(): boolean {
    const { record } = this.repository;
    const isOver = record.toAct.length === 0 || isOverdue(record, this.ports.time.now());
    return this.isRunning && isOver && this.bots.length === 0;
  }

  private async store(orders: readonly Order[]): Promise<Answer> {
    const { record, rules, startedState } = this.repository;
    const turn = rules.turn(startedState);
    const saved = await this.writer.save(
      orders.reduce((next, order) => withOrder(next, turn, order), record),
    );
    // The orders are safe now. If this fails, the deadline's timer tries again.
    if (this.mayClose) void this.queue.add(() => this.close());
    return saved;
  }

  private closeIn(delay: number): void {
    const close = async (): Promise<void> => {
      const { ok: isDone } = await this.queue.add(() => this.close());
      if (!isDone && !this.queue.isClosed) this.closeIn(RETRY_MS);
    };
    this.cancelDeadline?.();
    this.cancelDeadline = this.ports.time.after(delay, () => void close());
  }

  private close(): Answer | Promise<Answer> {
    if (!this.mayClose) {
      if (!this.queue.isClosed) this.review();
      return ok(null);
    }
    const { repository } = this;
    const round = unwrap(
      judgeRound(repository.rules, repository.startedState, sealedOrders(repository), repository.nextDice()),
    );
    this.lastRevealMs = revealMs(round.events);
    return this.writer.append(round);
  }

  /** Bots that are the only ones to act would play the next round before anyone had seen the last. */
  private get botWait(): number {
    const { botPaceMs } = this.ports.limits;
    const isAlone = this.bots.length === this.repository.record.toAct.length;
    return isAlone && botPaceMs > 0 ? this.lastRevealMs + botDelay(botPaceMs, 0) : botPaceMs;
  }

  private startBots(): void {
    if (this.cancelBots) return;
    const { repository, ports, bots } = this;
    const { rules, lastRound } = repository;
    const thoughts = bots.map(async (bot) => {
      const judge = (state: Parameters<typeof rules.toAct>[0], intent: unknown): Result<Order, Refusal> => {
        const accepted = judgeOrder(rules, state, bot.seat, intent);
        return accepted.ok ? ok({ seat: bot.seat, by: bot.by, intent: accepted.value }) : accepted;
      };
      return { bot, order: await think(repository, bot, ports, judge) };
    });
    const finish = async (): Promise<void> => {
      const done = await Promise.all(thoughts);
      const { ok: isStored } = await this.queue.add(() => {
        // While a bot thought, its player may have come back, or the match may have been paused.
        const wanted = this.isRunning && repository.lastRound === lastRound ? this.bots : [];
        const orders = done.flatMap(
          ({ bot, order }) => (wanted.some((each) => isEqual(each, bot)) && order) || [],
        );
        return orders.length > 0 ? this.store(orders) : ok(null);
      });
      if (this.queue.isClosed) return;
      const again = (): void => {
        this.cancelBots = undefined;
        this.review();
      };
      if (isStored && done.every(({ order }) => order)) again();
      else this.cancelBots = ports.time.after(RETRY_MS, again);
    };
    this.cancelBots = ports.time.after(this.botWait, () => void finish());
  }
}
