// A move's statements are raw SQL, because building a query costs more than running it. Both databases accept them.
// SQLite numbers parameters by first appearance, so `$1`, `$2` and so on must appear in order.
import type { Lease } from '@tabletop-tanks/shared/match';
import type { ProgressRow } from './rows';
import type { EntryRow } from '../../platform/db/schema';
import type { Statement } from '../../platform/db/statement';

/** Both updates raise the epoch, and change nothing unless the stored epoch is the lease's. */
export function updateProgress({ code, epoch }: Lease, row: ProgressRow): Statement {
  return {
    sql: `UPDATE matches SET epoch = epoch + 1, seq = $1, to_act = $2, outcome = $3, clock = $4, offers = $5,
          awaited = $6, phase = $7, wake_at = $8, updated_at = $9 WHERE code = $10 AND epoch = $11`,
    parameters: [
      row.seq,
      row.to_act,
      row.outcome,
      row.clock,
      row.offers,
      row.awaited,
      row.phase,
      row.wake_at,
      row.updated_at,
      code,
      epoch,
    ],
  };
}

/** Setting an indexed column rewrites its index even if the value is the same, so this leaves them out. */
export function updateUnindexedProgress({ code, epoch }: Lease, row: ProgressRow): Statement {
  return {
    sql: `UPDATE matches SET epoch = epoch + 1, seq = $1, to_act = $2, outcome = $3, clock = $4, offers = $5,
          awaited = $6 WHERE code = $7 AND epoch = $8`,
    parameters: [row.seq, row.to_act, row.outcome, row.clock, row.offers, row.awaited, code, epoch],
  };
}

export function insertEntry(row: EntryRow): Statement {
  return {
    sql: `INSERT INTO entries (code, seq, seat, chooser, rules_version, intent, events, at)
          VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
    parameters: [row.code, row.seq, row.seat, row.chooser, row.rules_version, row.intent, row.events, row.at],
  };
}
