import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { OLDEST_BROWSERS } from '../../client/oldest-browsers';
import { words } from '../../client/src/text/en';
import { TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { TELEVISION } from './support/big-screen';
import { describeInBrowser, describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, showsMove } from './support/locate';
import { agedSite, misplacedElements, REMOVAL } from './support/old-browser';
import { visitScreens } from './support/screens';

let server;
beforeAll(async () => (server = await TestServer.start({ CLIENT_DIR: agedSite() })));
afterAll(async () => {
  await server.stop();
  rmSync(server.settings.CLIENT_DIR, { recursive: true });
});

const builtFiles = (ending) =>
  readdirSync('dist/client', { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, readFileSync(`dist/client/${name}`, 'utf8')]);

test('the built scripts and styles have no syntax that the oldest browsers lack', () => {
  // esbuild rewrites these two for any target but the newest, though both work in all of ours.
  const supported = { 'regexp-unicode-property-escapes': true, 'function-or-class-property-access': true };
  const lowered = builtFiles('.js').filter(([name, code]) => {
    // A browser that is too old for the rest must still run this one, to be told so.
    const target = name === 'boot.js' ? 'es5' : OLDEST_BROWSERS;
    return transformSync(code, { target, supported }).code !== transformSync(code).code;
  });
  expect(lowered.map(([name]) => name)).toEqual([]);
  const queries = builtFiles('.css').flatMap(([, css]) => css.match(/@media[^{]*/g) ?? []);
  expect(queries.filter((query) => /[<>]|\bor\b|not ?\(/.test(query))).toEqual([]);
});

async function openAged(open, device) {
  const page = await open('about:blank', device);
  await page.context().addInitScript(REMOVAL);
  return page;
}

describeWithoutWebGl('without what Chromium 94 or Safari 15.4 lacks', (open) => {
  test.each([
    ['a phone', PHONE],
    ['a television', TELEVISION],
  ])('every screen works on %s, and is laid out as in a new browser', async (_name, device) => {
    const page = await openAged(open, device);
    const misplaced = {};
    await visitScreens(page, server, words, async (name) => {
      const elements = await page.evaluate(misplacedElements);
      if (elements.length > 0) misplaced[name] = elements.slice(0, 3);
    });
    expect(await page.evaluate(() => typeof structuredClone)).toBe('undefined');
    expect(misplaced).toEqual({});
  });

  test('a page is laid out as in a new browser when the `:has()` polyfill is slow to arrive', async () => {
    const page = await openAged(open, TELEVISION);
    const [polyfill] = builtFiles('.js').find(([, code]) => code.includes('csstools-has'));
    // The polyfill arrives after the other first scripts have run, and the page's own sheet after the polyfill.
    await page.route(`**/${polyfill}`, async (route) => {
      await page.waitForFunction(() => 'toSorted' in Array.prototype);
      for (let frame = 0; frame < 20; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
      await route.continue();
    });
    const [sheet] = builtFiles('.css').find(([, css]) => css.includes('.presets'));
    await page.route(`**/${sheet}`, async (route) => {
      await page.evaluate(`import('/${polyfill}').then(() => new Promise(requestAnimationFrame))`);
      await route.continue();
    });
    await page.goto(`${server.url}/new/pencil-battle`, { waitUntil: 'commit' });
    await page.locator('.presets canvas').first().waitFor();
    expect(await page.evaluate(misplacedElements)).toEqual([]);
  });

  test('the offline copy is made, and a match against a bot runs in its worker with no server', async () => {
    const page = await openAged(open, { serviceWorkers: 'allow' });
    await page.goto(server.url);
    await button(page, 'Settings').click();
    await page.getByText('This device can play with no connection').waitFor();
    await page.context().setOffline(true);
    await page.reload();
    await page
      .getByRole('article', { name: 'Table Tank' })
      .getByRole('button', { name: 'Play a bot' })
      .click();
    await page.waitForURL(/\/local\//);
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    const seq = Number(await page.locator('.stage[data-seq]').getAttribute('data-seq'));
    await button(page, 'Hint').click();
    await page.locator('.action-row button.primary:enabled').click();
    await showsMove(page, seq + 2);
  });

  test('a browser that is older still is told so, in every language', async () => {
    const page = await open('about:blank');
    await page.route('**/assets/*.js', (route) => route.abort());
    await page.addInitScript(() => delete Object.hasOwn);
    await page.goto(`${server.url}/screen`);
    await page.getByText('This browser is too old').waitFor();
    expect(await page.locator('body').innerText()).toMatch(/demasiado antiguo[^]*过旧[^]*Chrome\s94/);
  });
});

describeInBrowser('with WebGL, and without what Chromium 94 or Safari 15.4 lacks', (open) => {
  test.each(['table-tank', 'tank-wars', 'pencil-battle'])(
    'the television shows a match of %s to its end',
    async (game) => {
      const { code } = await server.createMatch({ game, seats: ['easy', 'easy'] });
      await until(async () => (await server.get(`/api/matches/${code}`)).phase === 'finished');
      const page = await openAged(open);
      await page.goto(`${server.url}/tv/${code}`);
      await showsMove(page, (await server.get(`/api/matches/${code}/snapshot`)).seq);
    },
  );
});
