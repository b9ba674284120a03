import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { Guest, play, startMatch, tokenOf, whoseTurn } from '../../server/test/support/guest';
import { IS_WINDOWS, linuxTest } from '../../server/test/support/platform';
import { runCli, temporaryFolder, TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { describeWith, Postgres, Redis } from './support/programs';
import { expectIntact, PostgresServer, useStarter } from './support/servers';

const start = useStarter();
const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const rejoin = (server, code) =>
  Promise.all(['Ada', 'Ben'].map((name) => Guest.join(server, code, { token: tokenOf(name) })));
const settingsOf = (server) => ({ DATA_DIR: server.dataDir, ...server.settings });

/** While the fault lasts a move is refused and nobody hears of it. After it, the same sockets finish the match. */
async function expectToOutlast(server, cause, mend) {
  const { code, players } = await startMatch(server);
  await play(players, 2);
  const mover = await whoseTurn(players);
  await cause();
  expect((await mover.refused('act', { seq: 2, intent: mover.chooseIntent() })).message).toContain(
    'Try again',
  );
  await Promise.all(players.map((player) => player.settle()));
  expect(players.map(({ seq }) => seq)).toEqual([2, 2]);
  await mend();
  await play(players);
  await expectIntact(server, code, players);
}

/** What the store must do, on either database. */
function testStore(newServer) {
  test.each(GAMES)(
    '$game is listed, keeps its clock and chat through a crash, and is finished',
    async ({ game, loadout }) => {
      const server = await start(await newServer());
      const { code, ada, players } = await startMatch(
        server,
        { game, public: true, clock: { daysPerTurn: 14 } },
        loadout,
      );
      ada.send('say', { text: 'héllo 🙂 \\u0000' });
      await play(players, 4);
      await server.kill();
      await server.start();
      const again = await rejoin(server, code);
      expect([again[1].seq, again[1].chat[0].text, Math.round(again[1].leftMs / 86_400_000)]).toEqual([
        4,
        'héllo 🙂 \\u0000',
        14,
      ]);
      expect(await server.get('/api/matches')).toMatchObject([{ code, seq: 4 }]);
      await play(again);
      expect((await expectIntact(server, code, [...players, ...again])).entries[0].at).toEqual(
        expect.any(Number),
      );
    },
  );

  test('bots are woken, and `delete` ends one that is being played', async () => {
    const server = await start(await newServer());
    const status = async ({ code }) => (await server.request(`/api/matches/${code}`)).status;
    const [bots, live] = [await server.createMatch({ seats: ['easy', 'easy'] }), await startMatch(server)];
    await until(async () => (await server.get(`/api/matches/${bots.code}`)).phase === 'finished');

    await play(live.players, 1);
    expect(runCli(['delete', live.code.toLowerCase()], settingsOf(server)).status).toBe(0);
    await until(() => live.ada.closeCode);
    expect([
      await status(live),
      await server.sql(`SELECT code FROM entries WHERE code = '${live.code}'`),
      runCli(['delete', live.code], settingsOf(server)).status,
    ]).toEqual([404, [], 1]);
  });

  test.each([
    ['a missing entry', (code) => `DELETE FROM entries WHERE code = '${code}' AND seq = 2`],
    [
      'an entry that is not JSON',
      (code) => `UPDATE entries SET events = '[{"ty' WHERE code = '${code}' AND seq = 2`,
    ],
    [
      'an unknown event',
      (code) => `UPDATE entries SET events = '[{"type":"x"}]' WHERE code = '${code}' AND seq = 2`,
    ],
    ['a broken header', (code) => `UPDATE matches SET header = '{' WHERE code = '${code}'`],
  ])('a match with %s says that it is damaged, and the others work', async (_what, damage) => {
    const server = await start(await newServer());
    const [hurt, sound] = [
      await startMatch(server, { public: true }),
      await startMatch(server, { public: true }),
    ];
    await play(hurt.players, 3);
    await server.kill();
    await server.sql(damage(hurt.code));
    await server.start();
    await expect(Guest.join(server, hurt.code)).rejects.toMatchObject({ code: 409 });
    expect((await server.get(`/api/matches/${hurt.code}/replay`)).error.message).toContain('damaged');
    expect((await server.get('/api/matches')).map(({ code }) => code)).toContain(sound.code);
    await play(await rejoin(server, sound.code), 2);
  });

  test('a backup made while serving restores into either database with equal replays, whole or not at all, and never over data', async () => {
    const source = await start(await newServer());
    const [done, going] = [await startMatch(source), await startMatch(source)];
    going.ada.send('say', { text: 'brb' });
    await Promise.all([play(done.players), play(going.players, 3)]);
    const [file, cut] = [join(folder, 'backup.jsonl'), join(folder, 'cut.jsonl')];
    expect(runCli(['backup', file], settingsOf(source)).stdout).toContain(': 2');
    // Windows has no modes.
    if (!IS_WINDOWS) expect(statSync(file).mode & 0o777).toBe(0o600);
    writeFileSync(cut, readFileSync(file, 'utf8').split('\n').slice(0, -5).join('\n'));
    expect(runCli(['restore', file], settingsOf(source)).stderr).toContain('never overwrites');

    for (const target of [new TestServer({}), await newPostgresServer()]) {
      expect(runCli(['restore', cut], settingsOf(target))).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('cut short'),
      });
      expect(runCli(['restore', file], settingsOf(target)).status).toBe(0);
      await start(target);
      for (const { code } of [done, going])
        expect(await target.get(`/api/matches/${code}/replay`)).toEqual(
          await source.get(`/api/matches/${code}/replay`),
        );
      const players = await rejoin(target, going.code);
      await play(players, 1);
      expect([players[1].seq, players[1].chat[0].text]).toEqual([4, 'brb']);
    }
  });
}

