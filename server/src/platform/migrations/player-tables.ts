// Migration 009. A released migration never changes.
import { sql, type ColumnDefinitionBuilder, type Kysely, type SqlBool } from 'kysely';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Column = (column) => column.notNull();
const key: Column = (column) => column.primaryKey();
const ofPlayer: Column = (column) => column.notNull().references('players.id').onDelete('cascade');
const ofMatch: Column = (column) => column.notNull().references('matches.code').onDelete('cascade');

async function createPlayers({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('players')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('announces', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema
    .createTable('aliases')
    .addColumn('id', 'text', key)
    .addColumn('player', 'text', ofPlayer)
    .execute();
  await schema
    .createTable('devices')
    .addColumn('id', 'text', key)
    .addColumn('player', 'text', ofPlayer)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('label', 'text', required)
    .addColumn('seen_at', 'bigint', required)
    .addColumn('push_endpoint', 'text', (column) => column.unique())
    .addColumn('push', 'text')
    .execute();
  await schema
    .createTable('pairings')
    .addColumn('code_hash', 'text', key)
    .addColumn('player', 'text', ofPlayer)
    .addColumn('expires_at', 'bigint')
    .execute();
  await schema
    .createTable('kept')
    .addColumn('player', 'text', ofPlayer)
    .addColumn('shelf', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('place', 'integer', required)
    .addPrimaryKeyConstraint('kept_key', ['player', 'shelf', 'id'])
    .execute();
  await schema
    .createTable('blocks')
    .addColumn('player', 'text', ofPlayer)
    .addColumn('blocked', 'text', ofPlayer)
    .addPrimaryKeyConstraint('blocks_key', ['player', 'blocked'])
    .execute();
  await schema.createIndex('blocks_by_blocked').on('blocks').column('blocked').execute();
  await schema
    .createTable('server_keys')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required)
    .execute();
}

async function createEffects({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('results')
    .addColumn('code', 'text', required)
    .addColumn('holder', 'text', required)
    .addColumn('player', 'text', ofPlayer)
    .addColumn('game', 'text', required)
    .addColumn('side', 'integer', required)
    .addColumn('result', 'text', required)
    .addColumn('finished_at', 'bigint', required)
    .addPrimaryKeyConstraint('results_key', ['code', 'holder'])
    .execute();
  await schema
    .createTable('inbox')
    .addColumn('code', 'text', ofMatch)
    .addColumn('holder', 'text', required)
    .addColumn('player', 'text', ofPlayer)
    .addColumn('standing', 'integer', required)
    .addColumn('since', 'bigint', required)
    .addColumn('own_seats', 'integer', required)
    .addColumn('result', 'text')
    .addColumn('challenger', 'text')
    .addColumn('seen_line', 'integer', required)
    .addColumn('last_line', 'integer', required)
    .addPrimaryKeyConstraint('inbox_key', ['code', 'holder'])
    .execute();
  await schema
    .createIndex('inbox_in_order')
    .on('inbox')
    .columns(['player', 'standing', 'since desc', 'code'])
    .execute();
  await schema
    .createIndex('open_challenges')
    .on('inbox')
    .column('challenger')
    .where(sql<SqlBool>`challenger IS NOT NULL`)
    .execute();
  await schema
    .createTable('alerts')
    .addColumn('code', 'text', ofMatch)
    .addColumn('holder', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('device', 'text', required)
    .addColumn('due_at', 'bigint', required)
    .addColumn('tries', 'integer', required)
    .addPrimaryKeyConstraint('alerts_key', ['code', 'holder', 'kind', 'device'])
    .execute();
  await schema.createIndex('alerts_by_time').on('alerts').column('due_at').execute();
}

export async function addPlayers(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  for (const column of ['tenures', 'waits', 'hosts'])
    await schema
      .alterTable('matches')
      .addColumn(column, 'text', (list) => list.notNull().defaultTo('[]'))
      .execute();
  await schema
    .alterTable('matches')
    .addColumn('awaited', 'integer', (bits) => bits.notNull().defaultTo(0))
    .execute();
  await createPlayers(db);
  await createEffects(db);
  for (const table of ['aliases', 'devices', 'pairings', 'results'])
    await schema.createIndex(`${table}_by_player`).on(table).column('player').execute();
}
