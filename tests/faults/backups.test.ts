import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { play, startMatch } from '../../server/test/support/guest';
import { posixTest } from '../../server/test/support/platform';
import { clockAt, preload } from '../../server/test/support/preload';
import { runCli, temporaryFolder, TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWith, Postgres, Redis } from './support/programs';
import { expectKept, PostgresServer, useStarter } from './support/servers';

const start = useStarter();
const postgres = new Postgres();
afterAll(() => postgres.stop());

let folder;
beforeEach(() => (folder = temporaryFolder()));
const folders = [];
afterEach(() => folders.push(folder));
afterAll(() => folders.forEach((path) => rmSync(path, { recursive: true, force: true })));

const named = (day) => `tabletop-tanks-daily-${day}.backup`;
const files = () => readdirSync(folder).sort();
const inBackupProcess = (code) => preload(`if (process.argv[1].endsWith('backup-process.js')) { ${code} }`);
const CLOCK_JUMP = `--import=${pathToFileURL(resolve('tests/faults/support/clock-jump.js'))}`;
/** Holds a backup after its first write, in the middle of its transaction. */
const STALLS = inBackupProcess(`
  const file = await (await import('node:fs/promises')).open(process.execPath);
  const handles = Object.getPrototypeOf(file), { appendFile } = handles;
  await file.close();
  handles.appendFile = async function (lines) {
    await appendFile.call(this, lines);
    if (lines.includes('"matches"')) await new Promise(() => setTimeout(() => process.exit(1), 120000));
  };`);

/** The settings of a server that starts at noon on this day. */
function on(day, options = '') {
  const clock = clockAt(`${day}T12:00Z`);
  return { BACKUP_DIR: folder, NODE_OPTIONS: `${clock} ${options}` };
}

async function restart(server, settings) {
  await server.kill();
  server.output = '';
  Object.assign(server.settings, settings);
  await server.start();
}

const logs = (server, text) => until(() => server.output.includes(text), text);
const backsUp = (server) => logs(server, 'A backup was made');

async function serveRestored(name) {
  const target = new TestServer({});
  expect(runCli(['restore', join(folder, name)], { DATA_DIR: target.dataDir }).stderr).toBe('');
  return start(target);
}

async function serverInPlay(server) {
  const match = await startMatch(await start(server));
  await play(match.players, 3);
  return { server, ...match };
}

function testDatabase(newServer) {
  test('a daily backup restores', async () => {
    const { server, code, players } = await serverInPlay(await newServer());
    await restart(server, on('2031-05-01'));
    await backsUp(server);
    expect(files()).toEqual([named('2031-05-01')]);
    await expectKept(await serveRestored(named('2031-05-01')), code, players);
  });

  posixTest('play goes on in the middle of a backup, and a stop leaves no part of it', async () => {
    const { server } = await serverInPlay(await newServer());
    await restart(server, on('2031-05-01', STALLS));
    await until(() => files().some((name) => readFileSync(join(folder, name), 'utf8').includes('"matches"')));
    await play((await startMatch(server)).players, 5);
    expect(files()).toEqual([expect.stringMatching(/\.partial$/)]);
    await server.kill('SIGTERM');
    expect([server.process.exitCode, files()]).toEqual([0, []]);
    expect(server.output).not.toMatch(/failed|-wal/);
  });
}

describe('on SQLite', () => testDatabase(() => new TestServer({})));

describeWith(['initdb', 'postgres', 'redis-server'], 'on PostgreSQL', () => {
  beforeAll(() => postgres.start());
  const newServer = async () => new PostgresServer(postgres, await postgres.newDatabase());
  testDatabase(newServer);

  test('nodes that start together on one folder leave one whole backup', async () => {
    const { server, code, players } = await serverInPlay(await newServer());
    await server.kill();
    const settings = { ...on('2031-05-01'), BACKUPS_KEPT: '1', REDIS_URL: (await start(new Redis())).url };
    writeFileSync(join(folder, named('2031-04-30')), '');
    const nodes = await Promise.all(
      [1, 2].map(() => start(new PostgresServer(postgres, server.settings.DATABASE_URL, settings))),
    );
    await until(() => nodes.some(({ output }) => output.includes('was made')) && files().length === 1);
    await expectKept(await serveRestored(named('2031-05-01')), code, players);
    for (const { output } of nodes) expect(output).not.toMatch(/failed|could not/);
  });
});

