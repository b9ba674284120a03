import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { linuxTest } from '../../server/test/support/platform';
import { runCli, TestServer } from '../../server/test/support/server';
import { describeWith, Postgres } from './support/programs';
import { PostgresServer, useStarter } from './support/servers';

const start = useStarter();
const postgres = new Postgres();
afterAll(() => postgres.stop());

const SERVE = { HOST: '127.0.0.1', PORT: '0' };
const schemaOf = (server) => server.sql('SELECT name, sql FROM sqlite_master ORDER BY name');

function withReleasedDatabase() {
  const server = new TestServer({});
  copyFileSync('server/test/fixtures/database.v1.sqlite', join(server.dataDir, 'tabletop-tanks.sqlite'));
  return server;
}

describeWith(['initdb', 'postgres'], 'migrations', () => {
  beforeAll(() => postgres.start());

  linuxTest.each([48, 64, 80])(
    'a disk that fills after %i KB of them starts once there is room',
    async (kb) => {
      const server = new TestServer({});
      const { stderr } = spawnSync('prlimit', [`--fsize=${kb * 1024}`, process.execPath, server.cli], {
        encoding: 'utf8',
        env: { ...SERVE, PATH: process.env.PATH, DATA_DIR: server.dataDir },
        timeout: 60_000,
      });
      await (await start(server)).createMatch();
      expect(stderr).toMatch(/^Cannot use the database .*disk.*\n$/);
    },
  );

  test.each([
    ['SQLite', async () => new TestServer({})],
    ['PostgreSQL', async () => new PostgresServer(postgres, await postgres.newDatabase())],
  ])('on %s, one that fails leaves nothing of any', async (_database, newServer) => {
    const server = await newServer();
    // The third migration needs this name for an index.
    await server.sql('CREATE TABLE matches_by_activity (id integer)');
    expect(runCli([], { ...SERVE, DATA_DIR: server.dataDir, ...server.settings }).status).toBe(1);
    expect(await server.sql('SELECT name FROM kysely_migration')).toEqual([]);
    await expect(async () => server.sql('SELECT code FROM matches')).rejects.toMatchObject({
      message: expect.stringContaining('matches'),
    });
    await server.sql('DROP TABLE matches_by_activity');
    await (await start(server)).createMatch();
  });

  const INDEX = 'create index "matches_by_activity" on "matches" ("updated_at")';
  // The fixture has had the first two.
  test.each([
    ['001', 'DROP TABLE heartbeat; DROP TABLE chat; DROP TABLE entries'],
    ['002', 'DROP TABLE heartbeat'],
    ['003', INDEX],
    [
      '004',
      `${INDEX}; INSERT INTO kysely_migration VALUES ('003-activity-index', '9000-01-01');
 ALTER TABLE matches ADD COLUMN "has_hints" integer default 0 not null`,
    ],
  ])('a file that the first release left halfway through %s is finished', async (number, change) => {
    const [half, whole] = [withReleasedDatabase(), withReleasedDatabase()];
    half.sql(`DELETE FROM kysely_migration WHERE name > '${number}'; ${change}`);
    await Promise.all([start(half), start(whole)]);
    expect(schemaOf(half)).toEqual(schemaOf(whole));
    expect(half.sql('SELECT code FROM matches')).toHaveLength(7);
  });

  test('a backup comes first, once, and it restores', async () => {
    const server = withReleasedDatabase();
    server.settings.BACKUP_DIR = undefined;
    await start(server);
    await server.kill();
    await server.start();
    const folder = join(server.dataDir, 'backups');
    const made = readdirSync(folder).filter((name) => name.includes('upgrade'));
    expect(made).toEqual([expect.stringMatching(/^tabletop-tanks-upgrade-[\d-]{10}-from-002\.backup$/)]);
    const restored = runCli(['restore', join(folder, made[0])], {
      DATA_DIR: join(server.dataDir, 'restored'),
    });
    expect(restored.stdout).toBe('Matches restored: 7\n');
  });

  test('if that backup cannot be made, nothing is migrated', async () => {
    const server = withReleasedDatabase();
    const before = schemaOf(server);
    writeFileSync(join(server.dataDir, 'backups'), '');
    const { status, stderr } = runCli([], { ...SERVE, DATA_DIR: server.dataDir });
    expect([status, stderr, schemaOf(server)]).toEqual([
      1,
      expect.stringMatching(/^Cannot write to BACKUP_DIR .*off\.\n$/),
      before,
    ]);
    await start(server);
  });

  test('a database that was upgraded while the clock was behind starts again', async () => {
    const server = withReleasedDatabase();
    server.sql("UPDATE kysely_migration SET timestamp = '9000-01-01T00:00:00.000Z'");
    await start(server);
    await server.kill();
    await server.start();
    await server.createMatch();
  });
});
