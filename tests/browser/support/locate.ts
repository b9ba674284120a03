// Finds elements and battlefield points on the page. The tools use this file too, so it has types.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Board } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Page } from 'playwright-core';

type Frame = Point & Size & { readonly mayTurn?: boolean };

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export async function sitDown(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
}

/** Unfolds the set-up page's form, unless a draft has opened it already. */
export async function openOwnSetup(page: Page) {
  if ((await page.locator('.own-setup').getAttribute('open')) === null)
    await page.locator('.own-setup > summary').press('Enter');
  await page.locator('.own-setup form').waitFor();
}

/** Waits until the battlefield shows the state after entry `seq`. */
export const showsMove = (page: Page, seq: number) =>
  page.locator(`.stage[data-seq="${seq}"] canvas`).waitFor();

export async function stageBox(page: Page) {
  const box = await page.locator('.stage').boundingBox();
  if (!box) throw new Error('The battlefield is hidden');
  return box;
}

/** Converts a battlefield point to page coordinates: `frame` is fitted and centred, then panned and zoomed. */
export async function onScreen(page: Page, frame: Frame, { x, y }: Point) {
  const canvas = await stageBox(page);
  const zoom = await page
    .locator('.stage canvas')
    .evaluate((element) => ({ ...(element as unknown as { __zoom: Point & { k: number } }).__zoom }));
  const isTurned = frame.mayTurn && canvas.height > canvas.width;
  const [width, height] = isTurned ? [frame.height, frame.width] : [frame.width, frame.height];
  const scale = Math.min(canvas.width / width, canvas.height / height);
  const [dx, dy] = [(x - frame.x - frame.width / 2) * scale, (y - frame.y - frame.height / 2) * scale];
  const seen = {
    x: zoom.x + zoom.k * (canvas.width / 2 + (isTurned ? dy : dx)),
    y: zoom.y + zoom.k * (canvas.height / 2 + (isTurned ? -dx : dy)),
  };
  const isInView = seen.x > 0 && seen.y > 0 && seen.x < canvas.width && seen.y < canvas.height;
  return { x: canvas.x + seen.x, y: canvas.y + seen.y, scale: scale * zoom.k, isTurned, isInView };
}

export const pagePoint = (page: Page, point: Point) =>
  onScreen(page, { x: -5, y: -5, width: 289, height: 226, mayTurn: true }, point);

export const tablePoint = (page: Page, point: Point) =>
  onScreen(page, { x: -1.1, y: -1.1, width: 50.2, height: 38.2, mayTurn: true }, point);

const CELL = 64;
const MARGIN = { x: 20, y: 32 };

/** `x` and `y` are in cells, and may be fractions. */
export function boardPoint(page: Page, { board }: { board: Board }, { x, y }: Point) {
  const frame = {
    x: -MARGIN.x,
    y: -MARGIN.y,
    width: at(board, 0).length * CELL + 2 * MARGIN.x,
    height: board.length * CELL + 2 * MARGIN.y,
  };
  return onScreen(page, frame, { x: x * CELL, y: y * CELL });
}
