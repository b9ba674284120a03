import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import type { AnyState } from '../engine/game';
import type { GameModule } from '../engine/game-module';
import { isRound, type Entry, type Play } from '../engine/log';
import { judgeEndingIntent, judgeIntent, type AcceptedMove } from '../engine/referee';
import type { Seat } from '../engine/seats';
import type { ChatLine } from '../protocol/chat';
import type { Notices, Requests, Snapshot } from '../protocol/messages';
import type { RoomState } from '../protocol/room-state';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { Attendance } from './connections/attendance';
import { isSpectator, roleOf } from './connections/audience';
import { Chat, claimedLines, type ChatChange } from './connections/chat';
import { withChatAccess } from './connections/chat-access';
import { mayChangeRoomState, roomStateOf, snapshotOf } from './connections/public-view';
import type { Alert } from './effects/effects';
import { awaitedPlayers } from './effects/inbox-items';
import { Autoplay } from './life/autoplay';
import type { Change, RequestContext } from './life/change';
import { isOverdue, isPaused, timeHeld, timeLeft } from './life/clock';
import { withinBotMatchLimit } from './life/create';
import { isAgreed, withAnswer, withPause } from './life/offers';
import { sealedOrders, seqRefusal } from './life/orders';
import { Rematch } from './life/rematch';
import { MatchRepository } from './life/repository';
import { RequestQueue, type Answer } from './life/request-queue';
import { Rounds } from './life/rounds';
import {
  offerRefusal,
  ownContenders,
  resignRefusal,
  seatToPlay,
  seatToTaunt,
  situationOf,
  wouldCarry,
  type Situation,
} from './permissions';
import type { MatchPorts } from './ports';
import { isBotsOnly, type MatchRecord, type RecordChange, type Visitor } from './record';
import { seatsOf } from './seats/keys';
import { withSeen, withTokensClaimed } from './seats/ownership';
import { Waits } from './seats/waits';
import { LeaseLostError } from './stored-data';

/** Called after each change is stored. */
interface MatchListener {
  /** The match has started, or its lobby has changed size and so has new options. */
  snapshotChanged(): void;
  entryAdded(entry: Entry): void;
  said(line: ChatLine): void;
  roomChanged(): void;
  /** Called instead of `roomChanged` after an entry that changed at most the clock and who is to act. */
  turnChanged(): void;
  /** Called instead of `roomChanged` when only a spectator has joined or left. */
  audienceChanged(): void;
  /** A player's page has been shown or hidden. */
  lookersChanged(): void;
  /** This copy of the match has lost its lease, and must close. */
  superseded(): void;
}

/** One loaded match. It handles requests one at a time, and does not know how they arrive. */
export class Match {
  readonly attendance = new Attendance();
  readonly waits: Waits;
  readonly rematch: Rematch;
  private readonly queue = new RequestQueue((error) => {
    if (error instanceof LeaseLostError) this.listener.superseded();
    else this.ports.log.error({ err: error, code: this.record.code }, 'A request failed');
  });
  private readonly autoplay: Autoplay;
  private readonly rounds: Rounds;

  private constructor(
    private readonly repository: MatchRepository,
    readonly chat: Chat,
    readonly ports: MatchPorts,
    private readonly listener: MatchListener,
  ) {
    repository.isLooking = (player) => this.attendance.isLooking(player);
    this.waits = new Waits(repository, this.attendance, ports, () => this.announce());
    const save = (record: MatchRecord): Promise<Answer> => this.save(ok(record));
    this.rematch = new Rematch(this, this.queue, save, () => this.announce());
    this.autoplay = new Autoplay(
      repository,
      ports,
      async () => (await this.queue.add(() => this.playDueMove())).ok || this.queue.isClosed,
    );
    this.rounds = new Rounds(repository, ports, this.queue, { save, append: (play) => this.append(play) });
    this.setTimers();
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
    return this.autoplay.isDue || this.rounds.isDue;
  }

  get epoch(): number {
    return this.repository.lease.epoch;
  }

  get timeLeft(): number | null {
    return timeLeft(this.record, this.ports.time.now());
  }

