import { DEFAULT_MIGRATION_TABLE, Migrator, sql, type Kysely, type Migration } from 'kysely';
import type { DatabaseSchema } from '../db/schema';

/** Runs the migrations that are due in one transaction. `beforeUpgrade` comes first, unless the database is new. */
export async function migrate(
  db: Kysely<DatabaseSchema>,
  migrations: Record<string, Migration>,
  beforeUpgrade?: (lastMigration: string) => Promise<void> | undefined,
): Promise<void> {
  const done = await namesDone(db);
  if (done.some((name) => !(name in migrations))) throw new Error('it was written by a newer version');
  // With nothing to do, `backup` should not have to take the write lock from a running server.
  if (done.length === Object.keys(migrations).length) return;
  const last = done.toSorted().at(-1);
  if (last) await beforeUpgrade?.(last);
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    // Kysely orders past migrations by timestamp, and would refuse forever once the clock was set back.
    allowUnorderedMigrations: true,
  });
  // Retry once: two new nodes can collide while creating the table that holds the migration lock.
  let { error } = await migrator.migrateToLatest();
  if (error) ({ error } = await migrator.migrateToLatest());
  if (error) throw error instanceof Error ? error : new Error('a migration failed', { cause: error });
}

async function namesDone(db: Kysely<DatabaseSchema>): Promise<string[]> {
  try {
    const { rows } = await sql<{
      name: string;
    }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
    return rows.map(({ name }) => name);
  } catch {
    // A new database has no such table. The migrator reports any other fault.
    return [];
  }
}
