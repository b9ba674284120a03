import { batch, signal, type ReadonlySignal } from '@preact/signals';
import {
  applyEvents,
  CHAT,
  PROTOCOL_VERSION,
  type ChatLine,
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
import { History } from '../playback/history';
import { t } from '../text';
import { say } from '../text/translate';
import { api, type Reply } from './api';
import { randomHex } from './identity';
import { Link, type LinkStatus } from './link';
import { noteNonce, noteSeats, noteSeedHash } from './memory';
import { reloadOnceFor } from './upgrade';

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
  readonly chat = signal<readonly ChatLine[]>([]);
  /** The line that came last while this page was open. */
  readonly lastSaid = signal<ChatLine | null>(null);
  readonly audience = signal<readonly Spectator[]>([]);
  /** `at` is by `performance.now()`, which no setting of the device's clock can move. */
  readonly clock = signal<{ readonly leftMs: number; readonly at: number } | null>(null);
  readonly history: History;
  readonly code: string;
  readonly isRematch: boolean;
  private readonly link: Link;

  constructor(
    { code, series }: MatchSummary,
    private readonly module: GameModule,
    readonly credentials: JoinOptions,
  ) {
    this.code = code;
    this.isRematch = code !== series;
    this.history = new History(module.rules);
    this.link = new Link(code, credentials, {
      clock: ({ leftMs }) => (this.clock.value = leftMs === null ? null : { leftMs, at: performance.now() }),
      chat: (lines) => (this.chat.value = lines),
      said: (line) => {
        this.chat.value = [...this.chat.value, line].slice(-2 * CHAT.linesKept);
        this.lastSaid.value = line;
      },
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
  fetchReplay(): Reply<Replay> {
    const { token, hostToken } = this.credentials;
    return api.replay(this.code, hostToken ?? token);
  }

  ping(): void {
    this.link.ping();
  }

  send<Type extends RequestType>(type: Type, request: Requests[Type]): void {
    this.refusal.value = this.link.send(type, request) ? null : { request: type, message: t('no-server') };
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
    this.link.close();
  }

  private newNonce(): string {
    const nonce = randomHex();
    noteNonce(this.code, nonce);
    return nonce;
  }

  private takeSnapshot(snapshot: Snapshot): void {
    if (snapshot.protocol !== PROTOCOL_VERSION) {
      this.isOutdated.value = !reloadOnceFor(snapshot.protocol);
      this.close();
      return;
    }
    noteSeedHash(this.code, snapshot.seedHash);
    const known = this.live.value;
    // Keeping the same position keeps the move that the player was planning.
    const isNews =
      !known || known.seq !== snapshot.seq || (known.state === null) !== (snapshot.state === null);
    batch(() => {
      if (isNews) this.live.value = { ...snapshot, entry: null };
      if (this.pending.value?.seq === snapshot.seq) this.link.send('act', this.pending.value);
      else this.pending.value = null;
    });
    if (snapshot.state !== null && this.history.lastSeq < snapshot.seq) void this.fetchHistory(snapshot);
  }

  private async fetchHistory({ seq, state }: Snapshot): Promise<void> {
    if (seq === 0) {
      this.history.add([], state);
      return;
    }
    const replay = await this.fetchReplay();
    if (replay.ok) this.history.add(replay.value.entries, replay.value.header.state);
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
      if (refusal.request === 'act') this.pending.value = null;
      this.refusal.value = { ...refusal, message: say(refusal, this.module) };
    });
  }
}
