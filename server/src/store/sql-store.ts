import type { ChatLine, Entry, MatchSummary } from '@tabletop-tanks/shared';
import {
  consequencesOf,
  isListed,
  LeaseLostError,
  readStored,
  type Consequences,
  type Lease,
  type MatchRecord,
  type MatchStore,
  type Progress,
  type StoredEntry,
} from '@tabletop-tanks/shared/match';
import { AlertStore } from './alerts';
import { ClubStore } from './clubs/clubs';
import { consequenceStatements, noteUnread } from './consequence-statements';
import type { Database } from './database';
import { ExpiryStore } from './expiry';
import { FriendStore } from './friends';
import { HeartbeatStore } from './heartbeat';
import { InboxStore } from './inbox';
import { KeptStore } from './kept';
import { IS_BOT_MATCH, IS_LISTED } from './migrations';
import { insertEntry, updateProgress, updateUnindexedProgress } from './move-statements';
import { PairingStore } from './pairings';
import { PlayerStore } from './players';
import {
  makeEntryRow,
  makeMatchRow,
  makeProgressRow,
  parseEntryRow,
  parseMatchRow,
  parseSummaryRow,
  SUMMARY_COLUMNS,
  unlessDamaged,
} from './rows';
import type { MatchRow } from './schema';
import type { GuardedWrite, Statement } from './statement';
import { chatLineSchema } from './stored-json';

/** How far a match's time of last activity may fall behind its moves. */
const ACTIVITY_LAG_MS = 60_000;

export class SqlStore implements MatchStore {
  readonly expiry: ExpiryStore;
  readonly heartbeat: HeartbeatStore;
  readonly players: PlayerStore;
  readonly pairings: PairingStore;
  readonly inbox: InboxStore;
  readonly friends: FriendStore;
  readonly kept: KeptStore;
  readonly alerts: AlertStore;
  readonly clubs: ClubStore;
  /** The stored time of last activity of each match that is leased. */
  private readonly activeAt = new WeakMap<Lease, number>();

  /** Rises when this node does something that may put a match on the public list or take one off. */
  listRevision = 0;

  constructor(
    private readonly db: Database,
    private readonly hasWebhook = false,
  ) {
    this.expiry = new ExpiryStore(db);
    this.heartbeat = new HeartbeatStore(db);
    this.players = new PlayerStore(db);
    this.pairings = new PairingStore(db);
    this.inbox = new InboxStore(db);
    this.friends = new FriendStore(db);
    this.kept = new KeptStore(db);
    this.alerts = new AlertStore(db);
    this.clubs = new ClubStore(db, hasWebhook);
  }

  async create(record: MatchRecord, serviceTime: number, consequences: Consequences): Promise<boolean> {
    const guard = this.db
      .insertInto('matches')
      .values({ ...makeMatchRow(record), epoch: 0, used_at: serviceTime })
      .onConflict((conflict) => conflict.doNothing())
      .compile();
    const isCreated = await this.db.commit({ guard, rest: this.statementsFor(record, consequences) });
    if (isListed(record)) this.listRevision++;
    return isCreated;
  }

  async find(code: string): Promise<MatchRecord | null> {
    const row = await this.db.selectFrom('matches').selectAll().where('code', '=', code).executeTakeFirst();
    return row ? readStored(code, () => parseMatchRow(row)) : null;
  }

  async entries(code: string, first: number, last: number): Promise<StoredEntry[]> {
    const rows = await this.db
      .selectFrom('entries')
      .selectAll()
      .where('code', '=', code)
      .where('seq', '>=', first)
      .where('seq', '<=', last)
      .orderBy('seq')
      .execute();
    return readStored(code, () => rows.map(parseEntryRow));
  }

  /** Also marks the match as used, so that no node's expiry can take it as it loads. */
  async lease(code: string, serviceTime: number): Promise<{ record: MatchRecord; lease: Lease } | null> {
    const row = await this.db
      .updateTable('matches')
      .set((column) => ({ epoch: column('epoch', '+', 1), used_at: serviceTime }))
      .where('code', '=', code)
      .returningAll()
      .executeTakeFirst();
    if (!row) return null;
    const lease = { code, epoch: row.epoch };
    this.activeAt.set(lease, row.updated_at);
    return { record: readStored(code, () => parseMatchRow(row)), lease };
  }

  async save(lease: Lease, record: MatchRecord, consequences: Consequences): Promise<void> {
    const row = makeMatchRow(record);
    await this.write(lease, {
      guard: this.update(lease, row),
      rest: this.statementsFor(record, consequences),
    });
    this.listRevision++;
    this.activeAt.set(lease, row.updated_at);
  }

  async append(
    lease: Lease,
    entry: Entry,
    before: MatchRecord,
    after: Progress,
    consequences: Consequences,
  ): Promise<void> {
    const row = makeProgressRow(after, before.seats);
    const touchesIndexes =
      after.phase !== before.phase ||
      after.wakeAt !== before.wakeAt ||
      row.updated_at - (this.activeAt.get(lease) ?? 0) >= ACTIVITY_LAG_MS;
    await this.write(lease, {
      guard: touchesIndexes ? updateProgress(lease, row) : updateUnindexedProgress(lease, row),
      rest: [insertEntry(makeEntryRow(lease.code, entry)), ...this.statementsFor(before, consequences)],
    });
    if (after.phase !== before.phase) this.listRevision++;
    if (touchesIndexes) this.activeAt.set(lease, row.updated_at);
  }

