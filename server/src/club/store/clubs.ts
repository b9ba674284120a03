import {
  isCurrent,
  isOrganiser,
  type Club,
  type ClubDraft,
  type Member,
  type Roster,
} from '@tabletop-tanks/shared/club/club';
import type { ClubEvent } from '@tabletop-tanks/shared/club/event/event';
import { withLabels } from '@tabletop-tanks/shared/club/labels';
import type { ClubStore } from '@tabletop-tanks/shared/club/ports';
import { effectsOf } from '@tabletop-tanks/shared/match/effects/effects';
import type { ClubAccess, MatchRecord } from '@tabletop-tanks/shared/match/record';
import { LRUCache } from 'lru-cache';
import { effectStatements } from '../../match/store/move-statements';
import { makeMatchRow } from '../../match/store/rows';
import type { Database } from '../../platform/db/database';
import { latestServiceTime } from '../../platform/db/heartbeat';
import type { Statement } from '../../platform/db/statement';
import { HistoryStore } from './history';
import { PostStore } from './posts';
import { currentIdsIn, parseEvent } from './rows';
import { ScreenStore } from './screens';
import { clubStatements, deleteReservedLobbies } from './statements';
import { TrackedMatchStore } from './tracked';

/** Long enough for an open page to take its player to the match, which makes the alert unnecessary. */
const ALERT_AFTER_MS = 8000;
const CURRENT_ROLES = ['owner', 'organiser', 'member'] as const;

/** Numbers that change whenever a part of what a club's room shows may have. */
export interface ClubVersion extends Pick<Roster, 'id' | 'revision' | 'lastLine'> {
  readonly seen: string | number | bigint | null;
  readonly matchWrites: string | number | bigint | null;
}

export class SqlClubStore implements ClubStore {
  readonly tracked: TrackedMatchStore;
  readonly history: HistoryStore;
  readonly posts: PostStore;
  readonly screens: ScreenStore;
  /** By club and player, the times of visits whose write is under way or has failed. */
  private readonly unstoredVisits = new LRUCache<string, number>({ max: 10_000 });

  constructor(
    private readonly db: Database,
    private readonly hasWebhook: boolean,
  ) {
    this.tracked = new TrackedMatchStore(db);
    this.history = new HistoryStore(db);
    this.posts = new PostStore(db);
    this.screens = new ScreenStore(db);
  }

  async create(
    { id, code, name }: Pick<Roster, 'id' | 'code' | 'name'>,
    owner: string,
    now: number,
  ): Promise<void> {
    const { db } = this;
    const guard = db
      .insertInto('clubs')
      .values({ id, code, name, revision: 1, last_line: 0, is_due: 0, used_at: now });
    const rest = [
      db.insertInto('club_codes').values({ code, club: id, revision: 0 }),
      db
        .insertInto('club_members')
        .values({ club: id, player: owner, role: 'owner', joined_at: Date.now(), seen_at: Date.now() }),
    ];
    await db.commit({ guard: guard.compile(), rest: rest.map((query) => query.compile()) });
  }

  /** Accepts the current code or an earlier one. */
  async idOf(code: string): Promise<string | null> {
    const row = await this.db
      .selectFrom('club_codes')
      .select('club')
      .where('code', '=', code)
      .executeTakeFirst();
    return row?.club ?? null;
  }

  async roster(id: string): Promise<Roster | null> {
    const row = await this.db
      .selectFrom('clubs')
      .select(['id', 'code', 'name', 'revision', 'last_line as lastLine'])
      .where('id', '=', id)
      .executeTakeFirst();
    return row ? { ...row, members: await this.membersOf(id) } : null;
  }

  /** One query for all these clubs. A deleted club is missing. */
  async versions(ids: readonly string[]): Promise<Map<string, ClubVersion>> {
    const rows = await this.db
      .selectFrom('clubs')
      .select((query) => [
        'id',
        'revision',
        'last_line as lastLine',
        query
          .selectFrom('club_members')
          .select(({ fn }) => fn.sum('seen_at').as('sum'))
          .whereRef('club', '=', 'clubs.id')
          .as('seen'),
        query
          .selectFrom('club_matches')
          .innerJoin('matches', 'matches.code', 'club_matches.code')
          .select(({ fn }) => fn.sum('epoch').as('sum'))
          .whereRef('club', '=', 'clubs.id')
          .as('matchWrites'),
      ])
      .where('id', 'in', ids)
      .execute();
    return new Map(rows.map((row) => [row.id, row]));
  }

