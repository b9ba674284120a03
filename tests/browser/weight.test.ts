import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { describeInBrowser } from './support/browser';
import { showsMove } from './support/locate';
import { countFrames, framesDrawnIn, PLAIN_HTTP, plainUrl, scriptKilobytes } from './support/weight';

const server = useServer();

describeInBrowser(
  'the client',
  (open) => {
    test('the home page takes at most 100 KB of script, covers included, all cached for good', async () => {
      const page = await open(plainUrl(server));
      await page.locator('.cover canvas').nth(2).waitFor();
      expect(await scriptKilobytes(page)).toBeLessThanOrEqual(100);
      const script = await page.locator('script[type=module]').getAttribute('src');
      const { headers } = await server.request(script.slice(1), { headers: { 'Accept-Encoding': 'br' } });
      expect([headers.get('cache-control'), headers.get('content-encoding')]).toEqual([
        'public, max-age=31536000, immutable',
        'br',
      ]);
    });

    test.each(GAMES)(
      '$game takes at most 350 KB up to its first move, and then draws nothing while nothing moves',
      async ({ game, loadout }) => {
        const page = await open('about:blank');
        await page.addInitScript(countFrames);
        await page.goto(plainUrl(server));
        await page.locator(`a[href$="new/${game}"]`).click();
        await page.getByLabel('Your name').fill('Ada');
        await page.getByRole('button', { name: 'Create match' }).click();
        const code = await page.locator('.code').innerText();
        if (loadout) await page.locator('.picks button').first().click();
        await until(async () => (await server.get(`/api/matches/${code}`)).seats[0].name);
        await Guest.sit(server, code, 'Ben', { loadout });
        await showsMove(page, 0);
        expect(await scriptKilobytes(page)).toBeLessThanOrEqual(350);
        await until(() => page.evaluate(() => window.framesDrawn > 0));
        await page.evaluate(framesDrawnIn, 10);
        expect(await page.evaluate(framesDrawnIn, 30)).toBe(0);
      },
    );
  },
  PLAIN_HTTP,
);
