import { batch, signal, type ReadonlySignal } from '@preact/signals';
import type { Game } from '@tabletop-tanks/shared/engine/game';
import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import { applyEvents, isRound, type EntryNotice, type Replay } from '@tabletop-tanks/shared/engine/log';
import { isNearlyEqual } from '@tabletop-tanks/shared/engine/nearly-equal';
import { takesOrders } from '@tabletop-tanks/shared/engine/referee';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Tenure } from '@tabletop-tanks/shared/engine/tenure';
import { situationOf, type Situation } from '@tabletop-tanks/shared/match/permissions';
import type { Spectator } from '@tabletop-tanks/shared/protocol/chat';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import {
  PROTOCOL_VERSION,
  type JoinOptions,
  type Notices,
  type RefusalNotice,
  type Requests,
  type RequestType,
  type Role,
  type Snapshot,
} from '@tabletop-tanks/shared/protocol/messages';
import type { MatchSummary, RoomState } from '@tabletop-tanks/shared/protocol/room-state';
import type { ShowNotice } from '@tabletop-tanks/shared/protocol/show';
import { delay, isEqual } from 'es-toolkit';
import { t } from '../../text';
import { say } from '../../text/translate';
import type { Reply } from '../net/api';
import type { Connect, Connection, ConnectionStatus } from '../net/connection';
import { ensurePlayer, me } from '../player/me';
import { saveTokens, tokensFor } from '../storage/credentials';
import { noteNonce, noteSeedHash } from '../storage/dice-witness';
import { noteSeats } from '../storage/own-matches';
import { randomHex } from '../storage/random-hex';
import { Announcements } from './announcements';
import { Conversation } from './conversation';
import { History } from './history';
import { SeatRequests, type SeatRequest } from './seat-requests';

const HISTORY_RETRY_MS = 3000;

/** The latest state, and the entry that led to it. The entry is null if the state came as a snapshot. */
export interface Live extends Snapshot {
  readonly entry: EntryNotice | null;
}

/** The page's view of one match, kept in sync across reconnections. */
export class Session {
  readonly room = signal<RoomState | null>(null);
  readonly role = signal<Role>({ seats: [], isHost: false, id: '' });
  readonly live = signal<Live | null>(null);
  /** The intent that has been sent and not yet answered. */
  readonly pending = signal<Requests['act'] | null>(null);
  /** This device's sealed orders for the open round, as the server has stored them. */
  readonly orders = signal<Notices['orders']>([]);
  readonly refusal = signal<(Pick<RefusalNotice, 'request' | 'message'> & { code?: string }) | null>(null);
  /** The match speaks a newer protocol than this page. */
  readonly isOutdated = signal(false);
  readonly chat: Conversation;
  readonly announcements = new Announcements(() => this.role.peek().seats);
  /** Empty unless a seat has changed hands. */
  readonly tenures = signal<readonly Tenure[]>([]);
  /** The last entry that this device's player has watched. */
  readonly seenSeq = signal(0);
  /** The last point that this side pointed at. */
  readonly pointed = signal<Notices['pointed'] | null>(null);
  /** The latest spectator update, with the last aim carried over. */
  readonly show = signal<ShowNotice>({});
  readonly audience = signal<readonly Spectator[]>([]);
  /** `leftMs` runs down from `at`, which is by `performance.now()`, so changing the device's clock has no effect. */
  readonly clock = signal<{ readonly leftMs: number; readonly at: number } | null>(null);
  /** Counts the times that the server rolled back moves which this page had seen. */
  readonly rewrites = signal(0);
  history: History;
  readonly code: string;
  readonly series: string;
  private readonly connection: Connection;
  private readonly seatRequests: SeatRequests;
  /** A lobby's new seats, and this page's place among them, until the options that go with them have come too. */
  private resized: { readonly room: RoomState; readonly role?: Role } | null = null;
  private isFetchingHistory = false;
  private isClosed = false;
  private signingIn: Promise<void> | undefined;
  private onSnapshot: (() => void) | undefined;

