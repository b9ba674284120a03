import { games } from '@tabletop-tanks/shared/games';
import type { Page } from 'playwright-core';
import { TestServer } from '../../../server/test/support/server';
import type { Site } from './site';
import { countTextureBytes } from './textures';

declare const window: {
  alive: Record<string, number>;
  textureBytes: () => number;
  setTimeout: typeof setTimeout;
  setInterval: typeof setInterval;
};

const SPEED = 12;
const HOUR_MS = 3_600_000;
const USUAL_BOT_PACE_MS = 450;

/** Runs in the page: speeds up its clock and timers, and counts the WebGL objects that are not yet deleted. */
function instrument(speed: number): void {
  const now = performance.now.bind(performance);
  performance.now = () => now() * speed;
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const start = window[name] as (run: () => void, milliseconds: number) => number;
    Object.assign(window, {
      [name]: (run: () => void, milliseconds = 0) => start(run, milliseconds / speed),
    });
  }
  window.alive = {};
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...values: unknown[]) => unknown>;
  for (const kind of ['Buffer', 'Texture'])
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const call = gl[verb + kind];
      gl[verb + kind] = function (...values) {
        window.alive[kind] = (window.alive[kind] ?? 0) + change;
        return call?.apply(this, values);
      };
    }
}

async function memoryOf(page: Page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
  const { Buffer: buffers, Texture: textures } = await page.evaluate(() => window.alive);
  return {
    heapMb: Number((usedSize / 1e6).toFixed(1)),
    buffers,
    textures,
    textureMb: Math.round((await page.evaluate(() => window.textureBytes())) / 1e6),
    nodes,
    listeners: jsEventListeners,
  };
}

/** Runs `/tv` through the games for an hour of sped-up time. Each row is measured at the last game's result screen. */
export async function measureBigScreen({ browser }: Pick<Site, 'browser'>): Promise<object[]> {
  const server = await TestServer.start({ BOT_PACE_MS: String((3 * USUAL_BOT_PACE_MS) / SPEED) });
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    page.setDefaultTimeout(300_000);
    await page.addInitScript(instrument, SPEED);
    await page.addInitScript(countTextureBytes);
    await page.goto(`${server.url}/tv?chances&aids`);
    const rows = [];
    for (let matches = 0, elapsed = 0; elapsed < HOUR_MS;) {
      for (const game of Object.keys(games)) {
        const { code } = await server.createMatch({
          game,
          preset: 'standard',
          seats: ['normal', 'easy'],
          public: true,
        });
        await page.locator(`.screen:has(a[href$="${code}"]) .tv-result`).waitFor();
        matches++;
      }
      elapsed = await page.evaluate(() => performance.now());
      rows.push({ minutes: Math.round(elapsed / 60_000), matches, ...(await memoryOf(page)) });
    }
    await page.close();
    return rows;
  } finally {
    await server.stop();
  }
}
