// Takes the pictures of the rule books, the README, link previews and the home screen: `npm run pictures`.
import { readdirSync, readFileSync } from 'node:fs';
import type { MatchSummary } from '@tabletop-tanks/shared/protocol/room-state';
import type { Browser } from 'playwright-core';
import { TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { DESKTOP, launchChrome, NO_WEBGL } from '../../tests/browser/support/chrome';
import { button, stageBox } from '../../tests/browser/support/locate';

const BOOKS = 'docs/rules';
const PUBLIC = 'client/public';
const SIZE = { width: 600, height: 400 };
/** The battlefield's size as a multiple of the picture's. The picture is cropped from its centre. */
const CROP: Readonly<Record<string, number>> = { 'pencil-battle': 1.2, 'tank-wars': 1.2, 'table-tank': 1 };
const CHROME = { side: 380, top: 48 };

/** Screenshots each lesson that a rule book shows, with the solution aimed but not confirmed. */
async function photographLessons(browser: Browser, server: TestServer): Promise<void> {
  const books = readdirSync(BOOKS)
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(`${BOOKS}/${name}`, 'utf8'));
  for (const picture of new Set(books.join().match(/(?<=images\/)[\w-]+(?=\.jpg)/g))) {
    const [, game = '', lesson = ''] = /^(.*)-(\w+)$/.exec(picture) ?? [];
    const crop = CROP[game];
    if (!crop) throw new Error(`${picture}.jpg is not named after a game in CROP and one of its lessons`);
    const viewport = {
      width: SIZE.width * crop + CHROME.side,
      height: SIZE.height * crop + CHROME.top,
    };
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    await page.goto(`${server.url}/learn/${game}/${lesson}`);
    await page.locator('.controls button').first().waitFor();

    await page.getByRole('button', { name: 'Show me' }).click();
    await page
      .getByRole('button', { name: /^(Flick|Drive|Fire|Drive and fire)$/ })
      .first()
      .waitFor();
    const { x, y, width, height } = await stageBox(page);
    const clip = { x: x + (width - SIZE.width) / 2, y: y + (height - SIZE.height) / 2, ...SIZE };
    await page.screenshot({ path: `${BOOKS}/images/${picture}.jpg`, clip, quality: 80 });
    await page.close();
  }
}

async function photographCovers(browser: Browser, server: TestServer): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, deviceScaleFactor: 2 });
  await page.goto(server.url, { waitUntil: 'networkidle' });
  await page
    .locator('.game-cards')
    .screenshot({ path: `${PUBLIC}/previews/games.jpg`, quality: 80, scale: 'css' });
  for (const [index, game] of Object.keys(CROP).entries())
    await page
      .locator('.cover')
      .nth(index)
      .screenshot({ path: `${PUBLIC}/previews/${game}.jpg`, quality: 80 });
}

/** Records the first kill of a bot match, using the page's “Share this” button. */
async function filmKills(browser: Browser, server: TestServer): Promise<void> {
  for (const game of Object.keys(CROP)) {
    const { code } = await server.createMatch({ game, preset: 'standard', seats: ['normal', 'normal'] });
    await until(async () => ((await server.get(`/api/matches/${code}`)) as MatchSummary).outcome);
    const page = await browser.newPage(DESKTOP);
    await page.goto(`${server.url}/m/${code}`);
    await button(page, 'Share').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Share this' }).first().click();
    const [gif] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the GIF').click()]);
    await gif.saveAs(`docs/images/${game}.gif`);
    await page.close();
  }
}

/** The margin lets a home screen cut the icon to any shape. */
async function paintIcons(browser: Browser): Promise<void> {
  const icon = readFileSync(`${PUBLIC}/icon.svg`, 'utf8');
  for (const side of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    await page.setContent(`<body style="margin: 18vw; background: #ffc533; overflow: hidden">${icon}</body>`);
    await page.screenshot({ path: `${PUBLIC}/icon-${side}.png` });
  }
}

const [server, browser] = await Promise.all([TestServer.start(), launchChrome(NO_WEBGL)]);
try {
  for (const take of [photographLessons, photographCovers, filmKills, paintIcons])
    await take(browser, server);
} finally {
  await browser.close();
  await server.stop();
}
