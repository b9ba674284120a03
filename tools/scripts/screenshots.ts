// Saves a picture of every screen, to be looked through: `npm run screenshots -- 360x740 es dark`.
import { TestServer } from '../../server/test/support/server';
import { launchChrome } from '../../tests/browser/support/chrome';
import { visitScreens } from '../../tests/browser/support/screens';

async function main([size = '1440x900', locale = 'en', colorScheme = 'light']) {
  const [width, height] = size.split('x').map(Number);
  const { words } = await import(`../client/src/text/${locale}.ts`);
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
}

void main(process.argv.slice(2));
