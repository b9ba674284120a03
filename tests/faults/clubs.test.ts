import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { range } from 'es-toolkit';
import { CLUB_SETTINGS, testClubs } from '../../server/test/club/every-store';
import { Club } from '../../server/test/support/club';
import { Guest } from '../../server/test/support/guest';
import { watchInbox } from '../../server/test/support/live-room';
import { runCli, temporaryFolder, TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWith, freePort, IS_FULL, Postgres, Redis } from './support/programs';
import { PostgresServer, serveFor, useStarter } from './support/servers';

const start = useStarter();
const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const storeOf = (server) => ({ DATA_DIR: server.dataDir, ...server.settings });

function moveTo(club, server) {
  for (const member of club.members) member.server = server;
}

describeWith(['initdb', 'postgres', 'redis-server'], 'clubs', () => {
  const postgres = new Postgres();
  beforeAll(() => postgres.start());
  afterAll(() => postgres.stop());
  const onSqlite = async (settings) => new TestServer({ ...CLUB_SETTINGS, ...settings });
  const onPostgres = async (settings) =>
    new PostgresServer(postgres, await postgres.newDatabase(), { ...CLUB_SETTINGS, ...settings });

  describe('on PostgreSQL', () => {
    let server;
    beforeAll(async () => (server = await onPostgres()).start());
    afterAll(() => server.stop());
    testClubs(() => server);
  });

  describe.each([
    ['SQLite', onSqlite, onPostgres],
    ['PostgreSQL', onPostgres, onSqlite],
  ])('with time passing on %s', (database, newServer, newOtherServer) => {
    test('nobody is missed while they play at another table, and a match that is abandoned ends its pairing', async () => {
      const server = await start(await newServer());
      const club = await Club.of(server, 'Ada', 'Ben', 'Cy', 'Di');
      await club.table(club.members.slice(1, 3));
      const id = await club.start('knockout');
      const [first, second] = (await club.event(id)).matches;
      await serveFor(server, 11 / 1440);
      await until(async () => (await club.event(id)).pairings[0].decision);
      expect((await club.get()).matches.map(({ code }) => code)).toEqual(
        expect.arrayContaining([second.code]),
      );
      expect(await club.owner.refused('GET', `/matches/${first.code}`)).toEqual([404, 'no-such-match']);

      const loaded = async () => (await server.get('/healthz')).loadedMatches;
      for (const guest of await club.attend(second.code)) guest.drop();
      await until(async () => (await loaded()) === 1);
      await serveFor(server, 8);
      expect(await until(async () => (await club.event(id)).champion)).toBe(club.members[2].id);
    });

    test('a club expires when nobody has visited it for its own time, long after its matches', async () => {
      const server = await start(await newServer({ KEEP_DAYS: '10', CLUB_KEEP_DAYS: '30' }));
      const [kept, idle] = [await Club.of(server, 'Ada', 'Ben'), await Club.of(server, 'Cy')];
      const { code } = await kept.beat(...kept.members);
      await until(async () => (await server.get('/healthz')).loadedMatches === 0);
      await serveFor(server, 20);
      await until(async () => (await server.request(`/api/matches/${code}`)).status === 404);
      await server.sql('UPDATE club_members SET seen_at = 0');
      await kept.get();
      await serveFor(server, 20);
      await until(async () => (await idle.refused('GET', '/invitation'))[0] === 404);
      expect(await kept.get('/results')).toMatchObject([{ code, isRated: true }]);
    });

    test('a backup takes a club and its running event to the other database', async () => {
      const [server, target] = [await start(await newServer()), await newOtherServer()];
      const club = await Club.of(server, 'Ada', 'Ben', 'Cy', 'Di');
      const id = await club.start('league');
      await club.decide((await club.event(id)).matches[0].code, club.owner);
      await club.call('POST', '/chat', { text: 'Good game' });
      await club.call('POST', '/shelf', { shelf: 'maps', name: 'Ponds', text: '{}' });
      await club.call('POST', '/invitation');
      const read = () =>
        Promise.all(
          [`/events/${id}`, '/results', '/record', '/chat', '/shelf'].map((path) => club.get(path)),
        );
      const before = await read();
      const file = join(folder, database);
      expect([
        runCli(['backup', file], storeOf(server)).stderr,
        runCli(['restore', file], storeOf(target)).stderr,
      ]).toEqual(['', '']);
      moveTo(club, await start(target));
      expect(await read()).toEqual(before);
      expect((await club.playOut(id)).champion).toBe(club.owner.id);
    });
  });

  describe('on two nodes', () => {
    async function startCluster(SWEEP_SECONDS) {
      const [redis, url] = [await start(new Redis()), await postgres.newDatabase()];
      const startNode = async () => {
        const settings = {
          ...CLUB_SETTINGS,
          SWEEP_SECONDS,
          PORT: String(await freePort()),
          REDIS_URL: redis.url,
        };
        return start(new PostgresServer(postgres, url, settings));
      };
      return { redis, nodes: await Promise.all([startNode(), startNode()]) };
    }
    const linesOf = ({ state }) => Object.values(state.chat).map(({ text }) => text);
    const isHere = ({ state }, { id }) => state.members.find((member) => member.id === id).isHere;

    test('chat, who is here, a call, a result and a removal all arrive with no sweep', async () => {
      const {
        nodes: [near, far],
      } = await startCluster('3600');
      const club = await Club.of(near, 'Ada', 'Ben', 'Cy', 'Di');
      const [ada, ben, cy, di] = club.members;
      const [adas, dis, inbox] = [
        await club.watch(ada),
        await club.watch(di, far),
        await watchInbox(ben, far),
      ];
      await club.call('POST', '/chat', { text: 'Hello' });
      await until(() => linesOf(dis).includes('Hello'));
      await until(() => isHere(dis, ada) && isHere(adas, di));
      adas.room.leave();
      await until(() => !isHere(dis, ada));

      const id = await club.start('knockout', { players: [ada.id, ben.id, cy.id] });
      const { code } = await until(() => inbox.state.clubs[0].matches.find(({ part }) => part === 'called'));
      const watcher = await Guest.join(far, code, { player: di.token });
      await club.decide(code, ben);
      await until(() => dis.state.events[id].pairings[1].verdict === '0');
      await club.call('DELETE', `/members/${di.id}`);
      await until(() => dis.closeCode && watcher.closeCode, 'both sockets to close');
    });

    test('the sweep brings what Redis never carried, and forgets who was on a dead node', async () => {
      const {
        redis,
        nodes: [near, far],
      } = await startCluster('0.5');
      const club = await Club.of(near, 'Ada', 'Ben');
      const [, bens] = [await club.watch(), await club.watch(club.members[1], far)];
      await until(() => isHere(bens, club.owner));
      await redis.kill();
      await club.call('POST', '/chat', { text: 'Anyone there?' });
      await until(() => linesOf(bens).includes('Anyone there?'));
      await until(() => !isHere(bens, club.owner));
      await redis.start();
      await until(() => isHere(bens, club.owner), 'Redis to be back');
      await near.kill();
      await until(() => !isHere(bens, club.owner));
    });
  });

  const [KILLS, SIZE] = IS_FULL ? [20, 12] : [4, 6];
  const PAIRINGS = (SIZE * (SIZE - 1)) / 2;
  /** With more results to a kill, the league could end before the last one. */
  const AT_ONCE = Math.floor(PAIRINGS / KILLS);

  test(`with two nodes and ${KILLS} kills, every result counts once and every pairing gets one match`, async () => {
    const [redis, url] = [await start(new Redis()), await postgres.newDatabase()];
    const nodes = await Promise.all(
      [1, 2].map(async () =>
        start(
          new PostgresServer(postgres, url, {
            ...CLUB_SETTINGS,
            PORT: String(await freePort()),
            REDIS_URL: redis.url,
          }),
        ),
      ),
    );
    const club = await Club.of(nodes[0], ...range(SIZE).map((number) => `Member ${number}`));
    const id = await club.start('league');
    const dice = seededDice('club kills');

    /** Takes a match one step on by any node: a seat is readied, or the later member resigns. */
    async function push({ code, players }, node) {
      const seated = players.map((player) => club.members.find((member) => member.id === player));
      const guests = await Promise.all(seated.map(({ token }) => Guest.join(node, code, { player: token })));
      const loser = Number(club.members.indexOf(seated[0]) < club.members.indexOf(seated[1]));
      if (guests[0].state) guests[loser].send('resign', { seat: loser });
      else guests.forEach((guest, seat) => guest.send('ready', { seat, nonce: 'n' }));
      return guests;
    }

    let kills = 0;
    await until(
      async () => {
        const { matches } = await club.get();
        const pushed = await Promise.allSettled(
          matches.slice(0, AT_ONCE).map((match) => push(match, nodes[dice.roll(2) - 1])),
        );
        const guests = pushed.flatMap(({ value }) => value ?? []);
        if (kills < KILLS && guests.some(({ state }) => state)) {
          // Results are on their way in, and the kill falls a seeded number of round trips later.
          const victim = nodes[kills++ % 2];
          for (let trips = dice.roll(20); trips > 1; trips--) await victim.get('/healthz');
          await victim.kill();
          await victim.start();
        } else await Promise.all(nodes.map((node) => node.get('/healthz')));
        for (const guest of guests) guest.drop();
        return matches.length === 0;
      },
      'the league to end',
      600_000,
    );

    const event = await club.event(id);
    const codes = event.matches.map(({ code }) => code).sort();
    expect([kills, codes.length, event.notes]).toEqual([KILLS, PAIRINGS, []]);
    for (const table of ['matches', 'club_results'])
      expect((await nodes[0].sql(`SELECT code FROM ${table}`)).map(({ code }) => code).sort()).toEqual(codes);
    const wins = club.members.map(({ id: player }, place) => ({
      player,
      won: SIZE - 1 - place,
      lost: place,
    }));
    expect(event.standings).toMatchObject(wins);
    expect(
      (await club.get('/record')).games[0].ratings.toSorted((one, other) => other.won - one.won),
    ).toMatchObject(wins);
  }, 900_000);
});
