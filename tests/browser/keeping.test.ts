import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { describeWithoutWebGl } from './support/browser';
import { DESKTOP } from './support/chrome';
import { button, openOwnSetup, pagePoint, showsMove, tablePoint } from './support/locate';
import { startAgainstScript } from './support/matches';
import { keptItems, positionOf, tap } from './support/pages';

const server = useServer();

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

const store = (page, key, text) =>
  page.evaluate(([name, value]) => localStorage.setItem(`tabletop-tanks:${name}`, value), [key, text]);

describeWithoutWebGl('what a player keeps', (open) => {
  test.each(GAMES)('in $game, Surprise me makes a new map beside a named one', async ({ game }) => {
    const page = await open(`${server.url}/editor/${game}`, DESKTOP);
    await button(page, 'Surprise me').click();
    await page.getByLabel('Map name').fill('Mine');
    const [mine] = await until(async () => {
      const maps = await keptItems(page, 'maps');
      return maps[0].text.includes('Mine') && maps;
    });
    for (const seed of ['one', 'two']) {
      await page.getByLabel('Seed').fill(seed);
      await page.getByLabel('Seed').press('Enter');
    }
    await button(page, 'Surprise me').click();
    const maps = await keptItems(page, 'maps');
    expect([maps.length, maps[0]]).toEqual([2, mine]);
  });

  test('a map that is open in two tabs follows the one that draws, and its deletion too', async () => {
    const first = await open(`${server.url}/editor/tank-wars`, DESKTOP);
    await first.getByLabel('Map name').fill('Shared');
    await until(async () => (await keptItems(first, 'maps')).length);
    const second = await secondTab(first);
    await second.locator('.stage canvas').waitFor();
    await first.bringToFront();
    await first.locator('.stage canvas').waitFor();
    await tap(first, await tablePoint(first, { x: 18, y: 10 }));
    await until(async () => (await keptItems(second, 'maps'))[0].text.includes('[['));
    await second.getByLabel('Symmetry').selectOption('No symmetry');
    await second.getByLabel('Map name').fill('Renamed');
    const [{ text }] = await keptItems(second, 'maps');
    expect(JSON.parse(text)).toMatchObject({ name: 'Renamed', obstacles: { length: 2 } });
    await until(async () => (await first.getByLabel('Map name').inputValue()) === 'Renamed');

    await button(first, 'My maps').click();
    await button(first, 'Delete this map').click();
    await button(first, 'Yes, delete it').click();
    await until(async () => (await second.getByLabel('Map name').inputValue()) === '');
    expect(await keptItems(second, 'maps')).toEqual([]);
  });

  test('after a reload, a tab opens its own map, and not another tab’s', async () => {
    const first = await open(`${server.url}/editor/table-tank`, DESKTOP);
    await first.getByLabel('Map name').fill('First');
    await until(async () => (await keptItems(first, 'maps')).length);
    const second = await secondTab(first);
    await button(second, 'Surprise me').click();
    await second.getByText('Your earlier map is in').waitFor();
    await first.reload();
    expect(await first.getByLabel('Map name').inputValue()).toBe('First');
  });

  test('an army and the settings follow the other tab', async () => {
    const first = await open(`${server.url}/garage`, DESKTOP);
    await first.getByLabel('Army name').fill('Shared');
    const second = await secondTab(first);
    await second.getByLabel('Army name').waitFor();
    await button(first, 'Add a tank').click();
    await until(async () => (await keptItems(second, 'armies'))[0].tanks.length === 2);
    await second.getByLabel('Army name').fill('Renamed');
    expect(await keptItems(second, 'armies')).toMatchObject([{ name: 'Renamed', tanks: { length: 2 } }]);

    await button(first, 'Settings').click();
    await first.getByLabel('Theme').selectOption('Dark');
    await second.locator('html[data-theme=dark]').waitFor();
    await first.getByRole('button', { name: /^Español/ }).click();
    await second.locator('html[lang=es]').waitFor();
  });

  test('an army that cannot be read stays as it is, and hides no other', async () => {
    const page = await open(`${server.url}/garage`, DESKTOP);
    await page.getByLabel('Army name').fill('First');
    const [first] = await keptItems(page, 'armies');
    const stored = [
      first,
      { id: 'odd', name: 'Odd', tanks: [{ class: 'hover' }] },
      { ...first, id: 'b', flag: 1 },
    ];
    await store(page, 'armies', JSON.stringify({ version: 1, value: stored }));
    await page.reload();
    await page.getByLabel('New army').selectOption('From scratch');
    const kept = await keptItems(page, 'armies');
    expect(kept).toEqual(expect.arrayContaining(stored));
    expect([kept.length, await page.getByLabel('Army', { exact: true }).locator('option').count()]).toEqual([
      4, 3,
    ]);
    await page.getByText('It is left as it is').waitFor();
  });

  test('maps from a newer version, or with damaged text, are left alone, and new ones are kept beside them', async () => {
    const page = await open(`${server.url}/editor/tank-wars`, DESKTOP);
    const newer = JSON.stringify({ version: 99, value: [{ id: 'a', game: 'tank-wars', text: '{}' }] });
    await store(page, 'maps', newer);
    await store(
      page,
      'maps~1',
      JSON.stringify({ version: 1, value: [{ id: 'b', game: 'tank-wars', text: '{' }] }),
    );
    await store(page, 'draft:tank-wars', JSON.stringify({ version: 1, value: 'b' }));
    await page.reload();
    await page.getByLabel('Map name').fill('Fresh');
    await until(async () => (await keptItems(page, 'maps~1')).length === 2);
    await page.reload();
    expect(await page.getByLabel('Map name').inputValue()).toBe('Fresh');
    expect(await page.evaluate(() => localStorage.getItem('tabletop-tanks:maps'))).toBe(newer);
  });

  test('the army of a fresh garage stays when another is begun', async () => {
    const page = await open(`${server.url}/garage`);
    await page.getByLabel('New army').selectOption('Pirates');
    expect((await keptItems(page, 'armies')).map(({ name }) => name)).toEqual(['My army', 'Pirates']);
  });

  test('where the storage is full, the page says so and the garage still works', async () => {
    const page = await open(`${server.url}/garage`);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await button(page, 'Add a tank').click();
    await page.getByText('storage is full or blocked').waitFor();
    await button(page, 'Remove').waitFor();
  });

  test('half a chat line survives closing the chat, and a reload', async () => {
    const { page } = await startAgainstScript(open, server);
    const box = page.getByRole('textbox', { name: 'Message' });
    await button(page, 'Chat').click();
    await box.fill('half a li');
    await button(page, 'Close').click();
    await page.reload();
    await button(page, 'Chat').click();
    expect(await box.inputValue()).toBe('half a li');
  });

  test.each([
    ['pencil-battle', pagePoint, { x: 30, y: 20 }, ({ at }) => at],
    ['tank-wars', tablePoint, { x: 4, y: 3 }, ({ pose }) => pose],
  ])(
    'a formation in %s survives a reload and a look at the home page',
    async (game, toScreen, spot, placeOf) => {
      const { loadout } = GAMES.find((each) => each.game === game);
      // In Pencil Battle, whoever plays second places first.
      const options = { first: game === 'pencil-battle' ? 1 : 0 };
      const { code, page } = await startAgainstScript(open, server, { game, loadout, options });
      await button(page, 'Done').waitFor();
      await tap(page, await toScreen(page, spot));
      await page.reload();
      await page.getByRole('link', { name: 'Tabletop Tanks' }).click();
      await page.goBack();
      await button(page, 'Done').click();
      await showsMove(page, 1);
      const { x, y } = placeOf((await positionOf(server, code)).state.tanks[0]);
      expect([Math.round(x), Math.round(y)]).toEqual([spot.x, spot.y]);
    },
  );

  test('the set-up form survives a look at the lessons and a reload, and is blank again for the next match', async () => {
    const page = await open(`${server.url}/new/table-tank`, DESKTOP);
    await openOwnSetup(page);
    await page.getByLabel('Your name').fill('Ada');
    await page.getByLabel('Clock').selectOption('3 days a turn');
    await page.getByLabel(/^Public/).check();
    const buffer = Buffer.from('name: From a file\n1....\n.....\n..#..\n.....\n....2');
    await page.getByLabel('Open a map file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
    await page.getByRole('button', { name: /From a file/, pressed: true }).waitFor();
    await page.getByRole('link', { name: 'Learn' }).click();
    await page.locator('.lessons').waitFor();
    await page.goBack();
    await page.reload();
    expect(await page.getByLabel('Your name').inputValue()).toBe('Ada');
    await page.getByRole('button', { name: /From a file/, pressed: true }).waitFor();
    await button(page, 'Create match').click();
    for (const fact of ['3 days a turn', 'From a file', 'Public: once it starts'])
      await page.getByText(fact).waitFor();
    await page.goBack();
    await openOwnSetup(page);
    expect(await page.getByLabel(/^Public/).isChecked()).toBe(false);
  });
});
