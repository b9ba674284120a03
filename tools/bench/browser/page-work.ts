import { median, range } from 'es-toolkit';
import type { Page } from 'playwright-core';

const ROUNDS = 3;
const STEPS = 40;
/** Only these metrics count. Without a GPU, the remaining time is mostly spent waiting for software WebGL. */
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** The median main-thread time for one step and the frame after it, over several rounds. */
export async function millisecondsPerStep(
  page: Page,
  step: (index: number) => Promise<void>,
  slowdown = 1,
): Promise<number> {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const busy = async () =>
    (await tools.send('Performance.getMetrics')).metrics.reduce(
      (total, { name, value }) => total + (WORK.includes(name) ? value * 1000 : 0),
      0,
    );
  const rounds: number[] = [];
  while (rounds.length < ROUNDS) {
    const before = await busy();
    for (const index of range(STEPS)) {
      await step(index);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    rounds.push(((await busy()) - before) / STEPS);
  }
  return Number(median(rounds).toFixed(1));
}
