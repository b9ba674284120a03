import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Entry } from '@tabletop-tanks/shared/engine/log';
import type { ChatChange } from '@tabletop-tanks/shared/match/connections/chat';
import { effectsOf, type Effects } from '@tabletop-tanks/shared/match/effects/effects';
import type { Lease, MatchStore, StoredEntry, StoredLine } from '@tabletop-tanks/shared/match/ports';
import {
  isListed,
  type ClubAccess,
  type MatchRecord,
  type Progress,
} from '@tabletop-tanks/shared/match/record';
import { keysOf, playersAmong } from '@tabletop-tanks/shared/match/seats/keys';
import { LeaseLostError, readStored } from '@tabletop-tanks/shared/match/stored-data';
import type { ChatLine } from '@tabletop-tanks/shared/protocol/chat';
import type { MatchSummary } from '@tabletop-tanks/shared/protocol/room-state';
import { isEqual } from 'es-toolkit';
import { announce, TOPICS } from '../../platform/colyseus/news';
import { unlessDamaged } from '../../platform/db/columns';
import type { Database } from '../../platform/db/database';
import type { DeviceDirectory } from '../../platform/db/devices';
import type { MatchRow } from '../../platform/db/schema';
import type { GuardedWrite, Statement } from '../../platform/db/statement';
import { IS_BOT_MATCH, IS_LISTED } from '../../platform/migrations/migrations';
import { deleteLine, insertLine, readChat, replaceLines } from './chat';
import { ExpiryStore } from './expiry';
import { playersIn, selectMerged, withCurrentPlayers } from './merged-players';
import {
  effectStatements,
  insertEntry,
  noteUnread,
  updateProgress,
  updateUnindexedProgress,
} from './move-statements';
import {
  makeEntryRow,
  makeMatchRow,
  makeProgressRow,
  parseEntryRow,
  parseMatchRow,
  parseSummaryRow,
  SUMMARY_COLUMNS,
} from './rows';

/** How far `updated_at` may lag behind the last move. Writing it on every move would rewrite its index. */
const ACTIVITY_LAG_MS = 60_000;

/** What a match needs to know about players and clubs. Those features implement it. */
interface Relations {
  readonly devices: DeviceDirectory;
  readonly friends: Pick<MatchStore, 'hasBlockedAny'>;
  readonly clubs: Pick<MatchStore, 'formerMembers'> & {
    /** Who gets into a club's matches: its members by their ids, and its screens by their tokens' hashes. */
    accessList(club: string): Promise<ReadonlyMap<string, ClubAccess>>;
    /** A member's name in the club. */
    labelOf(club: string, player: string): Promise<string | undefined>;
  };
}

/** Each write under a lease checks the lease's epoch, and raises it. */
export class SqlMatchStore implements MatchStore {
  readonly expiry: ExpiryStore;

  /** Called after each commit of a match, except a move that neither passes the turn nor ends the match. */
  readonly onCommit: ((record: MatchRecord) => void)[] = [];
  /** The leases whose match was on the public list at its last write. */
  private readonly listed = new WeakSet<Lease>();
  /** The stored `updated_at` of each leased match. */
  private readonly activeAt = new WeakMap<Lease, number>();

  /** Rises when this node does something that may put a match on the public list or take one off. */
  listRevision = 0;

  constructor(
    private readonly db: Database,
    private readonly hasWebhook: boolean,
    readonly relations: Relations,
  ) {
    this.expiry = new ExpiryStore(db);
  }

  async create(record: MatchRecord, serviceTime: number, effects: Effects): Promise<boolean> {
    const guard = this.db
      .insertInto('matches')
      .values({ ...makeMatchRow(record), epoch: 0, used_at: serviceTime })
      .onConflict((conflict) => conflict.doNothing())
      .compile();
    const isCreated = await this.db.commit({ guard, rest: this.statementsFor(record, effects) });
    if (isCreated) this.announceCommit(record, isListed(record));
    return isCreated;
  }

