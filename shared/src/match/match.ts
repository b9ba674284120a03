import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import type { GameModule } from '../engine/game-module';
import type { AnyState } from '../engine/game-types';
import type { Chooser } from '../engine/log';
import { judgeDeparture, judgeIntent, type AcceptedMove } from '../engine/referee';
import type { Seat } from '../engine/seats';
import type { Requests, Snapshot } from '../protocol/messages';
import type { RoomState } from '../protocol/room-state';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { Attendance } from './connections/attendance';
import { isSpectator, roleOf } from './connections/audience';
import { Autoplay } from './life/autoplay';
import { Bookmarks } from './connections/bookmarks';
import type { RequestContext, Change } from './life/change';
import { Chat } from './connections/chat';
import { withChatAccess } from './connections/chat-access';
import { isOverdue, isPaused, timeLeft } from './life/clock';
import type { Alert } from './effects/effects';
import { withinBotMatchLimit } from './life/create';
import { seatsOf } from './seats/keys';
import { MatchRepository } from './life/repository';
import type { MatchListener } from './connections/listener';
import { isAgreed, withAnswer, withPause } from './life/offers';
import {
  offerRefusal,
  ownContenders,
  resignRefusal,
  seatToPlay,
  situationOf,
  type Situation,
  wouldCarry,
} from './permissions';
import type { MatchPorts } from './ports';
import { mayChangeRoomState, roomStateOf, snapshotOf } from './connections/public-view';
import { isBotsOnly, type MatchRecord, type Visitor } from './record';
import { Rematch } from './life/rematch';
import { RequestQueue, type Answer } from './life/request-queue';
import { Revisions } from './life/revisions';
import { LeaseLostError } from './store-errors';
import { Waits } from './seats/waits';

/** One loaded match. It takes requests one at a time, and knows nothing of how they arrive. */
export class Match {
  readonly attendance = new Attendance();
  readonly waits: Waits;
  readonly bookmarks: Bookmarks;
  readonly revisions: Revisions;
  readonly rematch: Rematch;
  private readonly queue = new RequestQueue((error) => {
    if (error instanceof LeaseLostError) this.listener.superseded();
    else this.ports.log.error({ err: error, code: this.record.code }, 'A request failed');
  });
  private readonly autoplay: Autoplay;

  private constructor(
    private readonly repository: MatchRepository,
    readonly chat: Chat,
    readonly ports: MatchPorts,
    private readonly listener: MatchListener,
  ) {
    repository.isLooking = (player) => this.attendance.isLooking(player);
    this.waits = new Waits(repository, this.attendance, ports, () => this.settle());
    const { attendance, queue } = this;
    const save = (record: MatchRecord, alerts?: readonly Alert[]): Promise<Answer> =>
      this.save(ok(record), alerts);
    this.bookmarks = new Bookmarks({ repository, chat, attendance, queue, listener, save });
    const announce = (): void => this.settle();
    this.revisions = new Revisions({ repository, chat, queue, ports, save, announce });
    const roomState = (): RoomState => this.roomState();
    this.rematch = new Rematch({ repository, attendance, queue, ports, save, announce, roomState });
    this.autoplay = new Autoplay(
      repository,
      ports,
      async () => (await this.queue.add(() => this.playDueMove())).ok || this.queue.isClosed,
    );
    this.waits.setTimer();
    this.autoplay.review();
  }

  static async load(ports: MatchPorts, code: string, listener: MatchListener): Promise<Match | null> {
    const repository = await MatchRepository.open(ports, code);
    return (
      repository && new Match(repository, await Chat.open(ports.store, repository.lease), ports, listener)
    );
  }

  get record(): MatchRecord {
    return this.repository.record;
  }

  get module(): GameModule {
    return this.repository.module;
  }

  get state(): AnyState | null {
    return this.repository.state;
  }

  /** True while the match has work to do even if nobody is connected. */
  get isBusy(): boolean {
    return this.autoplay.isDue;
  }

  get epoch(): number {
    return this.repository.lease.epoch;
  }

  get timeLeft(): number | null {
    return timeLeft(this.record, this.ports.time.now());
  }

  snapshot(): Snapshot {
    return snapshotOf(this.record, this.repository.state);
  }

  roomState(): RoomState {
    return roomStateOf(this.record, this.attendance, this.waits, this.rematch);
  }

  situationOf(visitor: Visitor): Situation {
    const { record, rules, state } = this.repository;
    return situationOf(
      this.roomState(),
      roleOf(record, visitor),
      record.series !== record.code,
      rules,
      state,
    );
  }

  /** The seat that this visitor may play now. */
  seatToPlay(visitor: Visitor): Result<Seat, Refusal> {
    const { phase, seats, toAct } = this.record;
    const role = { seats: seatsOf(this.record, visitor) };
    return seatToPlay({ room: { phase, seats, paused: isPaused(this.record) }, role, toAct });
  }

  arrive(visitor: Visitor): void {
    this.attendance.add(visitor);
    this.settle(isSpectator(this.record, visitor) ? 'audienceChanged' : 'roomChanged');
    void this.revisions.claim(visitor);
    this.rematch.recheckMembers();
  }

  leave(visitor: Visitor): void {
    const look = this.attendance.looks.get(visitor);
    const seats = seatsOf(this.record, visitor);
    this.attendance.remove(visitor);
    if (look) void this.bookmarks.keep(visitor, look, look.isLooking);
    if (this.record.phase === 'finished' && !this.queue.isClosed)
      for (const seat of seats) this.rematch.vote.noteLeaving(seat);
    this.settle(seats.length === 0 ? 'audienceChanged' : 'roomChanged');
  }

