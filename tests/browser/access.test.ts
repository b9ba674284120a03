import { words } from '../../client/src/text/en';
import { useServer } from '../../server/test/support/server';
import { accessFaultsOn, NARROW } from './support/access';
import { describeInWholeBrowser, describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, openOwnSetup } from './support/locate';
import { visitScreens } from './support/screens';

const server = useServer();

/** The pixels of an element that a phone on its side has no height for. */
async function cutOffInLandscape(page, selector) {
  await page.setViewportSize({ width: 740, height: 360 });
  const pixels = await page.locator(selector).evaluate((box) => box.scrollHeight - box.clientHeight);
  await page.setViewportSize(NARROW);
  return pixels;
}

describeWithoutWebGl('every screen', (open) => {
  test('passes axe in light and dark, fits 320 px at large text too, with controls of 44 px, and logs no error', async () => {
    const page = await open(server.url, { ...PHONE, viewport: NARROW });
    const faults = [];
    page.on('console', (message) => {
      // The browser itself reports the 404 of a page that is rightly missing.
      if (message.type() === 'error' && !/BBBBBBB|nowhere/.test(message.location().url))
        faults.push(message.text());
    });
    await visitScreens(page, server, words, async (name) => {
      faults.push(...(await accessFaultsOn(page)).map((fault) => `${name}: ${fault}`));
      if (name === 'screen-bracket-of-32') expect(await cutOffInLandscape(page, '.bracket')).toBe(0);
    });
    expect(faults).toEqual([]);
  }, 480_000);
});

describeWithoutWebGl('settings', (open) => {
  test('the language follows the browser, loads only when needed, and can be switched', async () => {
    const page = await open(`${server.url}/new/table-tank`, { locale: 'es-MX' });
    await openOwnSetup(page);
    const es = await import('../../client/src/text/es');
    await button(page, es.words.create).waitFor();
    const scripts = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').flatMap(({ name }) => /\/(es|zh)-/.exec(name)?.[1] ?? []),
      );
    expect(await scripts()).toEqual(['es']);
    await button(page, es.words.settings).click();
    await button(page, 'English').click();
    await page.getByText('Or set up your own').waitFor();
    expect(await scripts()).toEqual([]);
  });

  test('sounds play until they are muted, quiet mode mutes and renames Pencil Battle, and all is remembered', async () => {
    const page = await open(server.url);
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.heard = 0;
      AudioBufferSourceNode.prototype.start = function (...times) {
        window.heard++;
        start.apply(this, times);
      };
    });
    const isHeard = async (lesson, confirm) => {
      await page.goto(`${server.url}/learn/${lesson}`);
      await page.locator('.action-row button').first().waitFor();
      await button(page, 'Show me').click();
      await button(page, confirm).click();
      await page.getByRole('heading', { name: 'Solved' }).waitFor();
      return page.evaluate(() => window.heard > 0);
    };
    const flip = async (label) => {
      await button(page, 'Settings').click();
      await page.getByLabel(label).click();
    };
    expect(await isHeard('pencil-battle/flick', 'Flick')).toBe(true);
    await flip('Quiet mode');
    expect([
      await isHeard('pencil-battle/flick', 'Flick'),
      await isHeard('table-tank/steps', 'Drive'),
    ]).toEqual([false, true]);
    await flip('Sounds');
    await page.getByLabel('Theme').selectOption({ label: 'Dark' });
    expect(await isHeard('table-tank/steps', 'Drive')).toBe(false);
    await page.goto(server.url);
    await page.getByRole('link', { name: 'Set up: Armageddon' }).waitFor();
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      'rgb(33, 24, 16)',
    );
  });
});

describeInWholeBrowser('installing', (open) => {
  test('the browser finds the site installable', async () => {
    const page = await open(server.url);
    const tools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    expect((await tools.send('Page.getAppManifest')).data).toContain('standalone');
  });
});