posixTest('a restart does not repeat the day’s backup, and a new day brings the next', async () => {
  const server = await start(new TestServer(on('2031-05-01')));
  await backsUp(server);
  const first = () => statSync(join(folder, named('2031-05-01'))).mtimeMs;
  const writtenAt = first();
  await restart(server, on('2031-05-01', CLOCK_JUMP));
  server.process.kill('SIGUSR2');
  await logs(server, named('2032-05-01'));
  expect([files(), first()]).toEqual([[named('2031-05-01'), named('2032-05-01')], writtenAt]);
});

test('it keeps BACKUPS_KEPT, clears what a dead server left, and deletes nothing else', async () => {
  const others = ['notes.txt', 'tanks.backup', 'tanks.backup.partial', `${named('2020-01-01')}.gz`];
  const [abandoned, growing] = ['0', 'f'].map((digit) => `tabletop-tanks-daily-${digit.repeat(16)}.partial`);
  const upgrades = ['2031-04-29', '2031-04-30'].map((day) => `tabletop-tanks-upgrade-${day}-from-011.backup`);
  const backups = [...['2031-04-01', '2031-04-29', '2031-04-30', '2040-01-01'].map(named), ...upgrades];
  for (const name of [...others, ...backups, abandoned, growing]) writeFileSync(join(folder, name), '');
  // The server's clock is far from the folder's, by which one of the two is new.
  utimesSync(join(folder, abandoned), new Date(), new Date(Date.now() - 2 * 3_600_000));
  mkdirSync(join(folder, named('2019-01-01')));
  await backsUp(await start(new TestServer({ ...on('2031-05-01'), BACKUPS_KEPT: '2' })));
  const kept = ['2019-01-01', '2031-04-30', '2031-05-01', '2040-01-01'].map(named);
  expect(files()).toEqual([...others, ...kept, upgrades[1], growing].sort());
});

test('a backup that fails is logged, deletes no older one, and leaves the server playing', async () => {
  const { server } = await serverInPlay(new TestServer({}));
  writeFileSync(join(folder, named('2031-04-30')), '');
  server.sql('ALTER TABLE chat RENAME TO elsewhere');
  await restart(server, { ...on('2031-05-01'), BACKUPS_KEPT: '1' });
  await logs(server, 'A backup failed');
  expect([server.output, files()]).toEqual([expect.stringContaining('no such table'), [named('2031-04-30')]]);
  server.sql('ALTER TABLE elsewhere RENAME TO chat');
  await play((await startMatch(server)).players, 2);
});

test('with no settings, one is made under DATA_DIR', async () => {
  const server = await start(new TestServer({ ...on('2031-05-01'), BACKUP_DIR: undefined }));
  await backsUp(server);
  expect(readdirSync(join(server.dataDir, 'backups'))).toEqual([named('2031-05-01')]);
});

test('a backup streams: more than one string can hold is written and restored in a small heap', async () => {
  const server = await start(new TestServer({}));
  await server.kill();
  // Each of these characters takes six in JSON, so this makes 540 MB.
  server.sql(`CREATE TEMP TABLE numbers AS WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n < 1124)
      SELECT n FROM up;
    INSERT INTO players (id, name, announces, created_at) SELECT DISTINCT 'P' || (n % 45), 'Pat', 0, 0 FROM numbers;
    INSERT INTO kept (player, shelf, id, text, place)
      SELECT 'P' || (n % 45), 'maps', n, printf('%.80000c', char(1)), n FROM numbers`);
  const [file, target] = [join(folder, 'large.backup'), new TestServer({})];
  const run = (command, { dataDir }) =>
    runCli([command, file], { DATA_DIR: dataDir, NODE_OPTIONS: '--max-old-space-size=128' });
  expect([run('backup', server).stderr, run('restore', target).stderr]).toEqual(['', '']);
  expect((await start(target)).sql('SELECT sum(length(text)) AS length FROM kept')).toEqual([
    { length: 90_000_000 },
  ]);
});

test('a folder that cannot be written is refused at start', () => {
  writeFileSync(join(folder, 'file'), '');
  const settings = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: folder, BACKUP_DIR: join(folder, 'file') };
  expect(runCli(['serve'], settings)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot write to BACKUP_DIR .*\n$/),
  });
});
