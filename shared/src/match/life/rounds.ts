import { compact, isEqual } from 'es-toolkit';
import { fail, ok, unwrap } from '../../basics/result';
import type { Play } from '../../engine/log';
import type { Order } from '../../engine/order';
import { revealMs } from '../../engine/party';
import { judgeOrder, judgeRound } from '../../engine/referee';
import type { Seat } from '../../engine/seats';
import { refuse } from '../../text/phrases';
import type { CancelTimer, MatchPorts } from '../ports';
import type { MatchRecord } from '../record';
import { botDelay, think } from '../seats/bot-seats';
import { RETRY_MS } from './autoplay';
import { isOverdue, isPaused, timeHeld, timeLeft } from './clock';
import { awaitedBots, sealedOrders, withOrder, type AwaitedBot } from './orders';
import type { MatchRepository } from './repository';
import type { Answer, RequestQueue } from './request-queue';

const TAKE_OVER_MS = 10_000;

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
  private cancelBots: CancelTimer | undefined;
  private botsAre: 'idle' | 'waiting' | 'thinking' = 'idle';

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
    // Bots never keep a person waiting.
    if (this.botsAre === 'waiting') this.startBotsIn(0);
    return this.store([{ seat, by: 'person', intent: intent.value }]);
  }

  /** Call after every change. */
  review(): void {
    this.cancelDeadline?.();
    if (!this.isRunning) return;
    const { record } = this.repository;
    const now = this.ports.time.now();
    if (this.bots.length > 0) return this.botsAre === 'idle' ? this.startBotsIn(this.botWait) : undefined;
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

  /**
   * Bots that are the only ones to act would play the next round before anyone had seen the last, or before a
   * person could take over from their stand-in.
   */
  private get botWait(): number {
    const [{ botPaceMs }, { bots }] = [this.ports.limits, this];
    if (bots.length < this.repository.record.toAct.length || botPaceMs === 0) return botPaceMs;
    return (
      this.lastRevealMs + (bots.some(({ by }) => by === 'timeout') ? TAKE_OVER_MS : botDelay(botPaceMs, 0))
    );
  }

  private async runBots(): Promise<void> {
    const { repository, bots } = this;
    const { lastRound } = repository;
    const orders = await Promise.all(bots.map((bot) => this.orderOf(bot)));
    const { ok: isStored } = await this.queue.add(() => {
      // While a bot thought, its player may have come back, or the match may have been paused.
      const wanted = this.isRunning && repository.lastRound === lastRound ? this.bots : [];
      const kept = compact(orders.filter((_, index) => wanted.some((bot) => isEqual(bot, bots[index]))));
      return kept.length > 0 ? this.store(kept) : ok(null);
    });
    if (this.queue.isClosed) return;
    this.botsAre = 'idle';
    if (isStored && orders.every(Boolean)) this.review();
    else this.startBotsIn(RETRY_MS);
  }

  private orderOf({ seat, by, level }: AwaitedBot): Promise<Order | null> {
    return think(this.repository, { seat, level }, this.ports, (state, input) => {
      const intent = judgeOrder(this.repository.rules, state, seat, input);
      return intent.ok ? ok({ seat, by, intent: intent.value }) : intent;
    });
  }

  private startBotsIn(delay: number): void {
    this.cancelBots?.();
    this.botsAre = 'waiting';
    this.cancelBots = this.ports.time.after(delay, () => {
      this.botsAre = 'thinking';
      void this.runBots();
    });
  }
}
