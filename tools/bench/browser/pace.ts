// Checks the animation times that `simulate` counts against those of a real page.
import { animationMsOf } from '@tabletop-tanks/shared/analysis/pace';
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { range, sumBy } from 'es-toolkit';
import { plainUrl } from '../../../tests/browser/support/weight';
import { goToMove, openReplay } from './replay';
import type { Site } from './site';

export async function measureAnimationTime(
  { server, browser }: Site,
  module: GameModule,
): Promise<{ countedSeconds: number; shownSeconds: number }> {
  const options = unwrap(configureGame(module.rules, {}, 2, 'standard'));
  const { first, entries } = playMatch(module, { options, seats: ['normal', 'normal'], seed: 'pace' });
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.goto(`${plainUrl(server)}/replay`);
  await openReplay(page, { game: module.rules.id, options, state: first, moves: entries });
  const start = performance.now();
  for (const seq of range(1, entries.length + 1)) await goToMove(page, seq);
  const shownSeconds = Math.round((performance.now() - start) / 1000);
  await page.close();
  const countedMs = sumBy(entries, (entry) => animationMsOf(module, entry));
  return { countedSeconds: Math.round(countedMs / 1000), shownSeconds };
}
