import { batch, signal, type ReadonlySignal } from '@preact/signals';
import {
  agree,
  applyEvents,
  PROTOCOL_VERSION,
  type EntryNotice,
  type ErrorBody,
  type Game,
  type GameModule,
  type JoinOptions,
  type MatchSummary,
  type RefusalNotice,
  type Replay,
  type Requests,
  type RequestType,
  type Seat,
  type Snapshot,
  type Spectator,
  type Standing,
  type Table,
} from '@tabletop-tanks/shared';
import { History } from './history';
import { t } from '../text';
import { say } from '../text/translate';
import { api, type Reply } from '../net/api';
import { Conversation } from './conversation';
import { pause } from '../net/pause';
import { randomHex } from '../storage/credentials';
import { Link, type LinkStatus } from '../net/socket-connection';
import { noteNonce, noteSeats, noteSeedHash } from '../storage/own-matches';
import { reloadOnce } from '../net/reload';

const HISTORY_RETRY_MS = 3000;

/** The latest position, and the entry that led to it unless it came whole. */
export interface Live extends Snapshot {
  readonly entry: EntryNotice | null;
}

/** What this page knows of one match, kept true across reconnections. */
export class Session {
  readonly table = signal<Table | null>(null);
  readonly standing = signal<Standing>({ seats: [], isHost: false, id: '' });
  readonly live = signal<Live | null>(null);
  /** The intent that has been sent and not yet answered. */
  readonly pending = signal<Requests['act'] | null>(null);
  readonly refusal = signal<Pick<RefusalNotice, 'request' | 'message'> | null>(null);
  readonly isOutdated = signal(false);
  readonly chat: Conversation;
  readonly audience = signal<readonly Spectator[]>([]);
  /** `at` is by `performance.now()`, which no setting of the device's clock can move. */
  readonly clock = signal<{ readonly leftMs: number; readonly at: number } | null>(null);
  /** Counts the times that the server has gone back on moves that this page had seen. */
  readonly rewrites = signal(0);
  history: History;
  readonly code: string;
  readonly isRematch: boolean;
  private readonly link: Link;
  private isFetchingHistory = false;
  private isClosed = false;

  constructor(
    { code, series }: MatchSummary,
    private readonly module: GameModule,
    readonly credentials: JoinOptions,
  ) {
    this.code = code;
    this.isRematch = code !== series;
    this.history = new History(module.rules);
    this.chat = new Conversation(
      code,
      () => this.standing.peek().id,
      (request) => this.send('say', request),
    );
    this.link = new Link(code, credentials, {
      clock: ({ leftMs }) => (this.clock.value = leftMs === null ? null : { leftMs, at: performance.now() }),
      chat: (lines) => this.chat.takeAll(lines),
      said: (line) => this.chat.takeLine(line),
      audience: (audience) => (this.audience.value = audience),
      table: (table) => (this.table.value = table),
      you: (standing) => {
        this.standing.value = standing;
        if (!credentials.watchOnly) noteSeats(code, series, standing.seats);
      },
      snapshot: (snapshot) => this.takeSnapshot(snapshot),
      entry: (entry) => this.takeEntry(entry),
      refusal: (refusal) => this.takeRefusal(refusal),
    });
  }

  get rules(): Game {
    return this.module.rules;
  }

  get status(): ReadonlySignal<LinkStatus> {
    return this.link.status;
  }

  get farewell(): ErrorBody['error'] | null {
    return this.link.farewell;
  }

  /** A host with no seat gets into a closed match by the host token. */
  async fetchReplay(): Reply<Replay> {
    const { history } = this;
    const { token, hostToken } = this.credentials;
    const replay = await api.replay(this.code, hostToken ?? token);
    if (replay.ok && history === this.history) {
      const { entries, header } = replay.value;
      if (history.isContradictedBy(entries, header.state)) this.forgetHistory();
      this.history.add(entries, header.state);
    }
    return replay;
  }

  ping(): void {
    this.link.ping();
  }

  /** Returns false if there is no connection to send it on. */
  send<Type extends RequestType>(type: Type, request: Requests[Type]): boolean {
    const isSent = this.link.send(type, request);
    this.refusal.value = isSent ? null : { request: type, message: t('no-server') };
    return isSent;
  }

  sit(request: Omit<Requests['sit'], 'nonce'>): void {
    // The nonces are frozen once play starts, so one given later proves nothing.
    const nonce = this.table.peek()?.phase === 'playing' ? randomHex() : this.newNonce();
    this.send('sit', { ...request, nonce });
  }

  ready(seat: Seat, loadout: unknown): void {
    this.send('ready', { seat, loadout, nonce: this.newNonce() });
  }

  /** Offline, the intent waits for the next snapshot. It names its `seq`, so sending it again is safe. */
  act(intent: unknown): void {
    const live = this.live.value;
    if (!live || this.pending.value) return;
    this.pending.value = { seq: live.seq, intent };
    this.link.send('act', this.pending.value);
  }

  close(): void {
    this.isClosed = true;
    this.link.close();
  }

  private newNonce(): string {
    const nonce = randomHex();
    noteNonce(this.code, nonce);
    return nonce;
  }

  private takeSnapshot(snapshot: Snapshot): void {
    if (snapshot.protocol !== PROTOCOL_VERSION) {
      this.isOutdated.value = !reloadOnce();
      this.close();
      return;
    }
    noteSeedHash(this.code, snapshot.seedHash);
    const known = this.live.value;
    // Keeping the same position keeps the move that the player was planning.
    const isSame = known?.seq === snapshot.seq && agree(known.state, snapshot.state);
    const wentBack = known !== null && known.state !== null && !isSame && snapshot.seq <= known.seq;
    batch(() => {
      if (wentBack) this.forgetHistory();
      if (!isSame) this.live.value = { ...snapshot, entry: null };
      if (isSame && this.pending.value) this.link.send('act', this.pending.value);
      else this.pending.value = null;
    });
    if (snapshot.seq === 0) this.history.add([], snapshot.state);
    void this.completeHistory();
  }

  private forgetHistory(): void {
    this.history = new History(this.rules);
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
      if (attempt > 0) await pause(HISTORY_RETRY_MS);
      const { ok: isFetched } = await this.fetchReplay();
      this.history.isDelayed.value = !isFetched;
    }
    this.history.isDelayed.value = false;
    this.isFetchingHistory = false;
  }

  private takeEntry(entry: EntryNotice): void {
    const live = this.live.value;
    if (!live || live.state === null || entry.seq <= live.seq) return;
    if (entry.seq > live.seq + 1) {
      this.link.send('sync', null);
      return;
    }
    batch(() => {
      this.live.value = {
        ...live,
        seq: entry.seq,
        state: applyEvents(this.rules, live.state, entry.events),
        entry,
      };
      this.pending.value = null;
      this.history.add([entry]);
    });
  }

  private takeRefusal(refusal: RefusalNotice): void {
    // A stale intent is a resend that has already counted, or one that the match has moved past.
    if (refusal.code === 'stale' || refusal.request === 'ping') return;
    batch(() => {
      if (refusal.request === 'say') this.chat.takeRefusal();
      if (refusal.request === 'act') this.pending.value = null;
      this.refusal.value = { ...refusal, message: say(refusal, this.module) };
    });
  }
}
