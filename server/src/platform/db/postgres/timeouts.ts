// The timeouts that PostgreSQL itself enforces. They are sent as a connection starts, where that works. A pooler
// refuses or drops them, and may give each transaction another connection, so there every transaction sets its own.
import pg from 'pg';

export type Timeouts = Pick<pg.ClientConfig, 'lock_timeout' | 'idle_in_transaction_session_timeout'>;
export type Query = (sql: string, parameters?: unknown[]) => Promise<pg.QueryResult>;

/** Whether the timeouts that this pool sends at start-up reach PostgreSQL. */
export async function timeoutsArrive(pool: pg.Pool): Promise<boolean> {
  try {
    const { rowCount } = await pool.query(
      "select from pg_settings where name = 'lock_timeout' and source = 'client'",
    );
    return rowCount === 1;
  } catch (error) {
    // Poolers word the refusal differently. One with another cause comes again without the timeouts.
    if (error instanceof pg.DatabaseError) return false;
    throw error;
  }
}

/** For one connection: sets the timeouts in each transaction, and gives a lone statement a transaction for that. */
export function withLocalTimeouts(query: Query, timeouts: Timeouts): Query {
  const settings = Object.entries(timeouts)
    .map(([name, ms]) => `set local ${name} = ${ms}`)
    .join('; ');
  let inTransaction = false;
  return async (sql, parameters) => {
    if (/^(begin|start transaction)\b/.test(sql)) {
      inTransaction = true;
      return query(`${sql}; ${settings}`);
    }
    if (inTransaction) {
      inTransaction = sql !== 'commit' && sql !== 'rollback';
      return query(sql, parameters);
    }
    await query(`begin; ${settings}`);
    const result = await query(sql, parameters);
    await query('commit');
    return result;
  };
}