const postgres = new Postgres();
afterAll(() => postgres.stop());
const newPostgresServer = async (settings) =>
  new PostgresServer(postgres, await postgres.newDatabase(), settings);

describeWith(['initdb', 'postgres'], 'the store', () => {
  beforeAll(() => postgres.start());

  describe('on SQLite', () => {
    testStore((settings = {}) => new TestServer(settings));

    linuxTest('a file that cannot grow refuses the move, and play resumes', async () => {
      const server = await start(new TestServer({}));
      const limitFiles = (size) =>
        execFileSync('prlimit', ['--pid', String(server.process.pid), `--fsize=${size}:`]);
      await expectToOutlast(
        server,
        () => limitFiles(1),
        () => limitFiles('unlimited'),
      );
    });

    test('a locked database refuses the move, and play resumes', async () => {
      const server = await start(new TestServer({}));
      const other = server.openDatabase();
      await expectToOutlast(
        server,
        () => other.exec('BEGIN EXCLUSIVE'),
        () => other.exec('ROLLBACK'),
      );
      const { code } = await server.createMatch();
      await server.kill();
      expect(server.sql(`SELECT code FROM matches WHERE code = '${code}'`)).toHaveLength(1);
    });
  });

  describe('on PostgreSQL', () => {
    testStore(newPostgresServer);

    test('a database that is down refuses the move and fails /healthz, and play resumes', async () => {
      const server = await start(await newPostgresServer());
      await expectToOutlast(
        server,
        () => postgres.kill(),
        async () => {
          expect((await server.request('/healthz')).status).toBe(503);
          await postgres.start();
        },
      );
      expect((await server.request('/healthz')).status).toBe(200);
    });

    test('a locked database refuses the move, and play resumes', async () => {
      const server = await start(await newPostgresServer());
      const other = await postgres.connect(server.settings.DATABASE_URL);
      await expectToOutlast(
        server,
        () => other.query('BEGIN; LOCK entries'),
        () => other.end(),
      );
    });

    test('a full database refuses the move, and play resumes', async () => {
      const server = await start(await newPostgresServer());
      const fill = `CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_space BEFORE INSERT ON entries EXECUTE FUNCTION no_space()`;
      await expectToOutlast(
        server,
        () => server.sql(fill),
        () => server.sql('DROP TRIGGER no_space ON entries'),
      );
    });

    test('a commit whose reply is lost counts once, after the match reloads from its log', async () => {
      let losesReply = false;
      const line = createServer((client) => {
        const upstream = connect(postgres.port, '127.0.0.1');
        client
          .on('error', () => undefined)
          .pipe(upstream)
          .on('error', () => undefined);
        upstream.on('data', (reply) => {
          if (!losesReply || !reply.includes('COMMIT')) return client.write(reply);
          losesReply = false;
          client.destroy();
          upstream.destroy();
        });
      });
      await once(line.listen(0, '127.0.0.1').unref(), 'listening');
      const server = await start(
        new PostgresServer(
          postgres,
          (await postgres.newDatabase()).replace(`:${postgres.port}/`, `:${line.address().port}/`),
        ),
      );
      const { code, players } = await startMatch(server);
      const mover = await whoseTurn(players);
      const request = { seq: 0, intent: mover.chooseIntent() };
      losesReply = true;
      expect((await mover.refused('act', request)).code).toBe('not-saved');
      await until(() => players.every(({ closeCode }) => closeCode === 1012));

      const again = await rejoin(server, code);
      expect([again[0].seq, (await again[mover.seats[0]].refused('act', request)).code]).toEqual([
        1,
        'stale',
      ]);
      await play(again);
      await expectIntact(server, code, again);
    });

    test('a second server is refused until the first has gone, also after PostgreSQL has restarted', async () => {
      const first = await start(await newPostgresServer());
      const second = new PostgresServer(postgres, first.settings.DATABASE_URL);
      await postgres.kill();
      await postgres.start();
      await until(
        async () => (await first.sql("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'")).length > 0,
      );
      // The second must be refused before it looks at the migrations, which would fail in other words.
      await first.sql("UPDATE kysely_migration SET name = 'hidden' WHERE name LIKE '001-%'");
      await expect(start(second)).rejects.toThrow('The server ended');
      await first.sql("UPDATE kysely_migration SET name = '001-matches' WHERE name = 'hidden'");
      expect(await until(() => second.output)).toMatch(
        /^Another server is using the database .*REDIS_URL.*\n$/,
      );
      const { code } = await first.createMatch();
      await first.kill();
      await second.start();
      expect((await second.get(`/api/matches/${code}`)).phase).toBe('lobby');
    });

    describeWith(['redis-server'], 'with Redis', () =>
      test('nodes that start together on an empty database all migrate it safely, and keep a lone server out', async () => {
        const [url, { url: REDIS_URL }] = [await postgres.newDatabase(), await start(new Redis())];
        const nodes = await Promise.all(
          [1, 2, 3].map(() => start(new PostgresServer(postgres, url, { REDIS_URL }))),
        );
        const { code } = await nodes[0].createMatch();
        expect((await nodes[2].get(`/api/matches/${code}`)).phase).toBe('lobby');
        await expect(start(new PostgresServer(postgres, url))).rejects.toThrow('The server ended');
      }),
    );
  });
});
