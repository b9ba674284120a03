import type { Page } from 'playwright-core';
import { showsMove } from '../../../tests/browser/support/locate';

export interface MadeUpMatch {
  readonly game: string;
  readonly options: object;
  readonly state: object;
  /** Each has a seat, an intent and events. */
  readonly moves: readonly object[];
}

/** Opens a match as a replay file, on a page that is at `/replay`. */
export async function openReplay(page: Page, { game, options, state, moves }: MadeUpMatch): Promise<void> {
  const header = {
    game,
    rulesVersion: 1,
    options,
    loadouts: [],
    names: ['Ada', 'Ben'],
    seedHash: '0'.repeat(64),
    nonces: [],
    state,
    startedAt: 0,
  };
  const entries = moves.map((move, index) => ({
    ...('orders' in move ? move : { ...move, by: 'bot' }),
    seq: index + 1,
    rulesVersion: 1,
    at: 0,
  }));
  await page.locator('input[type=file]').setInputFiles({
    name: 'replay.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ header, entries, seed: null })),
  });
  const refusal = page.locator('.message .problem:not(:empty)');
  await page.locator('.stage[data-seq]').or(refusal).waitFor();
  if (await refusal.isVisible()) throw new Error(await refusal.innerText());
}

export async function goToMove(page: Page, seq: number): Promise<void> {
  await page.getByRole('slider').fill(String(seq));
  await showsMove(page, seq);
}
