// Saves a screenshot of every screen for review: `npm run screenshots -- 360x740 es dark`.
import { words as en } from '../../client/src/text/en';
import { words as es } from '../../client/src/text/es';
import type { Language } from '../../client/src/text/translate';
import { words as zh } from '../../client/src/text/zh';
import { TestServer } from '../../server/test/support/server';
import { launchChrome } from '../../tests/browser/support/chrome';
import { visitScreens, type Words } from '../../tests/browser/support/screens';

const WORDS: Readonly<Record<string, Words>> = { en, es, zh } satisfies Record<Language, Words>;

const [size = '1440x900', locale = 'en', colorScheme = 'light'] = process.argv.slice(2);
const [width, height] = size.split('x').map(Number);
const words = WORDS[locale];
if (!width || !height || !words || (colorScheme !== 'light' && colorScheme !== 'dark')) {
  console.error(
    `Usage: npm run screenshots -- [WIDTHxHEIGHT] [${Object.keys(WORDS).join('|')}] [light|dark]`,
  );
  process.exit(1);
}

const [server, browser] = await Promise.all([TestServer.start(), launchChrome()]);
try {
  const isPhone = Math.min(width, height) < 500;
  const page = await browser.newPage({
    viewport: { width, height },
    locale,
    colorScheme,
    reducedMotion: 'reduce',
    hasTouch: isPhone,
    isMobile: isPhone,
  });
  await visitScreens(page, server, words, async (name) => {
    const fullPage = (await page.locator('dialog').count()) === 0;
    await page.screenshot({ path: `screenshots/${size}-${locale}/${name}.png`, fullPage });
  });
} finally {
  await browser.close();
  await server.stop();
}
