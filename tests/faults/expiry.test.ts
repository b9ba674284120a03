import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { range } from 'es-toolkit';
import { play, startMatch } from '../../server/test/support/guest';
import { posixTest } from '../../server/test/support/platform';
import { runCli, temporaryFolder, TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWith, freePort, Postgres, Redis } from './support/programs';
import { PostgresServer, serveFor, useStarter } from './support/servers';

const DAY_MS = 86_400_000;
const CLOCK_JUMP = pathToFileURL(resolve('tests/faults/support/clock-jump.js'));

const start = useStarter();
const postgres = new Postgres();
const folder = temporaryFolder();
afterAll(() => postgres.stop());
afterAll(() => rmSync(folder, { recursive: true }));

const statusesOf = (server, matches) =>
  Promise.all(matches.map(async ({ code }) => (await server.request(`/api/matches/${code}`)).status));

const deletionsOf = (server) =>
  server.output
    .split('\n')
    .slice(0, -1)
    .filter((line) => line.includes('An expired match was deleted'))
    .map((line) => JSON.parse(line));

/** A bots' match is woken by a sweep. The second is woken by a later one, so one whole sweep has run between. */
async function awaitSweep(server) {
  for (let count = 0; count < 2; count++) {
    const { code } = await server.createMatch({ seats: ['easy', 'easy'] });
    await until(async () => (await server.get(`/api/matches/${code}`)).seq > 0, 'a sweep');
  }
}

async function abandonedMatch(server, request) {
  const loaded = async () => (await server.get('/healthz')).loadedMatches;
  const before = await loaded();
  const match = await startMatch(server, request);
  await play(match.players, 1);
  for (const player of match.players) player.drop();
  await until(async () => (await loaded()) === before, 'the match to unload');
  return match;
}

describeWith(['initdb', 'postgres', 'redis-server'], 'expiry', () => {
  beforeAll(() => postgres.start());

  describe.each([
    ['SQLite', async (settings) => new TestServer(settings)],
    ['PostgreSQL', async (settings) => new PostgresServer(postgres, await postgres.newDatabase(), settings)],
  ])('on %s', (_database, newServer) => {
    posixTest("a jump of the system's clock deletes nothing", async () => {
      const server = await start(await newServer({ NODE_OPTIONS: `--import=${CLOCK_JUMP}` }));
      const matches = [await abandonedMatch(server), await server.createMatch(), await startMatch(server)];
      server.process.kill('SIGUSR2');
      await until(() => server.output.includes('The clock jumped'));
      await awaitSweep(server);
      expect(await statusesOf(server, matches)).toEqual([200, 200, 200]);
      await play(matches[2].players, 2);
    });

    test('time in service deletes old matches and logs each, but spares those that are open or on a clock', async () => {
      const server = await start(await newServer({ KEEP_DAYS: '10' }));
      const [old, onClock] = [
        await abandonedMatch(server),
        await abandonedMatch(server, { clock: { daysPerTurn: 14 } }),
      ];
      const [unopened, open] = [await server.createMatch(), await startMatch(server)];
      await serveFor(server, 9);
      const recent = await abandonedMatch(server);
      await until(() => deletionsOf(server).length > 0);
      expect(await statusesOf(server, [unopened, old])).toEqual([404, 200]);

      await serveFor(server, 2);
      await until(() => deletionsOf(server).length > 1);
      expect(deletionsOf(server)).toMatchObject([
        { code: unopened.code, game: 'table-tank', phase: 'lobby', setting: 'UNOPENED_HOURS' },
        { code: old.code, game: 'table-tank', phase: 'playing', setting: 'KEEP_DAYS' },
      ]);
      expect(await statusesOf(server, [old, onClock, open, recent])).toEqual([404, 200, 200, 200]);
      expect(await server.sql(`SELECT seq FROM entries WHERE code = '${old.code}'`)).toEqual([]);
      await play(open.players, 2);
    });

    test('the matches of an old backup start their age afresh, and then go batch by batch', async () => {
      const source = await start(new TestServer({}));
      const matches = await Promise.all(range(60).map(() => source.createMatch()));
      await source.kill();
      source.sql(`UPDATE matches SET created_at = 1, updated_at = 1;
        UPDATE heartbeat SET service_time = ${900 * DAY_MS}`);
      const [server, file] = [await newServer({}), join(folder, 'old.jsonl')];
      runCli(['backup', file], { DATA_DIR: source.dataDir });
      runCli(['restore', file], { DATA_DIR: server.dataDir, ...server.settings });
      await awaitSweep(await start(server));
      expect(await statusesOf(server, matches)).toEqual(Array(60).fill(200));

      await serveFor(server, 2);
      await until(() => deletionsOf(server).length === 60);
      expect(await statusesOf(server, matches)).toEqual(Array(60).fill(404));
    });
  });

  test('a node spares a match that is open on another', async () => {
    const cluster = { REDIS_URL: (await start(new Redis())).url };
    const url = await postgres.newDatabase();
    // The node that has the match hardly sweeps, so it is left to the other to notice.
    const host = await start(
      new PostgresServer(postgres, url, {
        ...cluster,
        SWEEP_SECONDS: '3600',
        PORT: String(await freePort()),
      }),
    );
    const other = await start(new PostgresServer(postgres, url, cluster));
    const [old, open] = [await abandonedMatch(host), await startMatch(host)];
    await serveFor(other, 400);
    await until(() => deletionsOf(other).length > 0);
    expect(await statusesOf(other, [old, open])).toEqual([404, 200]);
    await play(open.players, 2);
  });
});
