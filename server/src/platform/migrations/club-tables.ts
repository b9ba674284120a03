// Migration 010. A released migration never changes.
import { sql, type ColumnDefinitionBuilder, type Kysely, type SqlBool } from 'kysely';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Column = (column) => column.notNull();
const key: Column = (column) => column.primaryKey();
const ofClub: Column = (column) => column.notNull().references('clubs.id').onDelete('cascade');
const ofPlayer: Column = (column) => column.notNull().references('players.id').onDelete('cascade');

async function createClubs({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('clubs')
    .addColumn('id', 'text', key)
    .addColumn('code', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('last_line', 'integer', required)
    .addColumn('is_due', 'integer', required)
    .addColumn('used_at', 'bigint')
    .execute();
  await schema
    .createIndex('due_clubs')
    .on('clubs')
    .column('id')
    .where(sql<SqlBool>`is_due = 1`)
    .execute();
  await schema.createIndex('clubs_by_use').on('clubs').column('used_at').execute();
  await schema
    .createTable('club_codes')
    .addColumn('code', 'text', key)
    .addColumn('club', 'text', ofClub)
    .addColumn('revision', 'integer', required)
    .execute();
}

async function createMembersThings({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('club_members')
    .addColumn('club', 'text', ofClub)
    .addColumn('player', 'text', ofPlayer)
    .addColumn('role', 'text', required)
    .addColumn('joined_at', 'bigint', required)
    .addColumn('seen_at', 'bigint', required)
    .addPrimaryKeyConstraint('club_members_key', ['club', 'player'])
    .execute();
  await schema
    .createTable('club_chat')
    .addColumn('club', 'text', ofClub)
    .addColumn('number', 'integer', required)
    .addColumn('player', 'text', ofPlayer)
    .addColumn('text', 'text', required)
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('club_chat_key', ['club', 'number'])
    .execute();
  await schema
    .createTable('club_shelf')
    .addColumn('club', 'text', ofClub)
    .addColumn('id', 'text', required)
    .addColumn('player', 'text', ofPlayer)
    .addColumn('shelf', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('text', 'text', required)
    .addPrimaryKeyConstraint('club_shelf_key', ['club', 'id'])
    .execute();
}

/** None of these refers to `matches`, since they outlast a match that is deleted. */
async function createPlay({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('club_events')
    .addColumn('club', 'text', ofClub)
    .addColumn('id', 'text', required)
    .addColumn('format', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('phase', 'text', required)
    .addColumn('champion', 'text')
    .addColumn('started_at', 'bigint', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('club_events_key', ['club', 'id'])
    .execute();
  await schema
    .createIndex('club_events_in_order')
    .on('club_events')
    .columns(['club', 'phase', 'started_at'])
    .execute();
  await schema
    .createTable('club_matches')
    .addColumn('code', 'text', key)
    .addColumn('club', 'text', ofClub)
    .addColumn('event', 'text')
    .addColumn('is_counted', 'integer', required)
    .addColumn('due_at', 'bigint', required)
    .execute();
  await schema
    .createTable('club_results')
    .addColumn('club', 'text', ofClub)
    .addColumn('code', 'text', required)
    .addColumn('event', 'text')
    .addColumn('game', 'text', required)
    .addColumn('seats', 'text', required)
    .addColumn('is_rated', 'integer', required)
    .addColumn('finished_at', 'bigint', required)
    .addPrimaryKeyConstraint('club_results_key', ['club', 'code'])
    .execute();
  await schema
    .createIndex('club_results_in_order')
    .on('club_results')
    .columns(['club', 'finished_at', 'code'])
    .execute();
}

export async function addClubs(db: Kysely<unknown>): Promise<void> {
  await createClubs(db);
  await createMembersThings(db);
  await createPlay(db);
  for (const table of ['club_codes', 'club_matches'])
    await db.schema.createIndex(`${table}_by_club`).on(table).column('club').execute();
  for (const table of ['club_members', 'club_chat', 'club_shelf'])
    await db.schema.createIndex(`${table}_by_player`).on(table).column('player').execute();
}