  /** Stores a change of seats or settings, judged as things stand when its turn comes. */
  change(visitor: Visitor, judge: (context: RequestContext) => Change): Promise<Answer> {
    return this.request(visitor, async (context) => {
      if (await this.revisions.isSignedOut(visitor)) return refuse('no-player');
      const change = judge(context);
      const leavesOnlyBots = change.ok && isBotsOnly(change.value.seats) && !isBotsOnly(this.record.seats);
      return leavesOnlyBots ? withinBotMatchLimit(this.ports, () => this.save(change)) : this.save(change);
    });
  }

  act(visitor: Visitor, { seq, intent }: Requests['act']): Promise<Answer> {
    return this.queue.add(() => {
      const { record, repository } = this;
      // A resend must be told that it is stale, whoever is to act by now.
      if (seq !== record.seq && record.phase !== 'lobby' && !isSpectator(record, visitor))
        return refuse('stale', { given: seq, seq: record.seq });
      const seat = this.seatToPlay(visitor);
      if (!seat.ok) return seat;
      if (isOverdue(record, this.ports.time.now())) return refuse('out-of-time');
      const ruling = judgeIntent(
        repository.rules,
        repository.position,
        seat.value,
        intent,
        repository.nextDice(),
      );
      return this.append(seat.value, 'person', ruling);
    });
  }

  resign(visitor: Visitor, { seat }: Requests['resign']): Promise<Answer> {
    return this.request(visitor, async (context) => {
      const refusal = resignRefusal(context, seat);
      return refusal ? fail(refusal) : this.depart(seat, 'resign');
    });
  }

  offer(visitor: Visitor, request: Requests['offer']): Promise<Answer> {
    return this.request(visitor, async (context) => {
      const refusal = offerRefusal(context, request);
      if (refusal) return fail(refusal);
      return request.kind === 'draw' && request.agree && wouldCarry(context, 'draw')
        ? this.depart(at(ownContenders(context), 0), 'draw')
        : this.save(ok(withAnswer(context, request, this.ports.time.now())));
    });
  }

  say(visitor: Visitor, request: Requests['say' | 'emote']): Promise<Answer> {
    return this.queue.add(async () => {
      const line = await this.chat.add(this.record, visitor, request, this.ports.time.date());
      if (line.ok) this.listener.said(line.value);
      return line.ok ? ok(null) : line;
    });
  }

  /** Closes this copy if the stored match is no longer the one that it knows. */
  async audit(): Promise<boolean> {
    const answer = await this.queue.add(() => this.repository.checkLease().then(() => ok(null)));
    return answer.ok;
  }

  /** Finishes the writes under way, and starts no more. */
  async close(): Promise<void> {
    this.autoplay.stop();
    this.waits.stop();
    this.rematch.vote.stop();
    await this.queue.close();
  }

  private request(visitor: Visitor, answer: (context: RequestContext) => Promise<Answer>): Promise<Answer> {
    return this.queue.add(() => answer({ ...this.situationOf(visitor), visitor, record: this.record }));
  }

  private async save(change: Change, alerts?: readonly Alert[]): Promise<Answer> {
    if (!change.ok) return change;
    const wasInLobby = this.record.phase === 'lobby';
    const reviewed = this.waits.reviewed(change.value);
    await this.repository.save(
      withChatAccess(this.record, reviewed, this.chat.lines, this.attendance.visitors),
      alerts,
    );
    // The room's state goes first, so that anyone who must now leave has gone before the armies are shown.
    this.settle();
    if (wasInLobby && this.record.header) this.listener.started();
    return ok(null);
  }

  private async append(seat: Seat, by: Chooser, ruling: Result<AcceptedMove, Refusal>): Promise<Answer> {
    if (!ruling.ok) return ruling;
    const before = this.record;
    const endMove = this.ports.meter.startMove();
    const entry = await this.repository.append(seat, by, ruling.value);
    this.autoplay.eventsToWatch = entry.events.length;
    this.listener.entryAdded(entry);
    endMove();
    // Sending the room's state, and each guest's part of it, would cost more than the move.
    this.settle(mayChangeRoomState(before, this.record) ? 'roomChanged' : 'playWentOn');
    this.rematch.recheckMembers();
    const { draw, pause } = this.record.offers;
    return draw.length + pause.length === 0 ? ok(null) : this.carryOffers();
  }

  private async carryOffers(): Promise<Answer> {
    const { record, rules, position } = this.repository;
    const contenders = rules.contenders(position);
    if (isAgreed(record, contenders, 'draw')) return this.depart(at(contenders, 0), 'draw');
    if (!isAgreed(record, contenders, 'pause')) return ok(null);
    return this.save(ok(withPause(record, this.ports.time.now())));
  }

  private depart(seat: Seat, type: 'resign' | 'draw'): Promise<Answer> {
    const { rules, position } = this.repository;
    const ruling = judgeDeparture(rules, position, seat, { type }, this.repository.nextDice());
    return this.append(seat, 'person', ruling);
  }

  private async playDueMove(): Promise<Answer> {
    const move = this.autoplay.dueMove();
    if (move) return this.append(move.seat, move.by, ok(move.ruling));
    this.settle();
    return ok(null);
  }

  private settle(news: 'roomChanged' | 'playWentOn' | 'audienceChanged' = 'roomChanged'): void {
    if (this.queue.isClosed) return;
    this.waits.setTimer();
    this.autoplay.review();
    this.listener[news]();
    // Saving reviews the waits.
    if (this.waits.needsSaving)
      void this.revisions.revise((record) => (this.waits.needsSaving ? { ...record } : record));
  }
}
