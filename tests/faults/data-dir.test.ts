import { once } from 'node:events';
import { chmodSync, copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { play, startMatch } from '../../server/test/support/guest';
import { posixTest } from '../../server/test/support/platform';
import { preload } from '../../server/test/support/preload';
import { runCli, TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { expectKept, useStarter } from './support/servers';

const FILE = 'tabletop-tanks.sqlite';
const SHUTDOWN_LIMIT_MS = 5000;
const start = useStarter();

function serveCopyOfFile({ dataDir }) {
  const copy = new TestServer({});
  copyFileSync(join(dataDir, FILE), join(copy.dataDir, FILE));
  return start(copy);
}

async function serverInPlay() {
  const server = await start(new TestServer({}));
  const match = await startMatch(server);
  await play(match.players, 3);
  return { server, ...match };
}

describe('the one file holds everything', () => {
  posixTest.each(['SIGTERM', 'SIGINT'])('after %s', async (signal) => {
    const { server, code, players } = await serverInPlay();
    await server.kill(signal);
    await expectKept(await serveCopyOfFile(server), code, players);
  });

  posixTest('after a shutdown that runs out of time, though the signal comes twice', async () => {
    const { server, code, players } = await serverInPlay();
    // A room waits for a place that was reserved and never taken, for longer than a shutdown may last.
    expect((await server.request(`/matchmake/joinById/${code}`, { body: {} })).status).toBe(200);
    const signalledAt = performance.now();
    const exit = once(server.process, 'exit');
    server.process.kill('SIGINT');
    await until(() => players.every(({ closeCode }) => closeCode));
    server.process.kill('SIGINT');
    const [status] = await exit;
    expect([status, performance.now() - signalledAt > SHUTDOWN_LIMIT_MS]).toEqual([0, true]);
    await expectKept(await serveCopyOfFile(server), code, players);
  });

  test('after `backup`, `restore` and `delete`', async () => {
    const { server, code, players } = await serverInPlay();
    await server.kill();
    const backup = join(server.dataDir, 'backup.jsonl');
    runCli(['backup', backup], { DATA_DIR: server.dataDir });
    await expectKept(await serveCopyOfFile(server), code, players);

    const settings = { DATA_DIR: join(server.dataDir, 'restored') };
    runCli(['restore', backup], settings);
    await expectKept(await serveCopyOfFile({ dataDir: settings.DATA_DIR }), code, players);

    runCli(['delete', code], settings);
    const copy = await serveCopyOfFile({ dataDir: settings.DATA_DIR });
    expect((await copy.request(`/api/matches/${code}`)).status).toBe(404);
  });
});

test('a second server on a DATA_DIR is refused, the commands are not, and a kill frees it', async () => {
  const { server, code, players } = await serverInPlay();
  const settings = { DATA_DIR: server.dataDir };
  const second = new TestServer(settings);
  await expect(start(second)).rejects.toThrow('The server ended');
  expect([second.process.exitCode, await until(() => second.output)]).toEqual([
    1,
    `Another server is using DATA_DIR (${server.dataDir}). Stop it, or give this one another DATA_DIR.\n`,
  ]);

  expect(runCli(['delete', (await server.createMatch()).code], settings).status).toBe(0);
  expect(runCli(['backup', join(server.dataDir, 'backup.jsonl')], settings).stdout).toContain(': 1');
  await play(players, 2);

  await server.kill();
  await second.start();
  await expectKept(second, code, players);
});

posixTest('a user who cannot write the database is told the file and the cure, in one line', async () => {
  const server = await start(new TestServer({}));
  await server.kill('SIGTERM');
  const file = join(server.dataDir, FILE);
  chmodSync(server.dataDir, 0o777);
  chmodSync(file, 0o444);
  // Root can write anything, so the server gives root up once its code is loaded.
  const asNobody = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const { mkdirSync } = fs;
    fs.mkdirSync = (...args) => (process.getuid() === 0 && process.setuid(65534), mkdirSync(...args));
    syncBuiltinESMExports();`;
  const NODE_OPTIONS = preload(asNobody);
  const { status, stderr } = runCli(
    [],
    { DATA_DIR: server.dataDir, HOST: '127.0.0.1', PORT: '0', NODE_OPTIONS },
    20_000,
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(`^Cannot write to ${file}\\. .*chown.*\\n$`)]);
});

posixTest('only its owner can read a new database', async () => {
  const { dataDir } = await start(new TestServer({}));
  expect([FILE, `${FILE}-wal`].map((name) => statSync(join(dataDir, name)).mode & 0o777)).toEqual([
    0o600, 0o600,
  ]);
});
