import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { describeInBrowser } from './support/browser';
import { openOwnSetup, showsMove } from './support/locate';
import { countFrames, framesDrawnIn, PLAIN_HTTP, plainUrl } from './support/weight';

const server = useServer();

describeInBrowser(
  'the client',
  (open) => {
    test('scripts come compressed, and are cached for good', async () => {
      const page = await open(plainUrl(server));
      const script = await page.locator('script[type=module]').getAttribute('src');
      const { headers } = await server.request(script.slice(1), { headers: { 'Accept-Encoding': 'br' } });
      expect([headers.get('cache-control'), headers.get('content-encoding')]).toEqual([
        'public, max-age=31536000, immutable',
        'br',
      ]);
    });

    test('a link to a match asks for the board without waiting for the language or the server', async () => {
      const { code } = await server.createMatch();
      const page = await open('about:blank', { locale: 'es' });
      const asked = [];
      page.on('request', (request) => asked.push(request.url()));
      await page.route(/\/api\/|\/assets\/es-/, () => undefined);
      await page.goto(`${plainUrl(server)}/m/${code}`, { waitUntil: 'commit' });
      for (const chunk of ['es', 'match', 'board'])
        await until(() => asked.some((url) => url.includes(`/assets/${chunk}-`)), `the chunk ${chunk}`);
    });

    test('a flag waves while someone is there, and stops when the page is hidden, idle or asked to', async () => {
      const page = await open('about:blank', {
        reducedMotion: 'no-preference',
        viewport: { width: 320, height: 400 },
      });
      await page.addInitScript(countFrames);
      await page.goto(`${plainUrl(server)}/learn/tank-wars/drive`);
      await showsMove(page, 0);
      const draws = async () => (await page.evaluate(framesDrawnIn, 30)) > 0;
      const setHidden = (value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      };
      const skipMinute = () => {
        const now = performance.now.bind(performance);
        performance.now = () => now() + 60_000;
      };
      for (const [stop, resume] of [
        [() => page.evaluate(setHidden, true), () => page.evaluate(setHidden, false)],
        [() => page.evaluate(skipMinute), () => page.keyboard.press('Shift')],
        [() => page.emulateMedia({ reducedMotion: 'reduce' }), () => undefined],
      ]) {
        await until(async () => (await draws()) && (await draws()), 'the flag to wave');
        await stop();
        await draws();
        expect(await draws()).toBe(false);
        await resume();
      }
    });

    test.each(GAMES)('$game draws nothing while nothing moves', async ({ game, loadout }) => {
      const page = await open('about:blank');
      await page.addInitScript(countFrames);
      await page.goto(plainUrl(server));
      await page.locator(`a[href$="new/${game}"]`).click();
      await openOwnSetup(page);
      await page.getByLabel('Your name').fill('Ada');
      await page.getByRole('button', { name: 'Create match' }).click();
      const code = await page.locator('.code').innerText();
      if (loadout) await page.locator('.picks button').first().click();
      await until(async () => (await server.get(`/api/matches/${code}`)).seats[0].name);
      await Guest.sit(server, code, 'Ben', { loadout });
      await showsMove(page, 0);
      await until(() => page.evaluate(() => window.framesDrawn > 0));
      await page.evaluate(framesDrawnIn, 10);
      expect(await page.evaluate(framesDrawnIn, 30)).toBe(0);
    });
  },
  PLAIN_HTTP,
);
