import { Guest } from '../../server/test/support/guest';
import { TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeInBrowser } from '../browser/support/browser';
import { NO_WEBGL } from '../browser/support/chrome';
import { button, openOwnSetup, showsMove } from '../browser/support/locate';
import { Caddy, describeWith } from './support/programs';
import { Nginx, Traefik } from './support/proxies';
import { useStarter } from './support/servers';
import { opensFrom, Site } from './support/site';

const start = useStarter();
const hostOf = (server) => `127.0.0.1:${server.port}`;
const logged = (server, text) => server.output.split('\n').filter((line) => line.includes(text));

const PROXIES = {
  nginx: (node, path) => new Nginx(node, path),
  caddy: (node, path) => new Caddy('Caddyfile', { NODE: node, BASE_PATH: path }),
  traefik: (node, path) => new Traefik(node, path),
};

describe.each(['', '/tanks'])('with BASE_PATH=%s', (path) => {
  let server;
  beforeAll(async () => (server = await TestServer.start({ BASE_PATH: path, TRUST_PROXY: '1' })));
  afterAll(() => server.stop());

  for (const [name, newProxy] of Object.entries(PROXIES))
    describeWith([name], `the configuration for ${name}`, () => {
      test('serves the page, plays, and keeps other sites out', async () => {
        const site = new Site(`http://${hostOf(await start(newProxy(hostOf(server), path)))}${path}`);
        const page = await (await fetch(site.url)).text();
        expect(page).toContain(`<base href="${path}/"`);
        // The link preview shows that the host and port came through.
        expect(page).toContain(`content="${site.url}/`);
        await site.expectToPlay();
        const { code } = await site.createMatch();
        for (const Origin of ['http://elsewhere.test', 'http://127.0.0.1:1']) {
          expect((await site.post('/api/matches', {}, { Origin })).status).toBe(403);
          expect(await opensFrom(Origin, await site.reserve(code))).toBe(false);
        }
      });
    });

  if (path)
    describeWith(['caddy'], 'the Caddyfile', () => {
      test('takes the path with a slash at its end, and passes on nothing else', async () => {
        const root = `http://${hostOf(await start(PROXIES.caddy(hostOf(server), `${path}/`)))}`;
        expect(await (await fetch(root + path)).text()).toContain('<base');
        expect(await (await fetch(`${root}/other`)).text()).toBe('');
      });
    });
  else
    test('an idle connection is kept for longer than Caddy’s two minutes', async () => {
      const { headers } = await fetch(`${server.url}/healthz`);
      expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(120);
    });
});

describeWith(['nginx'], 'nginx, set up in other ways', () => {
  const NO_PORT = { $http_host: '$host' };
  const NO_HOST = { $http_host: '$proxy_host' };
  const NO_UPGRADE = { 'proxy_set_header Upgrade $http_upgrade;': '' };
  const NO_SOCKETS = { proxy_pass: 'if ($http_upgrade) { return 403; } proxy_pass' };

  async function behindNginx(edits) {
    const server = await start(new TestServer({ TRUST_PROXY: '1' }));
    const proxy = await start(new Nginx(hostOf(server), '', edits));
    return { server, proxy, root: `http://tanks.test:${proxy.port}` };
  }

  test('when Host has lost its port, pages on the host’s other ports stay out', async () => {
    const site = new Site(`http://${hostOf((await behindNginx(NO_PORT)).proxy)}`);
    await site.expectToPlay();
    const Origin = 'http://127.0.0.1:1';
    // A browser sends these without asking leave.
    for (const type of ['text/plain', 'text/plain; application/json', 'application/json; a=b, text/plain'])
      expect((await site.post('/api/matches', {}, { Origin, 'Content-Type': type })).status).toBe(403);
    const leave = await fetch(`${site.url}/api/matches`, { method: 'OPTIONS', headers: { Origin } });
    expect(leave.headers.get('access-control-allow-origin')).toBeNull();
    expect(await opensFrom(Origin, await site.reserve((await site.createMatch()).code))).toBe(false);
  });

  describeInBrowser(
    'in a browser',
    (open) => {
      async function createOn(root) {
        const page = await open(`${root}/new/table-tank`);
        await openOwnSetup(page);
        await page.getByLabel('Your name').fill('Ada');
        await button(page, 'Create match').click();
        return page;
      }

      test('when Host has lost its port, a match is created and joined', async () => {
        const { server, root } = await behindNginx(NO_PORT);
        const ada = await createOn(root);
        await ada.locator('.table-seat').getByText('Ada').waitFor();
        await Guest.sit(server, await ada.locator('.code').innerText(), 'Ben');
        await showsMove(ada, 0);
        expect(logged(server, '"fault"')).toEqual([]);
      });

      test('when Host is not passed on, the page and the log say so, and PUBLIC_URL mends it', async () => {
        const { server, root } = await behindNginx(NO_HOST);
        await (await createOn(root)).getByText(/Host header, or set PUBLIC_URL/).waitFor();
        const page = await open(`${root}/m/${(await server.createMatch()).code}`, { locale: 'zh-CN' });
        const advice = page.getByText(/转发 Host 请求头.*PUBLIC_URL/);
        await advice.waitFor();
        expect(logged(server, 'set PUBLIC_URL')).toEqual([expect.stringContaining(root)]);
        await server.kill();
        server.settings.PUBLIC_URL = root;
        await server.start();
        await page.locator('.code').waitFor();
        expect(await advice.count()).toBe(0);
      });

      test.each([
        ['upgrades are dropped', NO_UPGRADE, 'en', /Upgrade and Connection/, 'arrived as a plain request'],
        ['sockets are refused', NO_SOCKETS, 'es', /Upgrade y Connection/, 'its WebSockets do not'],
      ])('when %s, the page and the log say so, until it is mended', async (_, edits, locale, said, line) => {
        const { server, proxy, root } = await behindNginx(edits);
        const page = await open(`${root}/m/${(await server.createMatch()).code}`, { locale });
        await page.getByText(said).waitFor();
        await until(() => logged(server, line).length > 0);
        expect(logged(server, line)).toEqual([expect.stringContaining('Upgrade and Connection headers')]);
        await proxy.kill();
        proxy.edits = {};
        await proxy.start();
        await page.locator('.code').waitFor();
        expect(await page.getByText(said).count()).toBe(0);
      });
    },
    [...NO_WEBGL, '--host-resolver-rules=MAP tanks.test 127.0.0.1', '--no-proxy-server'],
  );
});
