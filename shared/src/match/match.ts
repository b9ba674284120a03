import {
  at,
  judgeDeparture,
  judgeIntent,
  ok,
  refuse,
  type ChatLine,
  type Chooser,
  type Entry,
  type Refusal,
  type Requests,
  type Result,
  type Ruling,
  type Seat,
  type Snapshot,
  type Table,
} from '@tabletop-tanks/shared';
import type { Services } from '../../../server/src/services';
import { LeaseLostError } from '../../../server/src/store/match-store';
import { Attendance } from './attendance';
import { Autoplay } from './autoplay';
import { Chat } from './chat';
import { withChatAccess } from './chat-access';
import { isOverdue, isPaused, timeLeft } from './clock';
import { checkBotMatchLimit, createRematch } from './create';
import { Ledger } from './ledger';
import { answerOffer, isDrawAgreed } from './offers';
import { mayChangeTable, snapshotOf, tableOf } from './public-view';
import { isBotsOnly, seatsOf, type MatchRecord, type Visitor } from './record';
import { askForRematch, isRematchDue, type Change } from './seating';

export type Answer = Result<null, Refusal>;

/** Hears of each change after it is stored. */
export interface MatchListener {
  started(): void;
  entryAdded(entry: Entry): void;
  said(line: ChatLine): void;
  tableChanged(): void;
  /** In place of `tableChanged`, after an entry that changed at most the clock and who is to act. */
  playWentOn(): void;
  /** The stored match has been loaded elsewhere, deleted, or written to without a reply. This copy must close. */
  superseded(): void;
}

/** One loaded match. It takes requests one at a time, and knows nothing of sockets. */
export class Match {
  readonly attendance: Attendance;
  /** The queue: each request starts when the one before it is answered. */
  private lastAnswer: Promise<unknown> = Promise.resolve();
  private readonly autoplay: Autoplay;
  private isClosed = false;

  private constructor(
    private readonly ledger: Ledger,
    readonly chat: Chat,
    private readonly services: Services,
    private readonly listener: MatchListener,
  ) {
    this.attendance = new Attendance(services.settings.ABSENT_SECONDS, () => listener.tableChanged());
    this.autoplay = new Autoplay(
      ledger,
      services,
      async () => (await this.enqueue(() => this.playDueMove())).ok || this.isClosed,
    );
    this.attendance.review(this.record);
    this.autoplay.review();
  }

  static async load(services: Services, code: string, listener: MatchListener): Promise<Match | null> {
    const ledger = await Ledger.open(services, code);
    return ledger && new Match(ledger, await Chat.open(services.store, ledger.lease), services, listener);
  }

  get record(): MatchRecord {
    return this.ledger.record;
  }

  /** True while the match has work to do even if nobody is connected. */
  get isBusy(): boolean {
    return this.autoplay.isDue;
  }

  get epoch(): number {
    return this.ledger.lease.epoch;
  }

  get timeLeft(): number | null {
    return timeLeft(this.record, this.services.time.now());
  }

  snapshot(): Snapshot {
    return snapshotOf(this.record, this.ledger.state);
  }

  table(): Table {
    return tableOf(this.record, this.attendance);
  }

  arrive(visitor: Visitor): void {
    this.attendance.visitors.add(visitor);
    this.settle();
  }

  leave(visitor: Visitor): void {
    this.attendance.visitors.delete(visitor);
    this.settle();
    if (this.record.phase === 'finished') void this.enqueue(() => this.startRematchIfDue());
  }

  /** Stores a change of seats or settings, judged against the record as it is when its turn comes. */
  change(judge: (record: MatchRecord) => Change): Promise<Answer> {
    return this.enqueue(async () => {
      const change = judge(this.record);
      const leavesOnlyBots = change.ok && isBotsOnly(change.value.seats) && !isBotsOnly(this.record.seats);
      const allowed = leavesOnlyBots ? await checkBotMatchLimit(this.services) : ok(null);
      return allowed.ok ? this.save(change) : allowed;
    });
  }

  act(visitor: Visitor, { seq, intent }: Requests['act']): Promise<Answer> {
    return this.enqueue(async () => {
      const { record, ledger } = this;
      const ownSeats = seatsOf(record, visitor);
      if (ownSeats.length === 0) return refuse('not-seated');
      if (record.phase === 'lobby') return refuse('not-started');
      if (seq !== record.seq) return refuse('stale', { given: seq, seq: record.seq });
      if (record.phase === 'finished') return refuse('match-over');
      const seat = record.toAct.find((candidate) => ownSeats.includes(candidate));
      if (seat === undefined) return refuse('not-your-turn');
      if (at(record.seats, seat).kind !== 'human') return refuse('bot-is-playing');
      if (isPaused(record)) return refuse('paused');
      if (isOverdue(record, this.services.time.now())) return refuse('out-of-time');
      return this.append(
        seat,
        'person',
        judgeIntent(ledger.rules, ledger.state, seat, intent, ledger.nextDice()),
      );
    });
  }

