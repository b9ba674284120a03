// The timeouts that PostgreSQL enforces. They are normally sent at connection start. A pooler refuses or drops
// those, and may switch connections between transactions, so behind one each transaction sets its own.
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
    // Each pooler words its refusal differently. An unrelated error will recur on the next connection.
    if (error instanceof pg.DatabaseError) return false;
    throw error;
  }
}

/** Wraps one connection to set the timeouts in each transaction. A lone statement gets its own transaction. */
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
