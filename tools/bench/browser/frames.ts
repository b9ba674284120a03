// What the frames of an animation cost on a slow phone.
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tank } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { sketch, type Placed } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { mean, range } from 'es-toolkit';
import { phoneOf } from '../../../tests/browser/support/chrome';
import { plainUrl } from '../../../tests/browser/support/weight';
import { goToMove, openReplay, type MadeUpMatch } from './replay';
import type { Site } from './site';
import { countTextureBytes } from './textures';

declare const window: {
  costs: number[];
  textureBytes: () => number;
  requestAnimationFrame: typeof requestAnimationFrame;
};

const SLOWDOWN = 4;
const MOVES_PLAYED = 8;

/**
 * Runs in the page: times each frame's script. The page's clock moves a sixtieth of a second a frame, or it would
 * take software WebGL for a slow device, and drop effects.
 */
function timeFrames(): void {
  const [real, request] = [performance.now.bind(performance), window.requestAnimationFrame.bind(window)];
  let [now, frame] = [10_000, -1];
  performance.now = () => now;
  // Drawing is the graphics card's work, which here would be done in software and take minutes.
  WebGL2RenderingContext.prototype.drawElements = () => undefined;
  window.costs = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      if (time !== frame) {
        [now, frame] = [now + 1000 / 60, time];
        window.costs.push(0);
      }
      const start = real();
      draw(now);
      // An animation's next step starts in a chain of promises, so let those run before stopping the watch.
      void (async () => {
        for (let turn = 0; turn < 50; turn++) await Promise.resolve();
        window.costs.push((window.costs.pop() ?? 0) + real() - start);
      })();
    });
}

/** A shell that destroys four tanks, among twenty. */
export function busiestExplosion(): MadeUpMatch {
  const gunner = tank('Gunner', 'heavy', [8, 12, 9, 2], 'explosive-shell');
  const [scout, guard] = [
    tank('Scout', 'light', [8, 12, 4, 1]),
    tank('Guard', 'medium', [8, 9, 5, 4], 'rocket'),
  ];
  const ring = range(3).map((index): Placed => [
    scout,
    29 + 1.6 * Math.cos(2 * index),
    18 + 1.6 * Math.sin(2 * index),
  ]);
  const column = (x: number, count: number): Placed[] =>
    range(count).map((index) => [guard, x, 4 + 3.4 * index, 40 * index]);
  const state = sketch(
    [
      [[gunner, 19, 18], ...column(11, 9)],
      [[scout, 29, 18], ...ring, ...column(38, 6)],
    ],
    { map: 'prairie', budget: 300 },
  );
  const intent = { type: 'attack', tank: 0, target: 10 } as const;
  const events = unwrap(tankWars.rules.decide(state, 0, intent, { roll: () => 4, uniform: () => 0.5 }));
  return { game: 'tank-wars', options: state.options, state, moves: [{ seat: 0, intent, events }] };
}

/** A match between bots, which ends in a kill. */
export function wholeMatch(module: GameModule): MadeUpMatch {
  const options = unwrap(configureGame(module.rules, {}, 2));
  const { first, entries } = playMatch(module, { options, seats: ['normal', 'easy'], seed: 'frames' });
  return { game: module.rules.id, options, state: first, moves: entries };
}

interface FrameCosts {
  readonly frames: number;
  readonly meanMs: number;
  readonly p95Ms: number;
  readonly worstMs: number;
  readonly textureMb: number;
}

/** Plays the last moves of a match, and times their frames. */
export async function measureFrames({ server, browser }: Site, match: MadeUpMatch): Promise<FrameCosts> {
  const page = await browser.newPage(phoneOf(360, 740));
  page.setDefaultTimeout(300_000);
  await page.addInitScript(timeFrames);
  await page.addInitScript(countTextureBytes);
  await page.goto(`${plainUrl(server)}/replay`);
  await openReplay(page, match);
  const from = Math.max(0, match.moves.length - MOVES_PLAYED);
  if (from > 0) await goToMove(page, from);
  // Someone who plays has touched the page before, which starts its audio.
  await page.keyboard.press('Shift');
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(() => (window.costs = []));
  for (const seq of range(from + 1, match.moves.length + 1)) await goToMove(page, seq);
  const { costs, bytes } = await page.evaluate(() => ({ costs: window.costs, bytes: window.textureBytes() }));
  await page.close();
  const sorted = costs.toSorted((a, b) => a - b);
  const tenths = (value = NaN): number => Number(value.toFixed(1));
  return {
    frames: costs.length,
    meanMs: tenths(mean(costs)),
    p95Ms: tenths(sorted[Math.floor(0.95 * sorted.length)]),
    worstMs: tenths(sorted.at(-1)),
    textureMb: tenths(bytes / 1e6),
  };
}
