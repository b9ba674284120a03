// Migration 013. A released migration never changes.
import { sql, type Kysely, type SqlBool } from 'kysely';

export async function addLeaving({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('matches').addColumn('key_origins', 'text').execute();
  for (const column of ['recovery_hash', 'paired_by'])
    await schema.alterTable('devices').addColumn(column, 'text').execute();
  await schema.alterTable('devices').addColumn('added_at', 'bigint').execute();
  for (const table of ['pairings', 'screens'])
    await schema.alterTable(table).addColumn('device', 'text').execute();
  await schema
    .alterTable('chat')
    .addColumn('player', 'text', (column) => column.references('aliases.id').onDelete('cascade'))
    .execute();
  await schema
    .createIndex('chat_by_player')
    .on('chat')
    .column('player')
    .where(sql<SqlBool>`player IS NOT NULL`)
    .execute();
  await schema.alterTable('players').addColumn('used_at', 'bigint').execute();
  await schema.createIndex('players_by_use').on('players').column('used_at').execute();
  await schema
    .alterTable('players')
    .addColumn('is_deleted', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createIndex('deleted_players')
    .on('players')
    .column('id')
    .where(sql<SqlBool>`is_deleted = 1`)
    .execute();
  await schema
    .createTable('sign_outs')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('device', 'text', (column) => column.notNull())
    .addColumn('reason', 'text', (column) => column.notNull())
    .addColumn('player', 'text', (column) => column.references('aliases.id').onDelete('set null'))
    .addColumn('at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('sign_outs_by_time').on('sign_outs').column('at').execute();
  await schema
    .createIndex('unfinished_sign_outs')
    .on('sign_outs')
    .column('player')
    .where(sql<SqlBool>`player IS NOT NULL`)
    .execute();
}
