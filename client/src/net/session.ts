import { batch, signal, type ReadonlySignal } from '@preact/signals';
import {
  applyEvents,
  PROTOCOL_VERSION,
  type EntryNotice,
  type Game,
  type MatchSummary,
  type RefusalNotice,
  type Requests,
  type RequestType,
  type Seat,
  type Snapshot,
  type Standing,
  type Table,
} from '@tabletop-tanks/shared';
import { History } from '../playback/history';
import { t } from '../text';
import { api } from './api';
import { credentialsFor, randomHex } from './identity';
import { Link, type LinkStatus } from './link';

/** The latest position, and the entry that led to it unless it came whole. */
export interface Live extends Snapshot {
  readonly entry: EntryNotice | null;
}

/** What this page knows of one match, kept true across reconnections. */
export class Session {
  readonly table = signal<Table | null>(null);
  readonly standing = signal<Standing>({ seats: [], isHost: false });
  readonly live = signal<Live | null>(null);
  /** The intent that has been sent and not yet answered. */
  readonly pending = signal<Requests['act'] | null>(null);
  readonly refusal = signal<Pick<RefusalNotice, 'message'> | null>(null);
  readonly isOutdated = signal(false);
  readonly history: History;
  readonly code: string;
  readonly isRematch: boolean;
  private readonly link: Link;

  constructor(
    { code, series }: MatchSummary,
    readonly rules: Game,
  ) {
    this.code = code;
    this.isRematch = code !== series;
    this.history = new History(rules);
    this.link = new Link(code, credentialsFor(series), {
      table: (table) => (this.table.value = table),
      you: (standing) => (this.standing.value = standing),
      snapshot: (snapshot) => this.takeSnapshot(snapshot),
      entry: (entry) => this.takeEntry(entry),
      refusal: (refusal) => this.takeRefusal(refusal),
    });
  }

  get status(): ReadonlySignal<LinkStatus> {
    return this.link.status;
  }

  send<Type extends RequestType>(type: Type, request: Requests[Type]): void {
    this.refusal.value = this.link.send(type, request) ? null : { message: t('no-server') };
  }

  sit(request: Omit<Requests['sit'], 'nonce'>): void {
    this.send('sit', { ...request, nonce: randomHex() });
  }

  ready(seat: Seat, loadout: unknown): void {
    this.send('ready', { seat, loadout, nonce: randomHex() });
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

  private takeSnapshot(snapshot: Snapshot): void {
    if (snapshot.protocol !== PROTOCOL_VERSION) {
      this.isOutdated.value = true;
      this.close();
      return;
    }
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
    const replay = await api.replay(this.code);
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
      this.refusal.value = refusal;
    });
  }
}