  constructor(
    { code, series }: Pick<MatchSummary, 'code' | 'series'>,
    private readonly module: GameCore,
    connect: Connect,
    private readonly options: Pick<JoinOptions, 'watchOnly'> = {},
  ) {
    this.code = code;
    this.series = series;
    this.seatRequests = new SeatRequests(code, (request) => this.sit(request));
    this.history = new History(module.rules);
    this.chat = new Conversation(
      code,
      () => this.role.value,
      (request) => this.send('say', request),
    );
    this.connection = connect({
      clock: ({ leftMs, heldMs = 0 }) =>
        (this.clock.value = leftMs === null ? null : { leftMs, at: performance.now() + heldMs }),
      orders: (orders) => this.takeOrders(orders),
      chat: (lines) => this.chat.takeAll(lines),
      said: (line) => this.chat.takeLine(line),
      pointed: (place) => (this.pointed.value = place),
      show: (notice) => (this.show.value = { aim: this.show.peek().aim, ...notice }),
      audience: (audience) => (this.audience.value = audience),
      room: (room) => {
        const shown = this.room.peek();
        if (this.resized || (shown && shown.seats.length !== room.seats.length))
          this.resized = { ...this.resized, room };
        else this.takeRoom(room);
      },
      tenures: (tenures) => (this.tenures.value = tenures),
      you: (role) => {
        if (this.resized) this.resized = { ...this.resized, role };
        else this.takeRole(role);
      },
      snapshot: (snapshot) => this.takeSnapshot(snapshot),
      entry: (entry) => this.takeEntry(entry),
      refusal: (refusal) => this.takeRefusal(refusal),
    });
    this.status.subscribe((status) => status !== 'online' && this.seatRequests.noteDisconnected());
  }

  get isRematch(): boolean {
    return this.code !== this.series;
  }

  /** Whether a teammate is playing on another device. */
  get hasPartner(): boolean {
    const { seats, team = [] } = this.role.value;
    return team.some((seat) => !seats.includes(seat));
  }

  get isLocal(): boolean {
    return this.connection.isLocal;
  }

  get rules(): Game {
    return this.module.rules;
  }

  /** The input to permission checks. Null until the room and game state have arrived. */
  get situation(): Situation | null {
    const [room, live] = [this.room.value, this.live.value];
    return room && live && situationOf(room, this.role.value, this.isRematch, this.rules, live.state);
  }

  get status(): ReadonlySignal<ConnectionStatus> {
    return this.connection.status;
  }

  get serverProblem(): ReadonlySignal<string | null> {
    return this.connection.serverProblem;
  }

  get closeReason(): ErrorBody['error'] | null {
    return this.connection.closeReason;
  }

  async fetchReplay(): Reply<Replay> {
    const { history } = this;
    const replay = await this.connection.fetchReplay();
    if (replay.ok && history === this.history) {
      const { entries, header } = replay.value;
      if (history.isContradictedBy(entries, header.state)) this.forgetHistory();
      this.history.add(entries, header.state);
    }
    return replay;
  }

  /** Call before sitting or chatting. A page with no player gets one, or else a token, and joins again with it. */
  async signIn(name?: string): Promise<void> {
    const { player, seats } = this.role.peek();
    if (this.isLocal || player || seats.length > 0) return;
    await (this.signingIn ??= this.rejoinAsPlayer(name).finally(() => (this.signingIn = undefined)));
  }

  private async rejoinAsPlayer(name?: string): Promise<void> {
    await ensurePlayer(name);
    if (this.isClosed || (!me.peek() && tokensFor(this.series).token)) return;
    if (!me.peek()) saveTokens(this.series);
    void this.connection.rejoin();
    await new Promise<void>((resolve) => (this.onSnapshot = resolve));
  }

  /** Reports the last entry and chat line seen, and whether the player is looking and so needs no alerts. */
  look(isLooking: boolean): void {
    if (this.role.peek().seats.length > 0)
      this.connection.send('look', { seq: this.seenSeq.peek(), line: this.chat.lastRead.peek(), isLooking });
  }

  /** Returns false if there is no connection to send it on. */
  send<Type extends RequestType>(type: Type, request: Requests[Type]): boolean {
    const isSent = this.connection.send(type, request);
    this.refusal.value = isSent ? null : { request: type, message: t('no-server') };
    return isSent;
  }

  /** Sends a message that may be lost without the player being told. */
  signal<Type extends 'aim' | 'react' | 'setDoodle'>(type: Type, request: Requests[Type]): void {
    this.connection.send(type, request);
  }

  offer(request: Requests['offer']): void {
    if (this.send('offer', request)) this.announcements.noteOffer(request);
  }

  sit(request: SeatRequest): void {
    // The nonces are frozen once play starts, so one given later proves nothing.
    const nonce = this.room.peek()?.phase === 'playing' ? randomHex() : this.newNonce();
    this.send('sit', { ...request, nonce });
  }

  async takeFirstSeat(name: string): Promise<void> {
    await this.signIn(name);
    this.seatRequests.add({ name }, this.status.peek() === 'online');
  }

  ready(seat: Seat, loadout: unknown): void {
    this.send('ready', { seat, loadout, nonce: this.newNonce() });
  }

  /** Offline, the intent waits for the next snapshot. It names its `seq`, so sending it again is safe. */
  act(intent: unknown, seat?: Seat): void {
    const live = this.live.value;
    const isOrder = live?.state && takesOrders(this.rules, live.state);
    // A later order replaces an earlier one, so it need not wait for the answer.
    if (!live || (this.pending.value && !isOrder)) return;
    this.pending.value = { seq: live.seq, intent, ...(isOrder && { seat }) };
    this.connection.send('act', this.pending.value);
  }

