import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Page } from 'playwright-core';
import { plainUrl } from '../../../tests/browser/support/weight';
import type { Site } from './site';

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const RUNS = 3;

interface Download {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly kb: number;
}

interface Visit {
  readonly boardMs: number;
  readonly downloads: readonly Download[];
}

/** Runs in the page: the requests that ended before `until`. */
function downloadsBefore(until: number): Download[] {
  const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  return (entries as PerformanceResourceTiming[])
    .filter(({ responseEnd }) => responseEnd <= until)
    .map(({ name, startTime, responseEnd, encodedBodySize }) => ({
      name: new URL(name).pathname,
      from: Math.round(startTime),
      to: Math.round(responseEnd),
      kb: Math.round(encodedBodySize / 100) / 10,
    }));
}

async function timeToBoard(page: Page, url: string): Promise<Visit> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await page.goto(url, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    () => document.querySelector('.stage[data-seq] canvas') && performance.now(),
  );
  const boardMs = Math.round(Number(await shown.jsonValue()));
  return { boardMs, downloads: await page.evaluate(downloadsBefore, boardMs) };
}

/** Opens a link to a match on slow 4G, each time in a new browser profile, and gives the median visit. */
export async function measureLink({ server, browser }: Site, code: string, locale: string): Promise<Visit> {
  const visits: Visit[] = [];
  while (visits.length < RUNS) {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, locale });
    visits.push(await timeToBoard(page, `${plainUrl(server)}/m/${code}`));
    await page.close();
  }
  return at(
    visits.toSorted((a, b) => a.boardMs - b.boardMs),
    Math.floor(RUNS / 2),
  );
}