  async find(code: string): Promise<MatchRecord | null> {
    const row = await this.db.selectFrom('matches').selectAll().where('code', '=', code).executeTakeFirst();
    return row ? this.recordIn(row) : null;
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

  /** Also sets `used_at`, so that the match cannot expire while it loads. */
  async lease(code: string, serviceTime: number): Promise<{ record: MatchRecord; lease: Lease } | null> {
    const row = await this.db
      .updateTable('matches')
      .set((column) => ({ epoch: column('epoch', '+', 1), used_at: serviceTime }))
      .where('code', '=', code)
      .returningAll()
      .executeTakeFirst();
    if (!row) return null;
    const [record, lease] = [await this.recordIn(row), { code, epoch: row.epoch }];
    this.activeAt.set(lease, row.updated_at);
    if (isListed(record)) this.listed.add(lease);
    return { record, lease };
  }

  async save(lease: Lease, record: MatchRecord, effects: Effects): Promise<void> {
    const row = makeMatchRow(record);
    await this.write(lease, {
      guard: this.update(lease, row, playersIn(record)),
      rest: this.statementsFor(record, effects),
    });
    this.activeAt.set(lease, row.updated_at);
    const wasListed = this.listed.delete(lease);
    if (isListed(record)) this.listed.add(lease);
    this.announceCommit(record, wasListed || isListed(record), effects);
  }

  async append(
    lease: Lease,
    entry: Entry,
    before: MatchRecord,
    after: Progress,
    effects: Effects,
  ): Promise<void> {
    const isNewPhase = after.phase !== before.phase;
    const touchesIndexes =
      isNewPhase ||
      after.wakeAt !== before.wakeAt ||
      Date.now() - (this.activeAt.get(lease) ?? 0) >= ACTIVITY_LAG_MS;
    const row = makeProgressRow(after, before.seats);
    await this.write(lease, {
      guard: touchesIndexes ? updateProgress(lease, row) : updateUnindexedProgress(lease, row),
      rest: [insertEntry(makeEntryRow(lease.code, entry)), ...this.statementsFor(before, effects)],
    });
    if (touchesIndexes) this.activeAt.set(lease, row.updated_at);
    if (isNewPhase || !isEqual(after.toAct, before.toAct))
      this.announceCommit({ ...before, ...after }, isNewPhase && isListed(before));
  }

  /**
   * Changes a match's record and chat without loading it. A room that has the match loses its lease. Returns the
   * new record, or null if there is no such match.
   */
  async revise(
    code: string,
    change: (record: MatchRecord) => MatchRecord,
    changeChat?: ChatChange,
  ): Promise<MatchRecord | null> {
    for (;;) {
      const row = await this.db.selectFrom('matches').selectAll().where('code', '=', code).executeTakeFirst();
      if (!row) return null;
      const before = await this.recordIn(row);
      const after = change(before);
      const lines = changeChat ? await this.chat(code) : [];
      const changedLines = changeChat?.(lines, before) ?? lines;
      if (after === before && changedLines === lines) return before;
      const effects = effectsOf(before, after, () => true);
      const values = { ...makeMatchRow(after), updated_at: row.updated_at };
      const rest = [
        ...this.statementsFor(after, effects, row.updated_at),
        ...replaceLines(this.db, code, lines, changedLines),
      ];
      if (await this.db.commit({ guard: this.update(row, values), rest })) {
        this.announceCommit(after, isListed(before), effects);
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

  chat(code: string): Promise<StoredLine[]> {
    return readChat(this.db, code);
  }

  async addChat(
    lease: Lease,
    line: StoredLine,
    dropped: ChatLine | undefined,
    readers: readonly string[],
  ): Promise<void> {
    const { code } = lease;
    const rest = [
      insertLine(this.db, code, line),
      ...(dropped ? [deleteLine(this.db, code, dropped.number)] : []),
      ...readers.map((reader) => noteUnread(code, line.number, reader)),
    ];
    const guard = this.update(lease, {}, line.player ? [line.player] : []);
    await this.write(lease, { guard, rest });
    for (const reader of readers) announce(TOPICS.player(reader));
  }

  replaceChat(lease: Lease, before: readonly StoredLine[], after: readonly StoredLine[]): Promise<void> {
    const rest = replaceLines(this.db, lease.code, before, after);
    return this.write(lease, { guard: this.update(lease, {}), rest });
  }

  async hasDevice(device: string): Promise<boolean> {
    return (await this.relations.devices.ownersOf([device])).has(device);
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
    return this.relations.friends.hasBlockedAny(player, others);
  }

  formerMembers(club: string): Promise<string[]> {
    return this.relations.clubs.formerMembers(club);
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
    const result = await this.db.deleteFrom('matches').where('code', '=', code).executeTakeFirstOrThrow();
    return result.numDeletedRows > 0n;
  }

  async stopWaking(code: string): Promise<void> {
    await this.db.updateTable('matches').set({ wake_at: null }).where('code', '=', code).execute();
  }

  async ping(): Promise<void> {
    await this.db.selectFrom('matches').select('code').limit(1).execute();
  }

  private statementsFor({ code, game }: MatchRecord, effects: Effects, at = Date.now()): Statement[] {
    return effectStatements({ code, game, at, hasWebhook: this.hasWebhook }, effects);
  }

  /** A guard for `write`. It also fails if one of `players` has just been merged, so that the room reloads. */
  private update(
    { code, epoch }: Lease,
    values: Partial<MatchRow>,
    players: readonly string[] = [],
  ): Statement {
    return this.db
      .updateTable('matches')
      .set({ ...values, epoch: epoch + 1 })
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .$if(players.length > 0, (query) =>
        query.where((is) => is.not(is.exists(selectMerged(this.db, players)))),
      )
      .compile();
  }

  private async write(lease: Lease, write: GuardedWrite): Promise<void> {
    if (!(await this.db.commit(write))) throw new LeaseLostError(`Match ${lease.code} has changed elsewhere`);
    lease.epoch++;
  }

  private async recordIn(row: MatchRow): Promise<MatchRecord> {
    const record = readStored(row.code, () => parseMatchRow(row));
    return at(await withCurrentPlayers(this.db, [record]), 0);
  }

  /** Tells the inboxes of the match's players, also of those who have just left it. */
  private announceCommit(record: MatchRecord, changesList: boolean, effects?: Effects): void {
    const players = playersAmong([...[...record.seats, ...record.tenures].flatMap(keysOf), ...record.hosts]);
    for (const player of new Set([...players, ...(effects?.removeFromInbox ?? [])]))
      announce(TOPICS.player(player));
    for (const listener of this.onCommit) listener(record);
    if (!changesList) return;
    this.listRevision++;
    announce(TOPICS.publicList);
  }
}
