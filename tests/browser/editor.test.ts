import { makeFragment } from '@tabletop-tanks/shared/files/link';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { boardPoint, button, onScreen, openOwnSetup, tablePoint } from './support/locate';
import { pickArmyIfAsked } from './support/matches';
import { gesture, keptItems, positionOf, push, reach, tap } from './support/pages';

const server = useServer();

async function trace(page, locate, [start, ...rest]) {
  const hand = await gesture(page, await locate(start));
  for (const point of rest) await hand.moveTo(await locate(point));
  await hand.lift();
}

const cell = (page, x, y) =>
  boardPoint(page, { board: Array(7).fill('.......') }, { x: x + 0.5, y: y + 0.5 });

/** Each draws with the editor's half-turn symmetry, and says what the match's map must then be. */
const DRAWINGS = {
  async 'table-tank'(page) {
    await trace(page, ([x, y]) => cell(page, x, y), [
      [1, 1],
      [3, 1],
    ]);
    await push(button(page, 'NPC'));
    await button(page, '2').click();
    await button(page, 'west').click();
    await tap(page, await cell(page, 6, 2));
    return expect.stringMatching(
      /\. # # # \. \. \.\n(.*\n){3}\. \. \. # # # \.\n[^]*npc g3 level 2 facing west\nnpc a5 level 2 facing east/,
    );
  },
  async 'pencil-battle'(page) {
    const frame = { x: -8, y: -8, width: 295, height: 232, mayTurn: true };
    // The hand runs past its start, as hands do.
    const loop = [
      [80, 40],
      [120, 44],
      [124, 80],
      [84, 84],
      [90, 30],
    ];
    await trace(page, ([x, y]) => onScreen(page, frame, { x, y }), loop);
    return expect.objectContaining({ mountains: [expect.any(Array), expect.any(Array)], lakes: [] });
  },
  async 'tank-wars'(page) {
    await tap(page, await tablePoint(page, { x: 10, y: 8 }));
    await page.getByRole('alert').getByText('reaches into a starting zone').waitFor();
    await trace(page, ([x, y]) => tablePoint(page, { x, y }), [
      [10, 8],
      [14, 8],
      [18, 8],
    ]);
    await trace(page, ([x, y]) => tablePoint(page, { x, y }), [
      [16, 6],
      [15, 4],
      [14, 3],
    ]);
    return expect.objectContaining({
      obstacles: [
        [
          [14, 3],
          [20, 6],
          [20, 10],
          [16, 10],
        ],
        expect.any(Array),
      ],
    });
  },
};

async function linkOf(page) {
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to this map').inputValue();
  await button(page, 'Close').click();
  return link;
}

async function openEditor(open, game, device) {
  const page = await open(`${server.url}/editor/${game}`, device);
  await page.locator('.stage canvas').waitFor();
  return page;
}

