import { rmSync } from 'node:fs';
import { words as spanish } from '../../client/src/text/es';
import { runCli, TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { accessFaultsOn } from './support/access';
import { describeWithoutWebGl } from './support/browser';
import { button, openOwnSetup, showsMove, sitDown } from './support/locate';
import { pickArmyIfAsked } from './support/matches';
import { deviceOf } from './support/players';
import { copyOfSite, seedRandomness } from './support/site-copy';

const GAMES = { 'pencil-battle': 'Pencil Battle', 'tank-wars': 'Tank Wars', 'table-tank': 'Table Tank' };
const sites = {};
let server;

beforeAll(async () => {
  for (const version of ['old', 'new']) sites[version] = await copyOfSite(version);
});
afterEach(() => server?.stop());
afterAll(() => Object.values(sites).forEach((folder) => rmSync(folder, { recursive: true })));

const copiedPage = (page) =>
  page.evaluate(async () => (await caches.match(document.baseURI, { ignoreVary: true }))?.text());
const seqOn = async (page) => Number(await page.locator('.stage[data-seq]').getAttribute('data-seq'));

/** Gives the entry that the match stands at when it is the person's turn again. */
async function playOneMove(page, game) {
  await page.getByRole('heading', { name: 'Your turn' }).waitFor();
  await page.locator('.action-row button').first().waitFor();
  const before = await seqOn(page);
  if (game === 'table-tank') await button(page, 'Hint').click();
  await page.locator('.action-row button.primary:enabled').click();
  await until(async () => (await seqOn(page)) > before);
  await page.getByRole('heading', { name: 'Your turn' }).waitFor();
  return seqOn(page);
}

async function startAgainstBot(page, home, game) {
  await page.goto(home);
  await page.getByRole('article', { name: GAMES[game] }).getByRole('button', { name: 'Play a bot' }).click();
  await page.waitForURL(/\/local\/\w+$/);
  await pickArmyIfAsked(page, game);
}

describeWithoutWebGl('with no server', (open) => {
  async function visitOnce(settings = {}) {
    server = await TestServer.start({ CLIENT_DIR: sites.old, ...settings });
    const home = `${server.url}${settings.BASE_PATH ?? ''}/`;
    const page = await open('about:blank', { serviceWorkers: 'allow' });
    await page.context().addInitScript(seedRandomness);
    await page.goto(home);
    await until(() => copiedPage(page), 'the copy');
    await server.kill();
    return { page, home };
  }

  test('a doodle is in local matches, and goes to the player once the server is back', async () => {
    const { page, home } = await visitOnce();
    await startAgainstBot(page, home, 'table-tank');
    await button(page, 'Menu').click();
    await button(page, 'Doodle your emblem').click();
    await page.getByRole('application').press('Space');
    await button(page, 'Done').click();
    await startAgainstBot(page, home, 'pencil-battle');
    await page.locator('.players .doodle').waitFor({ state: 'attached' });
    await server.start();
    await page.goto(`${home}m/${(await server.createMatch()).code}`);
    await sitDown(page, 'Ada');
    await page.locator('.seat-token.taken').waitFor();
    const device = await deviceOf(page, server);
    await until(async () => (await device.get('/me/profile')).doodle === 'gg');
  });

  test('the language can be changed, and the settings still say that the copy is ready', async () => {
    const { page } = await visitOnce();
    await button(page, 'Settings').click();
    await page.getByRole('button', { name: /^Español/ }).click();
    await button(page, spanish.settings).click();
    expect(
      await page
        .locator('dialog small')
        .last()
        .filter({ hasText: /sin conexión/ })
        .innerText(),
    ).toBe(spanish['offline-ready']);
  });

  test('and no copy, a change of language says so, and waits for the server', async () => {
    server = await TestServer.start();
    const page = await open(server.url);
    await button(page, 'Settings').click();
    await server.kill();
    await page.getByRole('button', { name: /^Español/ }).click();
    await page.locator('dialog').getByText('The server does not answer').first().waitFor();
    await server.start();
    await button(page, spanish.settings).waitFor();
  });

  test('after one visit, a bot match of each game is finished across a reload, and its replay verifies', async () => {
    const { page, home } = await visitOnce({ BASE_PATH: '/tanks' });
    await page.context().setOffline(true);
    await page.reload();
    await page.getByText('There is no server just now').waitFor();
    expect(await page.locator('.toast, .notice.problem').count()).toBe(0);
    for (const game of Object.keys(GAMES)) {
      await startAgainstBot(page, home, game);
      const seq = await playOneMove(page, game);
      await page.reload();
      await showsMove(page, seq);
      await button(page, 'Menu').click();
      await page.getByText('This match is on this device').waitFor();
      await page.getByRole('button', { name: /^Let a bot play/ }).click();
      await button(page, 'Summary').click();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Download the replay').click(),
      ]);
      expect(runCli(['verify', await download.path()])).toMatchObject({ status: 0, stderr: '' });
    }

    await page.goto(home);
    const cards = page.getByRole('region', { name: 'On this device' }).getByRole('listitem');
    await cards.nth(2).locator('canvas').waitFor();
    expect(await cards.filter({ hasText: 'Finished' }).count()).toBe(3);
    expect(await accessFaultsOn(page)).toEqual([]);
    await page.getByRole('button', { name: 'Invite a friend' }).first().click();
    await page.getByRole('article').getByText('The server does not answer').waitFor();
    for (const [path, selector] of [
      ['garage', '.stat-card'],
      ['editor/pencil-battle', '.stage canvas'],
      ['learn/tank-wars/puzzle-3', '.action-row button'],
      ['campaign/table-tank/bridge', '.stage canvas'],
      ['daily/pencil-battle', '.action-row button'],
      ['rules/tank-wars', '.book img'],
      ...['tv/BBBBBBB', 'clubs', 'me'].map((path) => [path, 'text=The server does not answer']),
    ]) {
      await page.goto(home + path);
      await page.locator(selector).first().waitFor();
    }
  });

  test('an upgrade under an installed site ends on the new version, with its match intact', async () => {
    const { page, home } = await visitOnce();
    await startAgainstBot(page, home, 'table-tank');
    const [seq, address] = [await playOneMove(page, 'table-tank'), page.url()];

    server.settings.CLIENT_DIR = sites.new;
    await server.start();
    await page.goto(home);
    await until(async () => (await copiedPage(page)).includes('.new.js'), 'the new copy');
    await server.kill();
    await page.goto(address);
    await showsMove(page, seq);
    expect(await playOneMove(page, 'table-tank')).toBeGreaterThan(seq);
    const versions = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /\.(old|new)\.js$/.exec(name)?.[1] ?? []),
    );
    expect([new Set(versions), await page.evaluate(async () => (await caches.keys()).length)]).toEqual([
      new Set(['new']),
      1,
    ]);
  });

  test('a reload gives no time back on a clock', async () => {
    const { page, home } = await visitOnce();
    await page.goto(`${home}new/table-tank`);
    await openOwnSetup(page);
    await page.getByLabel('Your name').fill('Ada');
    await page.getByRole('combobox', { name: 'Seat 2' }).selectOption({ label: 'Easy bot' });
    await page.getByRole('combobox', { name: 'Clock' }).selectOption({ label: '60 seconds a turn' });
    await button(page, 'Start match').click();
    const secondsLeft = async () =>
      Number((await page.locator('.clock').innerText()).replace(':', '.')) * 100;
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    await until(async () => (await secondsLeft()) < 56);
    await page.reload();
    expect(await secondsLeft()).toBeLessThan(58);
  });

  test('the home page lists a match that another tab starts, and drops one that it deletes', async () => {
    const { page, home } = await visitOnce();
    const cardsOn = (tab) => tab.getByRole('region', { name: 'On this device' }).getByRole('listitem');
    await startAgainstBot(page, home, 'table-tank');
    await page.goto(home);
    await cardsOn(page).waitFor();
    const second = await page.context().newPage();
    await startAgainstBot(second, home, 'table-tank');
    await until(async () => (await cardsOn(page).count()) === 2);
    await second.goto(home);
    await cardsOn(second).first().getByRole('button').click();
    await second
      .getByRole('dialog')
      .getByRole('button', { name: /delete/i })
      .click();
    await until(async () => (await cardsOn(page).count()) === 1);
  });

  test('a second tab takes the match over, and storage that is full or cleared is told', async () => {
    const { page, home } = await visitOnce();
    await startAgainstBot(page, home, 'table-tank');
    const seq = await playOneMove(page, 'table-tank');
    const second = await page.context().newPage();
    await second.goto(page.url());
    await showsMove(second, seq);
    await page.getByText('This match is open in another tab').waitFor();

    const [worker] = second.workers();
    await worker.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await button(second, 'Hint').click();
    await second.locator('.action-row button.primary:enabled').click();
    await second.getByText('Its storage is blocked or full').waitFor();
    await second.close();
    await button(page, 'Try again').click();
    await showsMove(page, seq);

    const tools = await page.context().newCDPSession(page);
    await tools.send('Storage.clearDataForOrigin', { origin: server.url, storageTypes: 'indexeddb' });
    await page.reload();
    await page.getByText('This browser no longer has that match').waitFor();
  });
});
