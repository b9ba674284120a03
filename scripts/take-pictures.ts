// Photographs the lessons that the rule books show, each with its answer lined up: `npm run pictures`.
import { readdirSync, readFileSync } from 'node:fs';
import { launchChrome } from '../e2e/support/chrome';
import { TestServer } from '../server/test/support/server';

const BOOKS = 'docs/rules';
const SIZE = { width: 600, height: 400 };
/** The battlefield is this many times the picture, which is cut from its middle. */
const CROP = { 'pencil-battle': 1.2, 'tank-wars': 1.2, 'table-tank': 1 };
const CHROME = { side: 380, top: 48 };

async function main() {
  const books = readdirSync(BOOKS)
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(`${BOOKS}/${name}`, 'utf8'));
  const pictures = new Set(books.join().match(/(?<=images\/)[\w-]+(?=\.jpg)/g));
  const server = await TestServer.start();
  const browser = await launchChrome();
  try {
    for (const picture of pictures) {
      const [, game, lesson] = /^(.*)-(\w+)$/.exec(picture);
      const viewport = {
        width: SIZE.width * CROP[game] + CHROME.side,
        height: Math.round(SIZE.height * CROP[game]) + CHROME.top,
      };
      const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
      await page.goto(`${server.url}/learn/${game}/${lesson}`);
      await page.locator('.controls button').first().waitFor();
      await page.getByRole('button', { name: 'Show me' }).click();
      await page
        .getByRole('button', { name: /^(Confirm|Flick|Drive|Fire)$/ })
        .first()
        .waitFor();
      const { x, y, width, height } = await page.locator('.stage').boundingBox();
      const clip = { x: x + (width - SIZE.width) / 2, y: y + (height - SIZE.height) / 2, ...SIZE };
      await page.screenshot({ path: `${BOOKS}/images/${picture}.jpg`, clip, quality: 80 });
      await page.close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}

void main();
