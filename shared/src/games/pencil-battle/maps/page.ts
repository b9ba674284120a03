import * as z from 'zod';
import type { Result } from '../../../basics/result';
import { parseVersioned } from '../../../files/loose-parse';
import { outlinesSchema } from '../../../geometry/outline';
import type { Point } from '../../../geometry/point';
import { gapBetween, gapWithin, polygonOf, type Rectangle, type Square } from '../../../geometry/shape';
import { nameSchema, UNTITLED } from '../../../text/names';
import { okUnlessRefused } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { phrase } from '../rules/phrases';

/** The size of the map, which this game calls a page. Every length in Pencil Battle is in millimetres. */
export const PAGE = { width: 279, height: 216 };
export const PAGE_AREA: Rectangle = { left: 0, top: 0, right: PAGE.width, bottom: PAGE.height };
export const PAGE_CENTRE: Point = { x: PAGE.width / 2, y: PAGE.height / 2 };
const PAGE_VERSION = 1;

const BUNKER_SIDE = 16;

const outlines = outlinesSchema(PAGE);
const spot = z.tuple([z.number(), z.number()]).readonly();

export const pageSchema = z.strictObject({
  version: z.literal(PAGE_VERSION).default(PAGE_VERSION),
  game: z.literal('pencil-battle').default('pencil-battle'),
  name: nameSchema.default(UNTITLED),
  mountains: outlines,
  lakes: outlines,
  /** The centre of each side's bunker, used when bunkers are the goal. */
  bunkers: z
    .tuple([spot, spot])
    .readonly()
    .default([
      [14, 108],
      [265, 108],
    ]),
});
export type Page = Readonly<z.infer<typeof pageSchema>>;

export function bunkerBody([x, y]: readonly [number, number]): Square {
  return { kind: 'square', centre: { x, y }, radius: BUNKER_SIDE / 2 };
}

export function parsePage(input: unknown): Result<Page, Refusal> {
  const page = parseVersioned(pageSchema, input, 'page', PAGE_VERSION);
  if (!page.ok) return page;
  const { mountains, lakes, bunkers } = page.value;
  const halves = [
    { ...PAGE_AREA, right: PAGE_CENTRE.x },
    { ...PAGE_AREA, left: PAGE_CENTRE.x },
  ] as const;
  const misplaced = ([0, 1] as const).filter((side) => {
    const body = bunkerBody(bunkers[side]);
    return (
      gapWithin(body, halves[side]) < 0 ||
      [...mountains, ...lakes].some((outline) => gapBetween(body, polygonOf(outline)) < 0)
    );
  });
  return okUnlessRefused(
    page.value,
    misplaced.map((side) => phrase('bunker-misplaced', { side: side + 1 })),
  );
}
