import type { Kysely } from 'kysely';
import type { ProgressRow } from './rows';
import { precompile, type Statement } from './statement';
import type { EntryRow, MatchRow, Tables } from './schema';

type ProgressValues = ProgressRow & Pick<MatchRow, 'code' | 'epoch'>;

export interface MoveStatements {
  /** Both updates raise the epoch, and change no row unless it is the one given. */
  readonly updateProgress: (values: ProgressValues) => Statement;
  /** Leaves `phase`, `wake_at` and `updated_at` alone. Naming an indexed column rewrites its index, changed or not. */
  readonly updateUnindexedProgress: (values: ProgressValues) => Statement;
  readonly insertEntry: (row: EntryRow) => Statement;
}

export function compileMoveStatements(db: Kysely<Tables>): MoveStatements {
  const updateUnindexed = ({ code, epoch, seq, to_act, outcome, clock, offers }: ProgressValues) =>
    db
      .updateTable('matches')
      .set({ seq, to_act, outcome, clock, offers })
      .set('epoch', (column) => column('epoch', '+', column.lit(1)))
      .where('code', '=', code)
      .where('epoch', '=', epoch);
  return {
    updateProgress: precompile((values) =>
      updateUnindexed(values).set({
        phase: values.phase,
        wake_at: values.wake_at,
        updated_at: values.updated_at,
      }),
    ),
    updateUnindexedProgress: precompile(updateUnindexed),
    insertEntry: precompile(({ code, seq, seat, chooser, rules_version, intent, events, at }) =>
      db.insertInto('entries').values({ code, seq, seat, chooser, rules_version, intent, events, at }),
    ),
  };
}