  /** The running club events, or else the last to finish. The latest first. */
  async currentEvents(club: string, limit: number): Promise<ClubEvent[]> {
    const events = this.db
      .selectFrom('club_events')
      .select('content')
      .where('club', '=', club)
      .orderBy('started_at', 'desc');
    const running = await events.where('phase', '=', 'playing').limit(limit).execute();
    const rows = running.length > 0 ? running : await events.limit(1).execute();
    const resolve = await currentIdsIn(this.db, club);
    return rows.map(({ content }) => parseEvent(content, resolve));
  }

  /** The members' marks of progress that start with one of these prefixes, which must hold no wildcard. */
  marks(
    clubs: readonly string[],
    prefixes: readonly string[],
  ): Promise<Record<'club' | 'player' | 'id', string>[]> {
    return this.db
      .selectFrom('club_members')
      .innerJoin('kept', 'kept.player', 'club_members.player')
      .select(['club', 'kept.player', 'id'])
      .where('club', 'in', clubs)
      .where('role', 'in', CURRENT_ROLES)
      .where('shelf', '=', 'solved')
      .where((is) => is.or(prefixes.map((prefix) => is('id', 'like', `${prefix}%`))))
      .orderBy('kept.player')
      .execute();
  }

  async load(id: string, alsoEvent = ''): Promise<Club | null> {
    const roster = await this.roster(id);
    if (!roster) return null;
    const events = await this.db
      .selectFrom('club_events')
      .select('content')
      .where('club', '=', id)
      .where((is) => is('phase', '=', 'playing').or('id', '=', alsoEvent))
      .orderBy('started_at')
      .execute();
    const matches = await this.db
      .selectFrom('club_matches')
      .selectAll()
      .where('club', '=', id)
      .orderBy('due_at')
      .execute();
    const resolve = await currentIdsIn(this.db, id);
    return {
      ...roster,
      events: events.map(({ content }) => parseEvent(content, resolve)),
      matches: matches.map(({ code, event, is_counted, due_at }) => ({
        code,
        event,
        isCounted: is_counted === 1,
        dueAt: due_at,
      })),
    };
  }

  async event(roster: Roster, id: string): Promise<ClubEvent | null> {
    const row = await this.db
      .selectFrom('club_events')
      .select('content')
      .where('club', '=', roster.id)
      .where('id', '=', id)
      .executeTakeFirst();
    return row ? parseEvent(row.content, await currentIdsIn(this.db, roster.id)) : null;
  }

  save(before: Club, after: ClubDraft, now: number): Promise<boolean> {
    const { code, name } = after;
    const guard = this.db
      .updateTable('clubs')
      .set({ code, name, revision: before.revision + 1, is_due: 0 })
      .where('id', '=', before.id)
      .where('revision', '=', before.revision)
      .compile();
    const opening = after.newMatches.flatMap((record) => this.openMatch(record, now));
    return this.db.commit({ guard, rest: [...opening, ...clubStatements(this.db, before, after)] });
  }

  async delete(id: string): Promise<void> {
    const { db } = this;
    const tracked = db.selectFrom('club_matches').select('code').where('club', '=', id);
    const guard = db.updateTable('clubs').set({ is_due: 0 }).where('id', '=', id);
    const rest = [
      deleteReservedLobbies(db).where('code', 'in', tracked),
      db.deleteFrom('clubs').where('id', '=', id),
    ];
    await db.commit({ guard: guard.compile(), rest: rest.map((query) => query.compile()) });
  }

  async accessList(club: string): Promise<ReadonlyMap<string, ClubAccess>> {
    const members = await this.db
      .selectFrom('club_members')
      .select(['player', 'role'])
      .where('club', '=', club)
      .where('role', 'in', CURRENT_ROLES)
      .execute();
    const list = new Map<string, ClubAccess>(
      members.map((member) => [member.player, isOrganiser(member) ? 'organiser' : 'member']),
    );
    for (const { tokenHash, player } of await this.screens.showing(club))
      if (list.has(player)) list.set(tokenHash, 'screen');
    return list;
  }

