import { until } from '../../server/test/support/wait';
import { describeInBrowser } from '../browser/support/browser';
import { NO_WEBGL } from '../browser/support/chrome';
import { sitDown } from '../browser/support/locate';
import { Caddy, describeWith, freePort, Postgres, Redis } from './support/programs';
import { PostgresServer, useStarter } from './support/servers';
import { opensFrom, Site } from './support/site';

const start = useStarter();
const policyOf = async (node) => (await node.request('/')).headers.get('content-security-policy');

describeWith(['initdb', 'postgres', 'redis-server', 'caddy'], 'the addresses of a cluster’s nodes', () => {
  const postgres = new Postgres();
  beforeAll(() => postgres.start());
  afterAll(() => postgres.stop());

  /** Gives a function that adds a node. */
  async function newCluster() {
    const [redis, url] = [await start(new Redis()), await postgres.newDatabase()];
    return (settings = {}) => start(new PostgresServer(postgres, url, { REDIS_URL: redis.url, ...settings }));
  }

  /** Whichever node is asked first loads the match. */
  async function matchOn(node) {
    const { code } = await node.createMatch();
    await node.request(`/matchmake/joinById/${code}`, { body: {} });
    return code;
  }

  test('paths work behind Caddy when BASE_PATH ends in a slash, and a socket that strays is logged', async () => {
    const addNode = await newCluster();
    const nodes = await Promise.all(
      ['/n1', '/n2'].map((NODE_ADDRESS) => addNode({ BASE_PATH: '/tanks/', TRUST_PROXY: '1', NODE_ADDRESS })),
    );
    const [NODE_1, NODE_2] = nodes.map(({ port }) => `127.0.0.1:${port}`);
    const proxy = await start(new Caddy('Caddyfile.cluster', { BASE_PATH: '/tanks/', NODE_1, NODE_2 }));
    const site = new Site(`http://127.0.0.1:${proxy.port}/tanks`);
    await site.expectToPlay();
    for (const node of nodes)
      expect(await opensFrom(site.headers.Origin, await site.reserve(await matchOn(node)))).toBe(true);
    expect(nodes[0].output + nodes[1].output).not.toContain('"fault"');
    expect(await policyOf(nodes[0])).toContain("connect-src 'self';");

    await opensFrom(
      site.headers.Origin,
      (await site.reserve(await matchOn(nodes[0]))).replace('/n1/', '/n2/'),
    );
    await until(() => nodes[1].output.includes('give each node its own NODE_ADDRESS'));
  });

  describeInBrowser(
    'in a browser',
    (open) => {
      test('a page from one node takes a seat on others, by default and by host and port, and other sites do not', async () => {
        const addNode = await newCluster();
        const port = await freePort();
        const [first, ...others] = await Promise.all([
          addNode(),
          addNode(),
          addNode({ PORT: String(port), NODE_ADDRESS: `node.test:${port}` }),
        ]);
        for (const node of others) await until(async () => (await policyOf(first)).includes(`:${node.port}`));
        expect(await policyOf(first)).not.toMatch(/\*|wss?:[ ;]/);
        const site = new Site(first.url);
        for (const node of others) {
          const code = await matchOn(node);
          const page = await open(`http://tanks.test:${first.port}/m/${code}`);
          await sitDown(page, 'Ada');
          await page.locator('.table-seat').getByText('Ada').waitFor();

          const socket = (await site.reserve(code)).replace('node.test', '127.0.0.1');
          for (const origin of ['http://elsewhere.test', 'http://127.0.0.1:1'])
            expect(await opensFrom(origin, socket)).toBe(false);
          expect(await opensFrom(first.url, socket)).toBe(true);
        }
      });

      test('a page that is older than its match’s node reloads, and gets in', async () => {
        const addNode = await newCluster();
        const first = await addNode();
        // A context of its own, since this one is meant to run into the security policy.
        const browser = (await open('about:blank')).context().browser();
        const page = await browser.newPage();
        await page.goto(`http://tanks.test:${first.port}`);
        await page.getByLabel('Have a code?').fill(await matchOn(await addNode()));
        await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
        await page.locator('.code').waitFor();
      });
    },
    [...NO_WEBGL, '--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'],
  );
});
