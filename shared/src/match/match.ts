import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import type { GameModule } from '../engine/game-module';
import type { Chooser, Entry } from '../engine/log';
import { judgeDeparture, judgeIntent, type Ruling } from '../engine/referee';
import type { Seat } from '../engine/seats';
import type { Point } from '../geometry/point';
import type { ChatLine } from '../protocol/chat';
import type { Requests, Snapshot } from '../protocol/messages';
import type { RoomState } from '../protocol/room-state';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { Attendance } from './attendance';
import { isSpectator } from './audience';
import { Autoplay } from './autoplay';
import type { Asker, Change } from './change';
import { Chat } from './chat';
import { withChatAccess } from './chat-access';
import { isOverdue, timeLeft } from './clock';
import { checkBotMatchLimit, createRematch } from './create';
import { Ledger } from './ledger';
import { withAnswer } from './offers';
import {
  offerFault,
  ownContenders,
  resignFault,
  seatToPlay,
  situationOf,
  teamSeatOf,
  wouldCarry,
} from './permissions';
import type { MatchPorts } from './ports';
import { mayChangeRoomState, roomStateOf, snapshotOf } from './public-view';
import { isBotsOnly, seatsOf, type MatchRecord, type Visitor } from './record';
import { askForRematch, isRematchDue } from './seating';
import { LeaseLostError } from './store-errors';

export type Answer = Result<null, Refusal>;

/** Hears of each change after it is stored. */
export interface MatchListener {
  started(): void;
  entryAdded(entry: Entry): void;
  said(line: ChatLine): void;
  /** Alone of these, it is not stored. */
  pointed(seat: Seat, place: Point): void;
  roomChanged(): void;
  /** In place of `roomChanged`, after an entry that changed at most the clock and who is to act. */
  playWentOn(): void;
  /** In place of `roomChanged`, when only a spectator has come or gone. */
  audienceChanged(): void;
  /** The stored match has been loaded elsewhere, deleted, or written to without a reply. This copy must close. */
  superseded(): void;
}

/** One loaded match. It takes requests one at a time, and knows nothing of how they arrive. */
export class Match {
  readonly attendance: Attendance;
  /** The queue: each request starts when the one before it is answered. */
  private lastAnswer: Promise<unknown> = Promise.resolve();
  private readonly autoplay: Autoplay;
  private isClosed = false;

  private constructor(
    private readonly ledger: Ledger,
    readonly chat: Chat,
    readonly ports: MatchPorts,
    private readonly listener: MatchListener,
  ) {
    this.attendance = new Attendance(ports, () => listener.roomChanged());
    this.autoplay = new Autoplay(
      ledger,
      ports,
      async () => (await this.enqueue(() => this.playDueMove())).ok || this.isClosed,
    );
    this.attendance.review(this.record);
    this.autoplay.review();
  }

  static async load(ports: MatchPorts, code: string, listener: MatchListener): Promise<Match | null> {
    const ledger = await Ledger.open(ports, code);
    return ledger && new Match(ledger, await Chat.open(ports.store, ledger.lease), ports, listener);
  }

  get record(): MatchRecord {
    return this.ledger.record;
  }

  get module(): GameModule {
    return this.ledger.module;
  }

  /** True while the match has work to do even if nobody is connected. */
  get isBusy(): boolean {
    return this.autoplay.isDue;
  }

  get epoch(): number {
    return this.ledger.lease.epoch;
  }

  get timeLeft(): number | null {
    return timeLeft(this.record, this.ports.time.now());
  }

  snapshot(): Snapshot {
    return snapshotOf(this.record, this.ledger.state);
  }

  roomState(): RoomState {
    return roomStateOf(this.record, this.attendance);
  }

  arrive(visitor: Visitor): void {
    this.attendance.add(visitor);
    this.settle(isSpectator(this.record, visitor) ? 'audienceChanged' : 'roomChanged');
  }

  leave(visitor: Visitor): void {
    this.attendance.remove(visitor);
    this.settle(isSpectator(this.record, visitor) ? 'audienceChanged' : 'roomChanged');
    if (this.record.phase === 'finished') void this.enqueue(() => this.startRematchIfDue());
  }

  /** Stores a change of seats or settings, judged as things stand when its turn comes. */
  change(visitor: Visitor, judge: (asker: Asker) => Change): Promise<Answer> {
    return this.request(visitor, async (asker) => {
      const change = judge(asker);
      const leavesOnlyBots = change.ok && isBotsOnly(change.value.seats) && !isBotsOnly(this.record.seats);
      const allowed = leavesOnlyBots ? await checkBotMatchLimit(this.ports) : ok(null);
      return allowed.ok ? this.save(change) : allowed;
    });
  }

