import type { Browser, Page } from 'playwright-core';
import type { TestServer } from '../../../server/test/support/server';
import { countFrames, plainUrl } from '../../../tests/browser/support/weight';

export interface Site {
  readonly server: TestServer;
  readonly browser: Browser;
}

/** Opens a page that counts the frames it draws. */
export async function openPage({ server, browser }: Site, path: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, reducedMotion: 'reduce' });
  await page.addInitScript(countFrames);
  await page.goto(plainUrl(server) + path);
  return page;
}