  /** Whether a round of sealed orders is open. */
  get takesOrders(): boolean {
    return this.repository.takesOrders;
  }

  get clock(): Notices['clock'] {
    const heldMs = timeHeld(this.record, this.ports.time.now());
    return { leftMs: this.timeLeft, ...(heldMs > 0 && this.takesOrders && { heldMs }) };
  }

  /** The sealed orders that this visitor gave. A stand-in's order is secret even from the seat's owner. */
  ordersOf(visitor: Visitor): Notices['orders'] {
    if (!this.takesOrders) return [];
    const own = seatsOf(this.record, visitor);
    return sealedOrders(this.repository).flatMap(({ seat, by, intent }) =>
      by === 'person' && own.includes(seat) ? [{ seat, intent }] : [],
    );
  }

  snapshot(): Snapshot {
    return snapshotOf(this.record, this.repository.state);
  }

  roomState(): RoomState {
    const ordered = sealedOrders(this.repository).map(({ seat }) => seat);
    return roomStateOf(this.record, this.attendance, this.waits, this.rematch, ordered);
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
  seatToPlay(visitor: Visitor, wanted?: Seat): Result<Seat, Refusal> {
    // The record's `toAct` leaves out those who have ordered, but they may still change their minds.
    if (this.takesOrders) return seatToPlay(this.situationOf(visitor), wanted);
    const { phase, seats, toAct } = this.record;
    const role = { seats: seatsOf(this.record, visitor) };
    return seatToPlay({ room: { phase, seats, paused: isPaused(this.record) }, role, toAct }, wanted);
  }

  arrive(visitor: Visitor): void {
    this.attendance.add(visitor);
    this.announce(isSpectator(this.record, visitor) ? 'audienceChanged' : 'roomChanged');
    void this.claimTokens(visitor);
    this.rematch.recheckMembers();
  }

  leave(visitor: Visitor): void {
    const look = this.attendance.looks.get(visitor);
    const seats = seatsOf(this.record, visitor);
    this.attendance.remove(visitor);
    if (look) void this.saveSeen(visitor, look, look.isLooking);
    if (this.record.phase === 'finished' && !this.queue.isClosed)
      for (const seat of seats) this.rematch.noteLeaving(seat);
    this.announce(seats.length === 0 ? 'audienceChanged' : 'roomChanged');
  }

  /** Stores a change of seats or settings. `judge` runs when the request reaches the front of the queue. */
  change(visitor: Visitor, judge: (context: RequestContext) => Change): Promise<Answer> {
    return this.request(visitor, async (context) => {
      if (await this.isSignedOut(visitor)) return refuse('no-player');
      const change = judge(context);
      const leavesOnlyBots = change.ok && isBotsOnly(change.value.seats) && !isBotsOnly(this.record.seats);
      return leavesOnlyBots ? withinBotMatchLimit(this.ports, () => this.save(change)) : this.save(change);
    });
  }

  act(visitor: Visitor, request: Requests['act']): Promise<Answer> {
    return this.queue.add(() => {
      const [{ record, repository }, { seq, intent }] = [this, request];
      if (repository.takesOrders || seq < repository.lastRound) return this.order(visitor, request);
      // A resent move must be refused as stale, even if another seat is to act by now.
      if (seq !== record.seq && record.phase !== 'lobby' && !isSpectator(record, visitor))
        return refuse('stale', { given: seq, seq: record.seq });
      const seat = this.seatToPlay(visitor, request.seat);
      if (!seat.ok) return seat;
      if (isOverdue(record, this.ports.time.now())) return refuse('out-of-time');
      const move = judgeIntent(
        repository.rules,
        repository.startedState,
        seat.value,
        intent,
        repository.nextDice(),
      );
      return this.appendMove(seat.value, move);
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
    return this.addLine((now) => this.chat.add(this.record, visitor, request, now));
  }

  taunt(visitor: Visitor, { taunt }: Requests['taunt']): Promise<Answer> {
    return this.addLine(async (now) => {
      const seat = seatToTaunt(this.situationOf(visitor));
      return seat.ok ? this.chat.addTaunt(this.record, visitor, seat.value, taunt, now) : seat;
    });
  }

  private addLine(add: (now: number) => Promise<Result<ChatLine, Refusal>>): Promise<Answer> {
    return this.queue.add(async () => {
      const line = await add(this.ports.time.date());
      if (line.ok) this.listener.said(line.value);
      return line.ok ? ok(null) : line;
    });
  }

  /** Saves the last-seen chat line at once, but the last-seen move only when the tab is hidden, to avoid a write per move. */
  async look(visitor: Visitor, { seq, line, isLooking }: Requests['look']): Promise<Answer> {
    if (isSpectator(this.record, visitor)) return refuse('not-seated');
    const before = this.attendance.looks.get(visitor);
    const look = {
      seq: Math.min(seq, this.record.seq),
      line: Math.min(line, this.chat.lastNumber),
      isLooking,
    };
    this.attendance.looks.set(visitor, look);
    if (before?.isLooking !== isLooking) this.listener.lookersChanged();
    if (isLooking && look.line === before?.line) return ok(null);
    return this.saveSeen(visitor, { ...look, seq: isLooking ? 0 : look.seq }, false);
  }

  /** Stores a change that needs no permission, such as one that follows a sign-out or a deletion. */
  revise(change: RecordChange, changeChat?: ChatChange): Promise<Answer> {
    // A stale copy might find nothing to change, and so never learn that it is stale.
    return this.queue.add(() =>
      this.repository.checkLease().then(() => this.saveRevision(change, changeChat)),
    );
  }

  /** Applies a change that the store already shows, such as a merge of players. Writes nothing. */
  catchUp(change: RecordChange, changeChat: ChatChange): Promise<Answer> {
    return this.queue.add(() => {
      this.chat.lines = changeChat(this.chat.lines, this.record);
      this.repository.record = change(this.record);
      this.announce();
      return ok(null);
    });
  }

  /** Closes this copy if it has lost its lease. Returns whether it still has it. */
  async audit(): Promise<boolean> {
    const answer = await this.queue.add(() => this.repository.checkLease().then(() => ok(null)));
    return answer.ok;
  }

  /** Finishes the writes under way, and starts no more. */
  async close(): Promise<void> {
    this.autoplay.stop();
    this.rounds.stop();
    this.waits.stop();
    this.rematch.stop();
    await this.queue.close();
  }

  private order(visitor: Visitor, request: Requests['act']): Answer | Promise<Answer> {
    const own = seatsOf(this.record, visitor);
    const refusal = own.length > 0 && seqRefusal(this.repository, own, request);
    if (refusal) return fail(refusal);
    const seat = this.seatToPlay(visitor, request.seat);
    return seat.ok ? this.rounds.take(seat.value, request.intent) : seat;
  }

  private request(visitor: Visitor, answer: (context: RequestContext) => Promise<Answer>): Promise<Answer> {
    return this.queue.add(() => answer({ ...this.situationOf(visitor), visitor, record: this.record }));
  }

  /** A socket closes a moment after its device is signed out, and must not take a seat or make a link meanwhile. */
  private async isSignedOut({ device }: Visitor): Promise<boolean> {
    return device !== undefined && !(await this.ports.store.hasDevice(device));
  }

  /** Gives a visitor's player the seats of their tokens, and the lines that they wrote before they had a player. */
  private async claimTokens(visitor: Visitor): Promise<void> {
    const change: RecordChange = (record) => withTokensClaimed(record, visitor);
    const changeChat = (lines: Chat['lines']): Chat['lines'] => claimedLines(lines, visitor);
    if (change(this.record) === this.record && changeChat(this.chat.lines) === this.chat.lines) return;
    await this.queue.add(async () =>
      (await this.isSignedOut(visitor)) ? refuse('no-player') : this.saveRevision(change, changeChat),
    );
  }

  /** The chat is changed first, because it takes the unchanged record to tell who wrote the older lines. */
  private async saveRevision(change: RecordChange, changeChat?: ChatChange): Promise<Answer> {
    const { deletions } = this.chat;
    if (changeChat) await this.chat.change(changeChat, this.record);
    if (this.chat.deletions !== deletions) this.announce();
    const changed = change(this.record);
    return changed === this.record ? ok(null) : this.save(ok(changed));
  }

  /** A page that was cut off while on screen got no alert, and may never have shown the turn. Alert it now. */
  private saveSeen(visitor: Visitor, seen: Requests['look'], wasCutOff: boolean): Promise<Answer> {
    return this.queue.add(() => {
      const { record } = this;
      // The start of play has no entry, so there is no telling whether it was seen.
      const mayBeBehind = seen.seq < record.seq || (record.seq === 0 && record.phase === 'playing');
      const missed = (wasCutOff && mayBeBehind ? awaitedPlayers(record) : [])
        .filter((player) => player === visitor.player && !this.attendance.isLooking(player))
        .map((player): Alert => ({ player, kind: 'turn' }));
      const changed = withSeen(record, visitor, seen);
      return changed === record && missed.length === 0 ? ok(null) : this.save(ok(changed), missed);
    });
  }

  private async save(change: Change, alerts?: readonly Alert[]): Promise<Answer> {
    if (!change.ok) return change;
    const before = this.record;
    const reviewed = this.waits.reviewed(change.value);
    await this.repository.save(
      withChatAccess(this.record, reviewed, this.chat.lines, this.attendance.visitors),
      alerts,
    );
    // Send the room's state first, so that anyone who must now leave is gone before the loadouts are shown.
    this.announce();
    const { phase, seats } = this.record;
    if (before.phase === 'lobby' && (phase !== 'lobby' || seats.length !== before.seats.length))
      this.listener.snapshotChanged();
    return ok(null);
  }

  private async appendMove(seat: Seat, move: Result<AcceptedMove, Refusal>): Promise<Answer> {
    return move.ok ? this.append({ seat, by: 'person', ...move.value }) : move;
  }

  private async append(play: Play): Promise<Answer> {
    const before = this.record;
    const endMove = this.ports.meter.startMove();
    const entry = await this.repository.append(play);
    this.autoplay.eventsToWatch = entry.events.length;
    this.listener.entryAdded(entry);
    endMove();
    // Skip the room's state where possible: sending it to each connection costs more than the move.
    const isRoomChanged = isRound(entry) || this.takesOrders || mayChangeRoomState(before, this.record);
    this.announce(isRoomChanged ? 'roomChanged' : 'turnChanged');
    this.rematch.recheckMembers();
    const { draw, pause } = this.record.offers;
    return draw.length + pause.length === 0 ? ok(null) : this.applyAgreedOffers();
  }

  private async applyAgreedOffers(): Promise<Answer> {
    const { record, rules, startedState } = this.repository;
    const contenders = rules.contenders(startedState);
    if (isAgreed(record, contenders, 'draw')) return this.depart(at(contenders, 0), 'draw');
    if (!isAgreed(record, contenders, 'pause')) return ok(null);
    return this.save(ok(withPause(record, this.ports.time.now())));
  }

  private depart(seat: Seat, type: 'resign' | 'draw'): Promise<Answer> {
    const { rules, startedState } = this.repository;
    const move = judgeEndingIntent(rules, startedState, seat, { type }, this.repository.nextDice());
    return this.appendMove(seat, move);
  }

  private async playDueMove(): Promise<Answer> {
    const move = this.autoplay.dueMove();
    if (move) return this.append(move);
    this.announce();
    return ok(null);
  }

  private setTimers(): void {
    this.waits.setTimer();
    this.autoplay.review();
    this.rounds.review();
  }

  private announce(event: 'roomChanged' | 'turnChanged' | 'audienceChanged' = 'roomChanged'): void {
    if (this.queue.isClosed) return;
    this.setTimers();
    this.listener[event]();
    // `save` updates the waits.
    if (this.waits.needsSaving)
      void this.queue.add(() => (this.waits.needsSaving ? this.save(ok(this.record)) : ok(null)));
  }
}