describeWithoutWebGl('the map editor', (open) => {
  test.each(Object.entries(DRAWINGS))(
    'a map of %s is drawn by touch, opened by link elsewhere, and played to the end',
    async (game, draw) => {
      const author = await openEditor(open, game, PHONE);
      const drawn = await draw(author);
      await author.getByLabel('Map name').fill('Río 渡口');
      const link = await linkOf(author);
      await author.reload();
      expect(await linkOf(author)).toBe(link);

      const friend = await open(link);
      await until(async () => (await friend.getByLabel('Map name').inputValue()) === 'Río 渡口');
      await button(friend, 'Test against a bot').click();
      await pickArmyIfAsked(friend, game);
      await button(friend, 'Menu').click();
      await button(friend, 'Let a bot play').click();
      await friend.getByRole('button', { name: 'Summary' }).waitFor();
      const code = friend.url().split('/').at(-1);
      expect((await server.get(`/api/matches/${code}/replay`)).header.options.map).toEqual(drawn);
      expect((await positionOf(server, code)).outcome).not.toBeNull();

      await friend.goto(`${server.url}/new/${game}`);
      await openOwnSetup(friend);
      await friend.getByRole('button', { name: 'Río 渡口' }).click();
      await friend.getByRole('button', { name: 'Río 渡口', pressed: true }).waitFor();
    },
  );

  test('a seed repeats its map, undo and redo go back and forth, and a bad file changes nothing', async () => {
    const page = await openEditor(open, 'table-tank');
    const blank = await linkOf(page);
    await button(page, 'Surprise me').click();
    const [surprise, seed] = [await linkOf(page), await page.getByLabel('Seed').inputValue()];
    await button(page, 'Undo').click();
    expect([await linkOf(page), surprise === blank]).toEqual([blank, false]);
    await button(page, 'Redo').click();
    for (const typed of ['other', seed]) {
      await page.getByLabel('Seed').fill(typed);
      await page.getByLabel('Seed').press('Enter');
    }
    await button(page, 'My maps').click();
    await page.getByLabel('Open a map file').setInputFiles({
      name: 'map.json',
      mimeType: 'text/plain',
      buffer: Buffer.from('1..?\n...\n....\n...2'),
    });
    await page
      .locator('dialog')
      .getByText(/Line 1: “\?”.*Line 2: this row/s)
      .waitFor();
    await button(page, 'Close').click();
    expect(await linkOf(page)).toBe(surprise);
  });

  test('a file opens by its content, whatever its name', async () => {
    const page = await open(`${server.url}/replay`);
    const choose = (text) =>
      page.locator('input[type=file]').setInputFiles({
        name: 'replay.json',
        mimeType: 'application/json',
        buffer: Buffer.from(text, 'utf16le'),
      });
    await choose('Río\n1...\n....\n....\n...2');
    await until(async () => (await page.getByLabel('Map name').inputValue()) === 'Río');
    await page.goto(`${server.url}/replay`);
    await choose('{"name": "Scouts", "tanks": [{"class": "light"}]}');
    await until(async () => (await page.getByLabel('Army name').inputValue()) === 'Scouts');
  });

  test('a share link that is pasted opens its map, or in the garage its army', async () => {
    const paste = (page, text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', pasted);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, text);
    const author = await openEditor(open, 'pencil-battle');
    await author.getByLabel('Map name').fill('Río');
    const page = await openEditor(open, 'pencil-battle');
    await paste(page, await linkOf(author));
    await until(async () => (await page.getByLabel('Map name').inputValue()) === 'Río');

    await page.goto(`${server.url}/garage`);
    await page.locator('.stat-card').first().waitFor();
    await paste(
      page,
      `${server.url}/garage${makeFragment('army', '{"name": "Scouts", "tanks": [{"class": "light"}]}')}`,
    );
    await until(async () => (await page.getByLabel('Army name').inputValue()) === 'Scouts');
  });

  test('a table with a wall across it is not called fair', async () => {
    // It covers the hill too, or both sides could score there.
    const wall = '{"game": "tank-wars", "obstacles": [[[19, 0], [29, 0], [29, 36], [19, 36]]]}';
    const page = await open(`${server.url}/editor/tank-wars${makeFragment('map', wall)}`, PHONE);
    await button(page, 'Is it fair?').click();
    await page.locator('dialog').getByText('The sides cannot meet').waitFor();
    await page.locator('dialog').getByText('Most matches were drawn').waitFor({ timeout: 200_000 });
  });

  test('bots show that a pasted map is unfair', async () => {
    const page = await openEditor(open, 'table-tank');
    await button(page, 'My maps').click();
    // Base 1 can only drive into the lane of an NPC.
    await page
      .getByLabel('paste a map')
      .fill('1\t\t\t\t\t\n~\t~\t~\t~\t~\t~\n~\t~\t~\t~\t~\t~\n2\t\t\t\t\t\nnpc f1 level 4 facing west');
    await button(page, 'Open what I pasted').click();
    await button(page, 'Is it fair?').click();
    await page.getByText('Starting place 2 has an advantage').waitFor();
    expect(await page.locator('.shares strong').allInnerTexts()).toEqual(['0% ± 1%', '100% ± 1%']);
  });

  test.each([
    ['table-tank', ['Space', 'Left', 'Space'], /# # #/],
    [
      'pencil-battle',
      ['Up', 'Up', 'Space', 'Up', 'Up', 'Up', 'Left', 'Left', 'Left', 'Down', 'Down', 'Down', 'Space'],
      /"mountains":\s*\[\s*\[/,
    ],
    ['tank-wars', ['Enter'], /"obstacles":\s*\[\s*\[/],
  ])('a map of %s is drawn by keys alone', async (game, keys, drawn) => {
    const page = await open(`${server.url}/editor/${game}`);
    await reach(page.getByRole('application', { name: 'Draw on the map with keys' }), null);
    for (const key of keys) await page.keyboard.press(key.replace(/^(Up|Down|Left)$/, 'Arrow$1'));
    expect((await until(async () => (await keptItems(page, 'maps'))[0])).text).toMatch(drawn);
  });
});
