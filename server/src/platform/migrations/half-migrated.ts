// Version 0.1.0 ran SQLite's migrations outside a transaction, so a full disk or a kill could leave one half done.
// Each statement was all or nothing, so whatever exists is whole, and only the rest needs to run.
import { sql, type Kysely, type KyselyPlugin, type Migration, type RootOperationNode } from 'kysely';

const FIRST_ALWAYS_WHOLE = '005';

/** The same migrations, of which those that may be half done skip what exists. */
export function finishingHalfDone(migrations: Record<string, Migration>): Record<string, Migration> {
  const finishing = (migration: Migration): Migration => ({
    up: async (db: Kysely<unknown>) => migration.up(db.withPlugin(await skipWhatExists(db))),
  });
  return Object.fromEntries(
    Object.entries(migrations).map(([name, migration]) => [
      name,
      name < FIRST_ALWAYS_WHOLE ? finishing(migration) : migration,
    ]),
  );
}

async function skipWhatExists(db: Kysely<unknown>): Promise<KyselyPlugin> {
  // These migrations alter no other table.
  const { rows } = await sql<{ name: string }>`select name from pragma_table_info('matches')`.execute(db);
  const columns = new Set(rows.map(({ name }) => name));
  // SQLite has no ADD COLUMN IF NOT EXISTS, and a plugin must answer one ALTER TABLE with another.
  const noChange = db.schema.alterTable('matches').renameColumn('code', 'code').toOperationNode();
  return {
    transformQuery({ node }): RootOperationNode {
      if (node.kind === 'CreateTableNode' || node.kind === 'CreateIndexNode')
        return { ...node, ifNotExists: true };
      if (node.kind !== 'AlterTableNode') return node;
      const isDone = node.columnAlterations?.every(
        (change) => change.kind === 'AddColumnNode' && columns.has(change.column.column.column.name),
      );
      return isDone ? noChange : node;
    },
    transformResult: ({ result }) => Promise.resolve(result),
  };
}