  resign(visitor: Visitor, { seat }: Requests['resign']): Promise<Answer> {
    return this.enqueue(async () => {
      if (!seatsOf(this.record, visitor).includes(seat)) return refuse('not-your-seat');
      return this.record.phase === 'lobby' ? refuse('not-started') : this.depart(seat, 'resign');
    });
  }

  offer(visitor: Visitor, request: Requests['offer']): Promise<Answer> {
    return this.enqueue(async () => {
      const { record, ledger } = this;
      if (record.phase !== 'playing') return refuse(record.phase === 'lobby' ? 'not-started' : 'match-over');
      const contenders = ledger.rules.contenders(ledger.state);
      const change = answerOffer(record, visitor, request, contenders, this.services.time.now());
      const seat = seatsOf(record, visitor).find((own) => contenders.includes(own));
      return change.ok && seat !== undefined && isDrawAgreed(change.value, contenders)
        ? this.depart(seat, 'draw')
        : this.save(change);
    });
  }

  rematch(visitor: Visitor): Promise<Answer> {
    return this.enqueue(async () => {
      const asked = await this.save(askForRematch(this.record, visitor));
      return asked.ok ? this.startRematchIfDue() : asked;
    });
  }

  say(visitor: Visitor, request: Requests['say' | 'emote']): Promise<Answer> {
    return this.enqueue(async () => {
      const line = await this.chat.add(this.record, visitor, request);
      if (line.ok) this.listener.said(line.value);
      return line.ok ? ok(null) : line;
    });
  }

  /** Closes this copy if the stored match is no longer the one that it knows. */
  async audit(): Promise<boolean> {
    const { lease } = this.ledger;
    const answer = await this.enqueue(async () => {
      if ((await this.services.store.epochs([lease.code])).get(lease.code) !== lease.epoch)
        throw new LeaseLostError(`Match ${lease.code} has changed elsewhere`);
      return ok(null);
    });
    return answer.ok;
  }

  /** Finishes the writes under way, and starts no more. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.autoplay.stop();
    this.attendance.stop();
    await this.lastAnswer;
  }

  private enqueue(task: () => Promise<Answer>): Promise<Answer> {
    if (this.isClosed) return Promise.resolve(refuse('unavailable'));
    const answer = this.answerAfter(this.lastAnswer, task);
    this.lastAnswer = answer;
    return answer;
  }

  /** Never rejects, which would fail the next request too. */
  private async answerAfter(previous: Promise<unknown>, task: () => Promise<Answer>): Promise<Answer> {
    try {
      await previous;
      return await task();
    } catch (error) {
      if (error instanceof LeaseLostError) this.listener.superseded();
      else this.services.log.error({ err: error, code: this.record.code }, 'A request failed');
      return refuse('not-saved');
    }
  }

  private async save(change: Change): Promise<Answer> {
    if (!change.ok) return change;
    const wasInLobby = this.record.phase === 'lobby';
    await this.ledger.save(
      withChatAccess(this.record, change.value, this.chat.lines, this.attendance.visitors),
    );
    // The table goes first, so that anyone who must now leave has gone before the armies are shown.
    this.settle();
    if (wasInLobby && this.record.header) this.listener.started();
    return ok(null);
  }

  private async append(seat: Seat, by: Chooser, ruling: Result<Ruling, Refusal>): Promise<Answer> {
    if (!ruling.ok) return ruling;
    const before = this.record;
    const startedAt = performance.now();
    const entry = await this.ledger.append(seat, by, ruling.value);
    this.autoplay.eventsToWatch = entry.events.length;
    this.listener.entryAdded(entry);
    this.services.metrics.moveSeconds.observe((performance.now() - startedAt) / 1000);
    // Building the table, and each guest's part of it, would cost more than the move.
    const isTableSame = !this.attendance.isWaitingForAnyone && !mayChangeTable(before, this.record);
    this.settle(isTableSame ? 'playWentOn' : 'tableChanged');
    return ok(null);
  }

  private depart(seat: Seat, type: 'resign' | 'draw'): Promise<Answer> {
    const { ledger } = this;
    return this.append(
      seat,
      'person',
      judgeDeparture(ledger.rules, ledger.state, seat, { type }, ledger.nextDice()),
    );
  }

  private async playDueMove(): Promise<Answer> {
    const move = this.autoplay.dueMove();
    if (move) return this.append(move.seat, move.by, ok(move.ruling));
    this.settle();
    return ok(null);
  }

  private async startRematchIfDue(): Promise<Answer> {
    if (!isRematchDue(this.record, this.attendance)) return ok(null);
    const code = await createRematch(this.services, this.record);
    return code.ok ? this.save(ok({ ...this.record, rematchCode: code.value })) : code;
  }

  private settle(news: 'tableChanged' | 'playWentOn' = 'tableChanged'): void {
    if (this.isClosed) return;
    this.attendance.review(this.record);
    this.autoplay.review();
    this.listener[news]();
  }
}
