// The tools use this file too, so it has types.
import type { Page } from 'playwright-core';

declare const window: { framesDrawn: number };

/** Chrome flags for plain HTTP, as on a home network, where browsers accept gzip but not Brotli. */
export const PLAIN_HTTP = ['--host-resolver-rules=MAP tanks.test 127.0.0.1', '--no-proxy-server'];
export const plainUrl = ({ port }: { port: number }) => `http://tanks.test:${port}`;

/** The compressed size in KB of the scripts that the page has fetched so far. */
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

/** Runs in the page: counts the frames that it draws during this many animation frames. */
export async function framesDrawnIn(offers: number) {
  const before = window.framesDrawn;
  for (let offer = 0; offer < offers; offer++) await new Promise(requestAnimationFrame);
  return window.framesDrawn - before;
}