  act(visitor: Visitor, { seq, intent }: Requests['act']): Promise<Answer> {
    return this.request(visitor, async (asker) => {
      const { record, ledger } = this;
      // A resend must be told that it is stale, whoever is to act by now.
      if (asker.role.seats.length > 0 && record.phase !== 'lobby' && seq !== record.seq)
        return refuse('stale', { given: seq, seq: record.seq });
      const seat = seatToPlay(asker);
      if (!seat.ok) return seat;
      if (isOverdue(record, this.ports.time.now())) return refuse('out-of-time');
      return this.append(
        seat.value,
        'person',
        judgeIntent(ledger.rules, ledger.position, seat.value, intent, ledger.nextDice()),
      );
    });
  }

  resign(visitor: Visitor, { seat }: Requests['resign']): Promise<Answer> {
    return this.request(visitor, async (asker) => {
      const fault = resignFault(asker, seat);
      return fault ? fail(fault) : this.depart(seat, 'resign');
    });
  }

  offer(visitor: Visitor, request: Requests['offer']): Promise<Answer> {
    return this.request(visitor, async (asker) => {
      const fault = offerFault(asker, request);
      if (fault) return fail(fault);
      return request.kind === 'draw' && request.agree && wouldCarry(asker, 'draw')
        ? this.depart(at(ownContenders(asker), 0), 'draw')
        : this.save(ok(withAnswer(asker, request, this.ports.time.now())));
    });
  }

  rematch(visitor: Visitor): Promise<Answer> {
    return this.request(visitor, async (asker) => {
      const asked = await this.save(askForRematch(asker));
      return asked.ok ? this.startRematchIfDue() : asked;
    });
  }

  say(visitor: Visitor, request: Requests['say' | 'emote']): Promise<Answer> {
    return this.enqueue(async () => {
      const line = await this.chat.add(this.record, visitor, request, this.ports.time.date());
      if (line.ok) this.listener.said(line.value);
      return line.ok ? ok(null) : line;
    });
  }

  point(visitor: Visitor, place: Point): Answer {
    const seat = teamSeatOf(this.ledger.state, seatsOf(this.record, visitor));
    if (seat === null) return refuse('no-partner');
    this.listener.pointed(seat, place);
    return ok(null);
  }

  /** Closes this copy if the stored match is no longer the one that it knows. */
  async audit(): Promise<boolean> {
    const { lease } = this.ledger;
    const answer = await this.enqueue(async () => {
      if ((await this.ports.store.epochs([lease.code])).get(lease.code) !== lease.epoch)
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

  private request(visitor: Visitor, answer: (asker: Asker) => Promise<Answer>): Promise<Answer> {
    return this.enqueue(() => {
      const { record, rules, state } = this.ledger;
      const role = { seats: seatsOf(record, visitor), isHost: visitor.isHost };
      return answer({
        ...situationOf(this.roomState(), role, record.series !== record.code, rules, state),
        visitor,
        record,
      });
    });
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
      else this.ports.log.error({ err: error, code: this.record.code }, 'A request failed');
      return refuse('not-saved');
    }
  }

  private async save(change: Change): Promise<Answer> {
    if (!change.ok) return change;
    const wasInLobby = this.record.phase === 'lobby';
    await this.ledger.save(
      withChatAccess(this.record, change.value, this.chat.lines, this.attendance.visitors),
    );
    // The room's state goes first, so that anyone who must now leave has gone before the armies are shown.
    this.settle();
    if (wasInLobby && this.record.header) this.listener.started();
    return ok(null);
  }

  private async append(seat: Seat, by: Chooser, ruling: Result<Ruling, Refusal>): Promise<Answer> {
    if (!ruling.ok) return ruling;
    const before = this.record;
    const endMove = this.ports.meter.startMove();
    const entry = await this.ledger.append(seat, by, ruling.value);
    this.autoplay.eventsToWatch = entry.events.length;
    this.listener.entryAdded(entry);
    endMove();
    // Sending the room's state, and each guest's part of it, would cost more than the move.
    const isRoomSame = !this.attendance.isWaitingForAnyone && !mayChangeRoomState(before, this.record);
    this.settle(isRoomSame ? 'playWentOn' : 'roomChanged');
    return ok(null);
  }

  private depart(seat: Seat, type: 'resign' | 'draw'): Promise<Answer> {
    const { ledger } = this;
    return this.append(
      seat,
      'person',
      judgeDeparture(ledger.rules, ledger.position, seat, { type }, ledger.nextDice()),
    );
  }

  private async playDueMove(): Promise<Answer> {
    const move = this.autoplay.dueMove();
    if (move) return this.append(move.seat, move.by, ok(move.ruling));
    this.settle();
    return ok(null);
  }

  private async startRematchIfDue(): Promise<Answer> {
    if (!isRematchDue(this.roomState())) return ok(null);
    const code = await createRematch(this.ports, this.record);
    return code.ok ? this.save(ok({ ...this.record, rematchCode: code.value })) : code;
  }

  private settle(news: 'roomChanged' | 'playWentOn' | 'audienceChanged' = 'roomChanged'): void {
    if (this.isClosed) return;
    this.attendance.review(this.record);
    this.autoplay.review();
    this.listener[news]();
  }
}
