import { sql, type ColumnDefinitionBuilder, type Kysely, type Migration, type SqlBool } from 'kysely';
import { addClubs } from './club-tables';
import { addLeaving } from './leaving-tables';
import { rekeyMergedRows } from './merged-rows';
import { addPlayers } from './player-tables';
import { addResultColumns } from './result-columns';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createMatches({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('matches')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('series', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('phase', 'text', required)
    .addColumn('is_public', 'integer', required)
    .addColumn('is_open', 'integer', required)
    .addColumn('options', 'text', required)
    .addColumn('seats', 'text', required)
    .addColumn('host_token_hash', 'text', required)
    .addColumn('seed', 'text', required)
    .addColumn('header', 'text')
    .addColumn('seq', 'integer', required)
    .addColumn('to_act', 'text', required)
    .addColumn('outcome', 'text')
    .addColumn('rematch_code', 'text')
    .addColumn('is_closed', 'integer', required)
    .addColumn('removed', 'text', required)
    .addColumn('clock', 'text')
    .addColumn('offers', 'text', required)
    .addColumn('bots_only', 'integer', required)
    .addColumn('wake_at', 'bigint')
    .addColumn('epoch', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('updated_at', 'bigint', required)
    .execute();
  await schema.createIndex('matches_by_phase').on('matches').columns(['phase', 'is_public']).execute();
  await schema.createIndex('matches_by_wake').on('matches').column('wake_at').execute();
  await schema
    .createTable('entries')
    .addColumn('code', 'text', (column) => column.notNull().references('matches.code').onDelete('cascade'))
    .addColumn('seq', 'integer', required)
    .addColumn('seat', 'integer', required)
    .addColumn('chooser', 'text', required)
    .addColumn('rules_version', 'integer', required)
    .addColumn('intent', 'text', required)
    .addColumn('events', 'text', required)
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('entries_key', ['code', 'seq'])
    .execute();
}

async function createChatAndHeartbeat({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('chat')
    .addColumn('code', 'text', (column) => column.notNull().references('matches.code').onDelete('cascade'))
    .addColumn('number', 'integer', required)
    .addColumn('line', 'text', required)
    .addPrimaryKeyConstraint('chat_key', ['code', 'number'])
    .execute();
  await schema
    .createTable('heartbeat')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('service_time', 'bigint', required)
    .execute();
}

async function indexActivity({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createIndex('matches_by_activity').on('matches').column('updated_at').execute();
}

async function addHintsAndPosition({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('matches')
    .addColumn('has_hints', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.alterTable('matches').addColumn('position', 'text').execute();
}

async function addTimeOfUse({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('matches').addColumn('used_at', 'bigint').execute();
  await schema.createIndex('matches_by_use').on('matches').column('used_at').execute();
}

async function addChatAccess({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('matches').addColumn('chat_access', 'text').execute();
}

/** A query uses a partial index only if it has the same condition, with the values written out. */
export const IS_LISTED = sql<SqlBool>`((phase = 'playing' AND is_public = 1) OR (phase = 'lobby' AND is_open = 1))`;
export const IS_BOT_MATCH = sql<SqlBool>`(phase = 'playing' AND bots_only = 1)`;
export const IS_LOBBY = sql<SqlBool>`phase = 'lobby'`;

/** Partial indexes, so that abandoned matches do not slow these queries. */
async function indexWhatIsAskedFor({ schema }: Kysely<unknown>): Promise<void> {
  await schema.dropIndex('matches_by_phase').execute();
  await schema.dropIndex('matches_by_activity').execute();
  await schema.createIndex('listed_matches').on('matches').column('updated_at').where(IS_LISTED).execute();
  await schema.createIndex('bot_matches').on('matches').column('code').where(IS_BOT_MATCH).execute();
  await schema.createIndex('lobbies_by_use').on('matches').column('used_at').where(IS_LOBBY).execute();
}

async function addAids({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('matches')
    .addColumn('has_aids', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
}

async function addShow({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('matches')
    .addColumn('has_live_aim', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
  await schema.alterTable('matches').addColumn('commentator', 'text').execute();
  await schema
    .createTable('screens')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('code', 'text', (column) => column.notNull().unique())
    .addColumn('club', 'text', (column) => column.references('clubs.id').onDelete('cascade'))
    .addColumn('player', 'text')
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema.createIndex('screens_by_club').on('screens').column('club').execute();
  await schema.createIndex('screens_by_expiry').on('screens').column('expires_at').execute();
}

async function addDoodles({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('players')
    .addColumn('doodle', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await schema.alterTable('matches').addColumn('doodle_bans', 'text').execute();
}

/** Run in the order of their names. A released migration never changes. */
export const migrations: Record<string, Migration> = {
  '001-matches': { up: createMatches },
  '002-chat-and-heartbeat': { up: createChatAndHeartbeat },
  '003-activity-index': { up: indexActivity },
  '004-hints-and-position': { up: addHintsAndPosition },
  '005-time-of-use': { up: addTimeOfUse },
  '006-chat-access': { up: addChatAccess },
  '007-partial-indexes': { up: indexWhatIsAskedFor },
  '008-aids': { up: addAids },
  '009-players': { up: addPlayers },
  '010-clubs': { up: addClubs },
  '011-show': { up: addShow },
  '012-results': { up: addResultColumns },
  '013-players': { up: addLeaving },
  '014-merged-rows': { up: rekeyMergedRows },
  '015-doodles': { up: addDoodles },
};
