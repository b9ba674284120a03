// The tools use this file too, so it has types.
import type { Page } from 'playwright-core';

declare const window: { framesDrawn: number };

/** As on a home network, where browsers take gzip but not Brotli. */
export const PLAIN_HTTP = ['--host-resolver-rules=MAP tanks.test 127.0.0.1', '--no-proxy-server'];
export const plainUrl = ({ port }: { port: number }) => `http://tanks.test:${port}`;

/** The script that the page has fetched so far, in KB as they came over the wire. */
export function scriptKilobytes(page: Page) {
  return page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((total, { encodedBodySize }) => total + encodedBodySize / 1000, 0),
  );
}

/** Counts the frames that the page draws with WebGL, in `window.framesDrawn`. Runs in the page, before its own script. */
export function countFrames() {
  const { clear } = WebGL2RenderingContext.prototype;
  window.framesDrawn = 0;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.framesDrawn++;
    clear.call(this, mask);
  };
}

/** Runs in the page: how many frames it draws while the browser offers it this many. */
export async function framesDrawnIn(offers: number) {
  const before = window.framesDrawn;
  for (let offer = 0; offer < offers; offer++) await new Promise(requestAnimationFrame);
  return window.framesDrawn - before;
}
