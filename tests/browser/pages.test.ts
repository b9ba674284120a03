import { Guest, startMatch } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { describeInBrowser } from './support/browser';
import { PHONE } from './support/chrome';
import { button, openOwnSetup, showsMove, sitDown } from './support/locate';
import { playTurn } from './support/table-tank';

const server = useServer();
const inviteLink = (page) => page.getByRole('textbox', { name: 'Invite link' }).inputValue();

describeInBrowser(
  'pages',
  (open) => {
    test('a link that never existed gets a plain page', async () => {
      const page = await open(`${server.url}/m/BBBBBBB`);
      await page.getByRole('heading', { name: 'No such match' }).waitFor();
      expect((await server.request('/m/BBBBBBB')).status).toBe(404);
    });

    test('a name with markup, emoji and right-to-left text stays text, and two players may share it', async () => {
      const name = '<img src=x>{0} שלום 🙂 &amp;';
      const { code } = await server.createMatch({ public: true });
      await Guest.sit(server, code, 'Ben', { name });
      const page = await open(`${server.url}/m/${code}`, PHONE);
      await sitDown(page, name);
      await showsMove(page, 0);
      expect(await page.locator('.player strong').allTextContents()).toEqual(
        [1, 2].map((seat) => `\u2068${name}\u2069 ${seat}`),
      );
      expect(await page.locator('.player', { hasText: 'you' }).getByText(/ 2$/).count()).toBe(1);
      expect(
        await page.evaluate(() => [
          document.querySelectorAll('main img:not(.brand img)').length,
          document.documentElement.scrollWidth,
        ]),
      ).toEqual([0, 360]);
    });

    test('the home page lists a public match, and leads to it', async () => {
      const { code } = await startMatch(server, { public: true });
      const page = await open(server.url);
      await page.locator(`a[href$="${code}"]`, { hasText: 'Watch' }).click();
      await page.getByText('1 watching').waitFor();
      expect(await button(page, 'Undo').count()).toBe(0);
    });

    test('on plain HTTP under another name, the invite is copied and the match is played', async () => {
      const { code, hostToken } = await server.createMatch({ seats: ['human', 'human'] });
      const address = `http://tanks.test:${server.port}/m/${code}`;
      const page = await open(address);
      await button(page, 'Copy').click();
      await button(page, 'Copied').waitFor();
      await page.getByLabel('Your name').press('Control+V');
      expect([await page.evaluate(() => isSecureContext), await inviteLink(page)]).toEqual([false, address]);
      expect(await page.getByLabel('Your name').inputValue()).toBe(address.slice(0, 32));

      const rival = await Guest.sit(server, code, 'Ben', { hostToken, seat: 1 });
      await sitDown(page, 'Ada');
      await showsMove(page, 0);
      if (rival.seatToAct === 1) await rival.move();
      expect((await playTurn(server, code, [page])).entries.at(-1).seat).toBe(0);
    });

    test('a tab reloads itself when the server speaks another protocol, and only once', async () => {
      const { code } = await server.createMatch();
      const page = await open(server.url);
      await page.addInitScript(() => {
        const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
        Object.defineProperty(MessageEvent.prototype, 'data', {
          get() {
            const data = get.call(this);
            const bytes = new Uint8Array(data instanceof ArrayBuffer ? data : 0);
            // The snapshot's first value is the protocol's version, 1, and the next is the game's id.
            const at = String.fromCharCode(...bytes).search(/.[\xa0-\xbf](game[\xa0-\xbf])?table-tank/s);
            if (at >= 0) bytes[at] = 99;
            return data;
          },
        });
      });
      let loads = 0;
      page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
      await page.goto(`${server.url}/m/${code}`);
      await page.getByText('The server has been updated').waitFor();
      expect(loads).toBe(2);
    });

    describe('with a password and no public lists', () => {
      const guarded = useServer({ CREATE_PASSWORD: 'sesame', PUBLIC_LISTS: 'off' });

      test('the set-up page asks for the password, and offers no listing', async () => {
        const page = await open(`${guarded.url}/new/table-tank`);
        await openOwnSetup(page);
        await page.getByLabel('password').fill('guess');
        await page.getByLabel('Your name').fill('Ada');
        await button(page, 'Create match').click();
        await page.getByRole('alert').getByText('needs its password').waitFor();
        expect(await page.getByText('Public:').count()).toBe(0);
        await page.getByLabel('password').fill('sesame');
        await button(page, 'Create match').click();
        await button(page, 'Copy').waitFor();
      });
    });

    test('a page on localhost invites to the LAN address', async () => {
      const { code } = await server.createMatch();
      const page = await open(server.url);
      await page.route('**/api/server', (route) =>
        route.fulfill({ json: { publicUrl: null, lanUrl: 'http://192.168.1.20:2567' } }),
      );
      await page.goto(`${server.url}/m/${code}`);
      expect(await inviteLink(page)).toBe(`http://192.168.1.20:2567/m/${code}`);
    });

    describe('with PUBLIC_URL', () => {
      const published = useServer({ PUBLIC_URL: 'https://tanks.example/' });

      test('invites point there', async () => {
        const { code } = await published.createMatch();
        expect(await inviteLink(await open(`${published.url}/m/${code}`))).toBe(
          `https://tanks.example/m/${code}`,
        );
      });
    });

    test('a bad map file gets its line and cause, and a good one is played against a bot', async () => {
      const page = await open(`${server.url}/new/table-tank`);
      await openOwnSetup(page);
      const choose = (text) =>
        page
          .getByLabel('Open a map file')
          .setInputFiles({ name: 'map.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
      await choose('1...\n...\n....\n...2');
      expect(await page.getByRole('alert').innerText()).toMatch(/^Line 2: this row has 3 cells/);
      await choose('name: Mine\n1...\n....\n....\n...2');
      await page.getByRole('button', { name: 'Mine', pressed: true }).waitFor();
      await page.getByLabel('Your name').fill('Ada');
      await page.getByLabel('Seat 2', { exact: true }).selectOption('easy');
      await button(page, 'Start match').click();
      await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    });
  },
  ['--host-resolver-rules=MAP tanks.test 127.0.0.1', '--no-proxy-server'],
);
