// Migration 012. A released migration never changes.
import type { Kysely } from 'kysely';
import type { DatabaseSchema } from '../db/schema';
import { fillClubColumns } from './club-data';

export async function addResultColumns(db: Kysely<DatabaseSchema>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('matches').addColumn('club_id', 'text').execute();
  await schema.alterTable('club_members').addColumn('label', 'text').execute();
  await schema.alterTable('club_results').addColumn('ruling', 'text').execute();
  for (const [table, name] of [
    ['matches', 'is_event'],
    ['matches', 'is_members_only'],
    ['club_results', 'ruled_in'],
  ] as const)
    await schema
      .alterTable(table)
      .addColumn(name, 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  await fillClubColumns(db);
}
