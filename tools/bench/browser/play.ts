import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { AnyState } from '@tabletop-tanks/shared/engine/game';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { chooserIn, foldEntries } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import type { Page } from 'playwright-core';
import { showsMove, sitDown } from '../../../tests/browser/support/locate';
import { framesDrawnIn, scriptKilobytes } from '../../../tests/browser/support/weight';
import { GRIPS } from './grips';
import { millisecondsPerStep } from './page-work';
import { openPage, type Site } from './site';

interface PlayCost {
  readonly scriptKb: number;
  readonly idleFrames: number;
  /** Measured with the CPU throttled four times, to resemble a phone. */
  readonly dragMs: number;
}

/** Opens a player's page, on their turn, a few turns into a match against a bot. */
export async function joinMatchInPlay(
  site: Site,
  module: GameModule,
): Promise<{ page: Page; code: string; position: AnyState }> {
  const game = module.rules.id;
  const options = unwrap(configureGame(module.rules, {}, 2));
  const { first, entries } = playMatch(module, { options, seats: ['normal', 'normal'], seed: 'bench' });
  const turnStart = entries.findIndex(
    (entry, index) => index > 6 && chooserIn(entry, 0) && chooserIn(at(entries, index - 1), 1),
  );
  const position = foldEntries(module.rules, first, entries.slice(0, turnStart));
  const { code } = await site.server.createMatch({ game, seats: ['human', 'easy'], position });
  const page = await openPage(site, `/m/${code}`);
  await sitDown(page, 'Ada');
  await showsMove(page, 0);
  return { page, code, position };
}

export async function measurePlay(site: Site, module: GameModule): Promise<PlayCost> {
  const grip = GRIPS[module.rules.id];
  if (!grip) throw new Error(`${module.rules.id} needs a row in GRIPS`);
  const { page, position } = await joinMatchInPlay(site, module);
  const scriptKb = Math.round(await scriptKilobytes(page));
  await page.evaluate(framesDrawnIn, 10);
  const idleFrames = await page.evaluate(framesDrawnIn, 120);
  const { x, y } = await grip(page, position);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const circle = (index: number) =>
    page.mouse.move(x + (30 + 2 * index) * Math.cos(index / 3), y + (30 + 2 * index) * Math.sin(index / 3));
  const dragMs = await millisecondsPerStep(page, circle, 4);
  await page.close();
  return { scriptKb, idleFrames, dragMs };
}