  async labelOf(club: string, player: string): Promise<string | undefined> {
    return (await this.membersOf(club)).find((member) => member.id === player && isCurrent(member))?.label;
  }

  async formerMembers(club: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom('club_members')
      .select('player')
      .where('club', '=', club)
      .where('role', 'not in', CURRENT_ROLES)
      .orderBy('player')
      .execute();
    return rows.map(({ player }) => player);
  }

  /** These players' current clubs, the most recently joined first. */
  async of(
    players: readonly string[],
  ): Promise<(Pick<Roster, 'id' | 'code' | 'name'> & Pick<Member, 'seenAt'> & { player: string })[]> {
    const rows = await this.db
      .selectFrom('club_members')
      .innerJoin('clubs', 'clubs.id', 'club_members.club')
      .select(['id', 'code', 'name', 'player', 'seen_at as seenAt'])
      .where('player', 'in', players)
      .where('role', 'in', CURRENT_ROLES)
      .orderBy('joined_at', 'desc')
      .execute();
    return rows.map((row) => ({ ...row, seenAt: this.lastSeen(row.id, row.player, row.seenAt) }));
  }

  /**
   * Stores when a member last asked for the club, and keeps the club from expiring. Reads on this node see `seenAt` at
   * once, so a request need not wait for the write. `now` is in service time.
   */
  async noteVisit(club: string, player: string, seenAt: number, now: number): Promise<void> {
    this.unstoredVisits.set(`${club} ${player}`, seenAt);
    const guard = this.db.updateTable('clubs').set({ used_at: now }).where('id', '=', club);
    const seen = this.db
      .updateTable('club_members')
      .set({ seen_at: seenAt })
      .where('club', '=', club)
      .where('player', '=', player);
    await this.db.commit({ guard: guard.compile(), rest: [seen.compile()] });
    this.unstoredVisits.delete(`${club} ${player}`);
  }

  /** Returns the clubs last visited before `usedBefore`. A club restored from a backup counts as visited now. */
  async idleClubs(now: number, usedBefore: number, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('clubs')
      .select(['id', 'used_at'])
      .where((is) => is('used_at', 'is', null).or('used_at', '<', usedBefore))
      .limit(limit)
      .execute();
    if (rows.some(({ used_at }) => used_at === null))
      await this.db
        .updateTable('clubs')
        .set({ used_at: latestServiceTime(this.db, now) })
        .where('used_at', 'is', null)
        .execute();
    return rows.flatMap(({ id, used_at }) => (used_at === null ? [] : [id]));
  }

  private lastSeen(club: string, player: string, stored: number): number {
    return Math.max(stored, this.unstoredVisits.get(`${club} ${player}`) ?? 0);
  }

  /** Epoch 1 marks the match as opened, so it does not expire as an unused lobby. */
  private openMatch(record: MatchRecord, now: number): Statement[] {
    const { db, hasWebhook } = this;
    const { code, game } = record;
    const { alerts, ...rest } = effectsOf(null, record, () => false);
    const delayed = alerts.map((alert) => ({ ...alert, dueAt: now + ALERT_AFTER_MS }));
    return [
      db
        .insertInto('matches')
        .values({ ...makeMatchRow(record), epoch: 1, used_at: now })
        .compile(),
      ...effectStatements({ code, game, at: Date.now(), hasWebhook }, { ...rest, alerts: delayed }),
    ];
  }

  private async membersOf(club: string): Promise<Member[]> {
    const rows = await this.db
      .selectFrom('club_members')
      .innerJoin('players', 'players.id', 'club_members.player')
      .select(['players.id', 'name', 'label', 'role', 'joined_at as joinedAt', 'seen_at as seenAt'])
      .where('club', '=', club)
      .orderBy('joined_at')
      .orderBy('players.id')
      .execute();
    const members = rows.map((row) => ({
      ...row,
      storedLabel: row.label,
      seenAt: this.lastSeen(club, row.id, row.seenAt),
    }));
    return withLabels(members);
  }
}
