// A newcomer is a player with no match and no club. Anyone can create one, so their storage is limited.
import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import type { Database } from '../../platform/db/database';
import { reviseDevices } from '../../platform/db/devices';
import type { DatabaseSchema, Db } from '../../platform/db/schema';
import { withPlayersLocked } from './player-lock';

const PLAYERS_PER_READ = 1000;

type Players = ExpressionBuilder<DatabaseSchema, 'players'>;

function hasRowIn(table: 'inbox' | 'results' | 'club_members' | 'kept'): Expression<SqlBool> {
  return sql`EXISTS (SELECT 1 FROM ${sql.table(table)} AS own WHERE own.player = players.id)`;
}

function isNewcomer(is: Players): Expression<SqlBool> {
  const isMember = is.exists(
    is
      .selectFrom('club_members')
      .select('club')
      .whereRef('player', '=', 'players.id')
      .where('role', 'not in', ['left', 'removed']),
  );
  return is.not(is.or([hasRowIn('inbox'), hasRowIn('results'), isMember]));
}

function hasNothing(is: Players): Expression<SqlBool> {
  const hasChatted = is.exists(
    is
      .selectFrom('aliases')
      .innerJoin('chat', 'chat.player', 'aliases.id')
      .select('code')
      .whereRef('aliases.player', '=', 'players.id'),
  );
  const tables = ['inbox', 'results', 'club_members', 'kept'] as const;
  return is.not(is.or([...tables.map(hasRowIn), hasChatted]));
}

export async function areNewcomers(db: Db, players: readonly string[]): Promise<boolean> {
  const rows = await db
    .selectFrom('players')
    .select('id')
    .where('id', 'in', players)
    .where(isNewcomer)
    .execute();
  return rows.length === players.length;
}

export class NewcomerStore {
  constructor(private readonly db: Database) {}

  includes(player: string): Promise<boolean> {
    return areNewcomers(this.db, [player]);
  }

  /** The total that newcomers store. It reads a page of players at a time, so that other reads are not held up. */
  async totalKept(): Promise<{ players: number; things: number; bytes: number }> {
    const total = { players: 0, things: 0, bytes: 0 };
    for (let after = ''; ;) {
      const page = this.db.selectFrom('players').select('id').where('id', '>', after);
      const last = await page.orderBy('id').limit(1).offset(PLAYERS_PER_READ).executeTakeFirst();
      const sums = await this.db
        .selectFrom('kept')
        .select(({ fn }) => [
          fn.count('player').distinct().as('players'),
          fn.countAll().as('things'),
          sql<number | null>`sum(octet_length(text))`.as('bytes'),
        ])
        .where('player', 'in', (last ? page.where('id', '<=', last.id) : page).where(isNewcomer))
        .executeTakeFirstOrThrow();
      for (const name of ['players', 'things', 'bytes'] as const) total[name] += Number(sums[name]);
      if (!last) return total;
      after = last.id;
    }
  }

  /**
   * Deletes the players who have no data and have not visited since `usedBefore`, and returns how many. Resets
   * `used_at` for the others that it checks, including those from a backup. Times are in service time.
   */
  async expire(now: number, usedBefore: number, limit: number): Promise<number> {
    const due = await this.db
      .selectFrom('players')
      .select('id')
      .where((is) => is('used_at', 'is', null).or('used_at', '<', usedBefore))
      .limit(limit)
      .execute();
    const ids = due.map(({ id }) => id);
    if (ids.length === 0) return 0;
    return withPlayersLocked(this.db, ids, async (db) => {
      const { numDeletedRows } = await db
        .deleteFrom('players')
        .where('id', 'in', ids)
        .where('used_at', '<', usedBefore)
        .where(hasNothing)
        .executeTakeFirstOrThrow();
      await db.updateTable('players').set({ used_at: now }).where('id', 'in', ids).execute();
      if (numDeletedRows > 0n) await reviseDevices(db);
      return Number(numDeletedRows);
    });
  }
}
