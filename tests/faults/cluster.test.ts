import { Guest, play, startMatch, tokenOf, whoseTurn } from '../../server/test/support/guest';
import { TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeInBrowser } from '../browser/support/browser';
import { button, openOwnSetup, showsMove, sitDown } from '../browser/support/locate';
import { playTurn } from '../browser/support/table-tank';
import { Caddy, describeWith, freePort, Postgres, Redis } from './support/programs';
import { expectIntact, PostgresServer, useStarter } from './support/servers';

const start = useStarter();
const BEHIND_PROXY = { BASE_PATH: '/tanks', TRUST_PROXY: '1' };
const hostOf = (server) => `127.0.0.1:${server.port}`;
const loadedOn = async (node) => (await node.get('/healthz')).loadedMatches;

describeWith(['initdb', 'postgres', 'redis-server', 'caddy'], 'a cluster', () => {
  const postgres = new Postgres();
  beforeAll(() => postgres.start());
  afterAll(() => postgres.stop());

  /** Without a proxy, each node is reached on a port of its own. */
  async function startCluster(settingsFor = () => ({})) {
    const [redis, url] = [await start(new Redis()), await postgres.newDatabase()];
    const nodes = await Promise.all(
      [1, 2].map(async (number) => {
        return start(
          new PostgresServer(postgres, url, {
            PORT: String(await freePort()),
            REDIS_URL: redis.url,
            ...settingsFor(number),
          }),
        );
      }),
    );
    return { redis, nodes };
  }

  test('players who come by different nodes share one room and one live list', async () => {
    const { nodes } = await startCluster();
    const { code } = await nodes[0].createMatch({ public: true });
    const players = await Promise.all(
      ['Ada', 'Ben'].map((name, seat) => Guest.sit(nodes[seat], code, name, { seat })),
    );
    await Promise.all(nodes.map((node) => Guest.join(node, code)));
    await play(players, 3);
    for (const node of nodes) await until(async () => (await node.get('/api/matches'))[0].spectators === 2);
    expect((await loadedOn(nodes[0])) + (await loadedOn(nodes[1]))).toBe(1);
  });

  test('when a node is killed with nobody connected, its bots and clocks go on at the other, and act once', async () => {
    const { nodes } = await startCluster(() => ({ BOT_PACE_MS: '8' }));
    const bots = await nodes[0].createMatch({ seats: ['easy', 'easy'], options: { revivals: 9 } });
    const watcher = await Guest.join(nodes[0], bots.code);
    await until(() => watcher.received.some(({ type }) => type === 'entry'));
    const [host, survivor] = (await loadedOn(nodes[0])) > 0 ? nodes : nodes.toReversed();
    const timed = await startMatch(host, { clock: { secondsPerTurn: 1 } });
    await until(() => timed.ada.seq > 0);
    await host.kill();
    for (const { code } of [bots, timed])
      await until(async () => (await survivor.get(`/api/matches/${code}`)).phase === 'finished');
    await expectIntact(survivor, bots.code, [watcher]);
    expect((await expectIntact(survivor, timed.code, timed.players)).entries).toHaveLength(5);
  });

  test('when Redis restarts empty and two nodes hold one match, the stale room closes, though only the waiting player is in it', async () => {
    // The first node looks seldom, so that the second can load the match before the first lists it again.
    const { redis, nodes } = await startCluster((number) => ({ SWEEP_SECONDS: number === 1 ? '4' : '0.1' }));
    const { code, players } = await startMatch(nodes[0]);
    await play(players, 2);
    const mover = await whoseTurn(players);
    const waiter = players.find((player) => player !== mover);
    const tokenFor = ({ seats: [seat] }) => ({ token: tokenOf(['Ada', 'Ben'][seat]) });
    mover.drop();
    let moved;
    do {
      moved?.drop();
      await redis.kill();
      await redis.start();
      moved = await until(() => Guest.join(nodes[1], code, tokenFor(mover)).catch(() => null));
    } while ((await loadedOn(nodes[1])) === 0);
    await moved.move();

    expect([await until(() => waiter.closeCode), waiter.seq]).toEqual([1012, 2]);
    const again = [moved, await Guest.join(nodes[0], code, tokenFor(waiter))];
    await play(again);
    expect([await loadedOn(nodes[0]), await loadedOn(nodes[1])]).toEqual([0, 1]);
    await expectIntact(nodes[0], code, [...players, ...again]);
  });

  test('through a long Redis outage play goes on, and afterwards sleeping matches wake again', async () => {
    const {
      redis,
      nodes: [node],
    } = await startCluster();
    const { players } = await startMatch(node, { public: true });
    await redis.kill();
    await play(players, 2);
    expect(await node.get('/api/matches')).toMatchObject([{ seq: 2 }]);
    // Left to itself, the Redis client gives up on a request after 20 attempts by each of its three connections.
    await until(() => node.output.split('Redis does not answer').length > 3 * 23);
    await redis.start();
    const { code } = await node.createMatch({ seats: ['easy', 'easy'] });
    await until(async () => (await node.get(`/api/matches/${code}`)).phase === 'finished');
    expect(node.output).not.toContain('[ioredis]');
  });

  describeInBrowser(
    'behind the proxy configuration that ships',
    (open) => {
      /** Ada creates a match under /tanks/, on a host name that is no secure context, and Ben follows her link. */
      async function meetAt(proxy) {
        const root = `http://tanks.test:${proxy.port}/tanks`;
        const ada = await open(root);
        await ada.getByRole('link', { name: 'Set up: Table Tank' }).click();
        await openOwnSetup(ada);
        await ada.getByLabel('Your name').fill('Ada');
        await button(ada, 'Create match').click();
        await button(ada, 'Copy').click();
        await button(ada, 'Copied').waitFor();
        const [link, code] = [
          await ada.getByRole('textbox', { name: 'Invite link' }).inputValue(),
          await ada.locator('.code').innerText(),
        ];
        expect([link, await ada.evaluate(() => isSecureContext)]).toEqual([`${root}/m/${code}`, false]);
        const ben = await open(link);
        await sitDown(ben, 'Ben');
        await showsMove(ada, 0);
        return { code, pages: [ada, ben] };
      }

      test('one server under /tanks/ has working pages, sockets and invites', async () => {
        const server = await start(new TestServer(BEHIND_PROXY));
        const { code, pages } = await meetAt(
          await start(new Caddy('Caddyfile', { BASE_PATH: '/tanks', NODE: hostOf(server) })),
        );
        await playTurn(server, code, pages);
        expect((await playTurn(server, code, pages)).seq).toBe(2);
      });

      test.each([0, 1])(
        'when node %s of two is killed, play resumes on the other with no reload',
        async (doomed) => {
          const { nodes } = await startCluster((number) => ({
            ...BEHIND_PROXY,
            NODE_ADDRESS: `/n${number}`,
          }));
          const proxy = await start(
            new Caddy('Caddyfile.cluster', {
              BASE_PATH: '/tanks',
              NODE_1: hostOf(nodes[0]),
              NODE_2: hostOf(nodes[1]),
            }),
          );
          const [host, survivor] = [nodes[doomed], nodes[1 - doomed]];
          const { code } = await host.createMatch();
          // Whichever node is asked first loads the match.
          await host.request(`/matchmake/joinById/${code}`, { body: {} });
          const pages = [];
          for (const name of ['Ada', 'Ben']) {
            pages.push(await open(`http://tanks.test:${proxy.port}/tanks/m/${code}`));
            await sitDown(pages.at(-1), name);
            await pages.at(-1).locator('.table-seat, .player').getByText(name).waitFor();
          }
          expect([await loadedOn(host), await loadedOn(survivor)]).toEqual([1, 0]);
          await playTurn(survivor, code, pages);
          let reloads = 0;
          for (const page of pages) page.on('load', () => reloads++);

          const killedAt = Date.now();
          await host.kill();
          await Promise.all(
            pages.map(async (page) => {
              for (const state of ['visible', 'hidden'])
                await page.getByText('Reconnecting').waitFor({ state });
            }),
          );
          process.stderr.write(
            `Both players were back ${Date.now() - killedAt} ms after their node was killed.\n`,
          );
          await playTurn(survivor, code, pages);
          expect([(await playTurn(survivor, code, pages)).seq, reloads]).toEqual([3, 0]);
        },
      );
    },
    ['--host-resolver-rules=MAP tanks.test 127.0.0.1', '--no-proxy-server'],
  );
});