  close(): void {
    this.isClosed = true;
    this.connection.close();
  }

  private newNonce(): string {
    const nonce = randomHex();
    noteNonce(this.code, nonce);
    return nonce;
  }

  private takeRoom(room: RoomState): void {
    if (!this.options.watchOnly) this.announcements.takeRoom(this.room.peek(), room);
    this.room.value = room;
  }

  private takeResized(): void {
    const { resized } = this;
    this.resized = null;
    if (resized?.role) this.takeRole(resized.role);
    if (resized) this.takeRoom(resized.room);
  }

  private takeRole(role: Role): void {
    batch(() => {
      this.role.value = role;
      this.seenSeq.value = Math.max(this.seenSeq.peek(), role.seen?.seq ?? 0);
      this.chat.noteRead(role.seen?.line ?? 0);
    });
    if (this.options.watchOnly) return;
    if (!this.isLocal) noteSeats(this.code, this.series, role.player ? [] : role.seats);
    this.seatRequests.takeSeats(role.seats);
  }

  private takeSnapshot(snapshot: Snapshot): void {
    if (snapshot.protocol !== PROTOCOL_VERSION) {
      this.isOutdated.value = true;
      this.close();
      return;
    }
    noteSeedHash(this.code, snapshot.seedHash);
    const known = this.live.value;
    // Keep an unchanged state object, so that the player's planned move survives a reconnection.
    const isSame = known?.seq === snapshot.seq && isNearlyEqual(this.rules, known.state, snapshot.state);
    const wentBack = known !== null && known.state !== null && !isSame && snapshot.seq <= known.seq;
    batch(() => {
      if (wentBack) this.forgetHistory();
      if (!isSame || !isEqual(known.options, snapshot.options))
        this.live.value = { ...snapshot, entry: null };
      this.takeResized();
      // The server judges an order even if the match has moved on: its round may still be open, or it is told to be late.
      const pending = this.pending.value;
      if (pending && (isSame || (pending.seat !== undefined && !wentBack)))
        this.connection.send('act', pending);
      else this.pending.value = null;
    });
    if (snapshot.seq === 0) this.history.add([], snapshot.state);
    void this.completeHistory();
    this.onSnapshot?.();
  }

  private forgetHistory(): void {
    this.history = new History(this.rules);
    this.seenSeq.value = 0;
    this.rewrites.value++;
  }

  private get lacksHistory(): boolean {
    const live = this.live.peek();
    return !this.isClosed && live !== null && live.state !== null && this.history.lastSeq < live.seq;
  }

  private async completeHistory(): Promise<void> {
    if (this.isFetchingHistory) return;
    this.isFetchingHistory = true;
    for (let attempt = 0; this.lacksHistory; attempt++) {
      if (attempt > 0) await delay(HISTORY_RETRY_MS);
      const { ok: isFetched } = await this.fetchReplay();
      this.history.isDelayed.value = !isFetched;
    }
    this.history.isDelayed.value = false;
    this.isFetchingHistory = false;
  }

  private takeEntry(entry: EntryNotice): void {
    const live = this.live.value;
    if (!live?.state || entry.seq <= live.seq) return;
    if (entry.seq > live.seq + 1) {
      this.connection.send('sync', null);
      return;
    }
    const state = applyEvents(this.rules, live.state, entry.events);
    batch(() => {
      this.live.value = { ...live, seq: entry.seq, state, entry };
      // An order outlasts another seat's resignation.
      if (isRound(entry) || this.pending.value?.seat === undefined) this.pending.value = null;
      if (isRound(entry)) this.orders.value = [];
      this.history.add([entry]);
    });
  }

  private takeOrders(orders: Notices['orders']): void {
    const pending = this.pending.value;
    batch(() => {
      this.orders.value = orders;
      if (orders.some(({ seat, intent }) => seat === pending?.seat && isEqual(intent, pending.intent)))
        this.pending.value = null;
    });
  }

  private takeRefusal(refusal: RefusalNotice): void {
    if (refusal.code === 'stale' && this.pending.value?.seat !== undefined) this.pending.value = null;
    // A stale intent is a resend that has already counted, or one that the match has moved past.
    if (refusal.code === 'stale' || ['ping', 'look', 'aim', 'react'].includes(refusal.request)) return;
    // A second tap on Start, or a second tab's, has got what it wanted.
    if (refusal.request === 'start' && refusal.code === 'already-started') return;
    if (refusal.request === 'sit') this.seatRequests.takeRefusal(refusal);
    batch(() => {
      if (refusal.request === 'say') this.chat.takeRefusal();
      if (refusal.request === 'act') this.pending.value = null;
      this.refusal.value = { ...refusal, message: say(refusal, this.module) };
    });
  }
}