  /**
   * Changes whose a match's seats are without loading it, and deletes the lines of chat with these numbers. A room that has
   * the match loses its lease. Gives the record as it then is, or null if there is no such match.
   */
  async revise(
    code: string,
    change: (record: MatchRecord) => MatchRecord,
    droppedLines: readonly number[] = [],
  ): Promise<MatchRecord | null> {
    for (;;) {
      const row = await this.db.selectFrom('matches').selectAll().where('code', '=', code).executeTakeFirst();
      if (!row) return null;
      const before = readStored(code, () => parseMatchRow(row));
      const after = change(before);
      if (after === before) return before;
      const { seats, awaited, tenures, hosts, header } = makeMatchRow(after);
      const rest = [
        ...this.statementsFor(
          after,
          consequencesOf(before, after, () => true),
          row.updated_at,
        ),
        ...droppedLines.map((number) => this.dropLine(code, number)),
      ];
      if (
        await this.db.commit({ guard: this.update(row, { seats, awaited, tenures, hosts, header }), rest })
      ) {
        this.listRevision++;
        return after;
      }
    }
  }

  async epochs(codes: readonly string[]): Promise<ReadonlyMap<string, number>> {
    const rows =
      codes.length === 0
        ? []
        : await this.db.selectFrom('matches').select(['code', 'epoch']).where('code', 'in', codes).execute();
    return new Map(rows.map(({ code, epoch }) => [code, epoch]));
  }

  async chat(code: string): Promise<ChatLine[]> {
    const rows = await this.db
      .selectFrom('chat')
      .select('line')
      .where('code', '=', code)
      .orderBy('number')
      .execute();
    return rows.flatMap(({ line }) => unlessDamaged(() => chatLineSchema.parse(JSON.parse(line))));
  }

  addChat(
    lease: Lease,
    line: ChatLine,
    dropped: ChatLine | undefined,
    readers: readonly string[],
  ): Promise<void> {
    const { code } = lease;
    const insert = this.db
      .insertInto('chat')
      .values({ code, number: line.number, line: JSON.stringify(line) });
    const rest = [
      insert.compile(),
      ...(dropped ? [this.dropLine(code, dropped.number)] : []),
      ...readers.map((reader) => noteUnread(code, line.number, reader)),
    ];
    return this.write(lease, { guard: this.update(lease, {}), rest });
  }

  /** Public matches in play and open lobbies, the most recently active first. */
  async listPublic(activeSince: number, limit: number): Promise<MatchSummary[]> {
    const rows = await this.db
      .selectFrom('matches')
      .select(SUMMARY_COLUMNS)
      .where('updated_at', '>=', activeSince)
      .where(IS_LISTED)
      .orderBy('updated_at', 'desc')
      .limit(limit)
      .execute();
    return rows.flatMap((row) => unlessDamaged(() => parseSummaryRow(row)));
  }

  async countBotMatches(): Promise<number> {
    const { count } = await this.db
      .selectFrom('matches')
      .select(({ fn }) => fn.countAll().as('count'))
      .where(IS_BOT_MATCH)
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  hasBlockedAny(player: string, others: readonly string[]): Promise<boolean> {
    return this.friends.hasBlockedAny(player, others);
  }

  /** The longest overdue first. */
  async dueCodes(now: number, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('matches')
      .select('code')
      .where('wake_at', '<=', now)
      .orderBy('wake_at')
      .limit(limit)
      .execute();
    return rows.map(({ code }) => code);
  }

  /** Returns false if there was no such match. */
  async delete(code: string): Promise<boolean> {
    return (
      (await this.db.deleteFrom('matches').where('code', '=', code).executeTakeFirstOrThrow())
        .numDeletedRows > 0n
    );
  }

  async stopWaking(code: string): Promise<void> {
    await this.db.updateTable('matches').set({ wake_at: null }).where('code', '=', code).execute();
  }

  async ping(): Promise<void> {
    await this.db.selectFrom('matches').select('code').limit(1).execute();
  }

  async close(): Promise<void> {
    await this.db.destroy();
  }

  private statementsFor(
    { code, game }: MatchRecord,
    consequences: Consequences,
    at = Date.now(),
  ): Statement[] {
    return consequenceStatements({ code, game, at, hasWebhook: this.hasWebhook }, consequences);
  }

  private dropLine(code: string, number: number): Statement {
    return this.db.deleteFrom('chat').where('code', '=', code).where('number', '=', number).compile();
  }

  private update({ code, epoch }: Lease, values: Partial<MatchRow>): Statement {
    return this.db
      .updateTable('matches')
      .set({ ...values, epoch: epoch + 1 })
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .compile();
  }

  /** The write's guard must check the lease's epoch, and raise it. */
  private async write(lease: Lease, write: GuardedWrite): Promise<void> {
    if (!(await this.db.commit(write))) throw new LeaseLostError(`Match ${lease.code} has changed elsewhere`);
    lease.epoch++;
  }
}
