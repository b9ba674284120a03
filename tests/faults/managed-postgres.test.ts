import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { postgresDialect } from '../../server/src/platform/db/postgres/dialect';
import { migrate } from '../../server/src/platform/migrations/migrate';
import { play, startMatch } from '../../server/test/support/guest';
import { runCli } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { PgBouncer, TlsPostgres } from './support/managed-postgres';
import { describeWith } from './support/programs';
import { PostgresServer, useStarter } from './support/servers';

const start = useStarter();
const postgres = new TlsPostgres();
afterAll(() => postgres.stop());

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((db) => db.destroy())));

function connect(url) {
  opened.push(new Kysely({ dialect: postgresDialect(url, true) }));
  return opened.at(-1);
}

const firstRow = async (db, query) => (await sql.raw(query).execute(db)).rows[0];
const TIMEOUTS =
  "select current_setting('lock_timeout') as lock, current_setting('idle_in_transaction_session_timeout') as idle";

/** `direct` is the same database, as the test reaches it. */
async function expectToPlay(url, direct) {
  const server = await start(new PostgresServer(postgres, url));
  server.sql = (statement) => postgres.query(statement, direct);
  await play((await startMatch(server)).players, 2);
  expect(await server.sql('SELECT seq FROM entries')).toHaveLength(2);
  return server;
}

describeWith(['initdb', 'postgres', 'pgbouncer', 'openssl'], 'managed PostgreSQL', () => {
  beforeAll(() => postgres.start());

  const SESSION = 'pool_mode = session';
  const TRANSACTION = 'pool_mode = transaction';
  const IGNORING = `${TRANSACTION}\nignore_startup_parameters = lock_timeout,idle_in_transaction_session_timeout`;

  /** With no settings, there is no pooler. */
  async function newDatabase(settings) {
    const direct = await postgres.newDatabase();
    return {
      direct,
      url: settings ? (await start(new PgBouncer(postgres, settings))).through(direct) : direct,
    };
  }

  test.each([SESSION, TRANSACTION])(
    'through PgBouncer with %s, a match is played and backed up, and a second server is refused',
    async (mode) => {
      const { url, direct } = await newDatabase(mode);
      const server = await expectToPlay(url, direct);
      const backup = join(server.dataDir, 'backup');
      expect(runCli(['backup', backup], { DATABASE_URL: url })).toMatchObject({ status: 0, stderr: '' });
      await expect(start(new PostgresServer(postgres, url))).rejects.toThrow('The server ended');
    },
  );

  test.each(['', SESSION, TRANSACTION, IGNORING])(
    'with %j, the timeouts hold everywhere',
    async (settings) => {
      const { url } = await newDatabase(settings);
      const db = connect(url);
      const read = (on) => firstRow(on, TIMEOUTS);
      const seen = [
        await read(db),
        await db.transaction().execute(read),
        await db.transaction().setIsolationLevel('repeatable read').execute(read),
        await db.connection().execute((one) =>
          one
            .transaction()
            .execute(read)
            .then(() => read(one)),
        ),
      ];
      await migrate(db, { first: { up: async (on) => void seen.push(await read(on)) } });
      expect(seen).toEqual(Array(5).fill({ lock: '3s', idle: '15s' }));
      // Other users of the pooler's connections are not affected.
      expect(await postgres.query(TIMEOUTS, url)).toEqual([{ lock: '0', idle: '0' }]);
    },
  );

  test.each(['', TRANSACTION])(
    'with %j, migrations take turns, roll back and leave no lock',
    async (settings) => {
      const { url, direct } = await newDatabase(settings);
      const locks = () => postgres.query("SELECT granted FROM pg_locks WHERE locktype = 'advisory'", direct);
      const createTable = (on) => sql`create table once (id int)`.execute(on);
      const failing = (on) => createTable(on).then(() => Promise.reject(new Error('broken')));
      await expect(migrate(connect(url), { first: { up: failing } })).rejects.toThrow('broken');
      let runs = 0;
      const up = async (on) => {
        runs++;
        await until(async () => (await locks()).some(({ granted }) => !granted), 'the other node to wait');
        await createTable(on);
      };
      await Promise.all([connect(url), connect(url)].map((db) => migrate(db, { first: { up } })));
      expect([runs, await locks()]).toEqual([1, []]);
    },
  );

  const at = (host, query) =>
    `postgres://tanks@${host}:${postgres.port}/postgres?${query}`
      .replace('OURS', postgres.authority)
      .replace('OTHER', postgres.otherAuthority);
  const isEncrypted = async (url) =>
    (await firstRow(connect(url), 'select ssl from pg_stat_ssl where pid = pg_backend_pid()')).ssl;

  test.each([
    ['127.0.0.1', ''],
    ['127.0.0.1', 'sslmode=require'],
    ['127.0.0.1', 'sslmode=prefer'],
    ['127.0.0.1', 'sslmode=no-verify'],
    ['127.0.0.1', 'sslmode=require&uselibpqcompat=true'],
    ['127.0.0.1', 'sslmode=require&sslrootcert=OURS'],
    ['127.0.0.1', 'sslmode=verify-ca&sslrootcert=OURS'],
    ['localhost', 'sslmode=verify-full&sslrootcert=OURS'],
  ])('at %s, %s is encrypted', async (host, query) => expect(await isEncrypted(at(host, query))).toBe(true));

  test('a server that offers no TLS is used without it, unless it is required', async () => {
    const { url } = await newDatabase(SESSION);
    expect(await firstRow(connect(`${url}?sslmode=prefer`), 'select 1 as one')).toEqual({ one: 1 });
    await expect(firstRow(connect(`${url}?sslmode=require`), 'select 1')).rejects.toThrow(
      'does not support SSL',
    );
    expect(await isEncrypted(at('127.0.0.1', 'sslmode=disable'))).toBe(false);
  });

  test.each([
    ['localhost', 'sslmode=verify-full', 'sslrootcert=FILE'],
    ['localhost', 'sslmode=verify-ca', 'sslrootcert=FILE'],
    ['localhost', 'sslrootcert=system', 'sslrootcert=FILE'],
    ['localhost', 'sslmode=require&sslrootcert=OTHER', 'sslrootcert=FILE'],
    ['localhost', 'sslmode=verify-full&sslrootcert=OTHER', 'sslrootcert=FILE'],
    ['127.0.0.1', 'sslmode=verify-full&sslrootcert=OURS', 'does not match'],
  ])('at %s, %s is refused', (host, query, cause) =>
    expect(isEncrypted(at(host, query))).rejects.toThrow(cause),
  );

  test('a certificate that is not trusted stops the server with one line', () => {
    const DATABASE_URL = at('localhost', 'sslmode=verify-full');
    const { status, stderr } = runCli(['serve'], { HOST: '127.0.0.1', PORT: '0', DATABASE_URL });
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining('sslrootcert=FILE')]]);
  });

  test('a match is played with sslmode=require, and no warning is printed', async () => {
    const { direct } = await newDatabase();
    expect((await expectToPlay(`${direct}?sslmode=require`, direct)).output).not.toContain('SECURITY');
  });

  test('a match is played by a socket address, on which sslmode means nothing', async () => {
    const { direct } = await newDatabase();
    const url = `postgres://tanks@${new URL(direct).pathname}?host=${postgres.folder}&port=${postgres.port}`;
    await expectToPlay(url, direct);
    expect(await isEncrypted(`${url}&sslmode=require`)).toBe(false);
  });
});
