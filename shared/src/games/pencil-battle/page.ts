import * as z from 'zod';
import { nameSchema } from '../../core/names';
import { parseVersioned } from '../../core/parse';
import type { Refusal } from '../../core/phrase';
import { ok, type Result } from '../../core/result';
import {
  gapBetween,
  gapWithin,
  outlineSchema,
  polygonOf,
  type Point,
  type Rectangle,
  type Square,
} from '../../geometry';
import { refuse } from './phrases';

/** Every length in this game is in millimetres. */
export const PAGE = { width: 279, height: 216 };
export const PAGE_AREA: Rectangle = { left: 0, top: 0, right: PAGE.width, bottom: PAGE.height };
export const PAGE_CENTRE: Point = { x: PAGE.width / 2, y: PAGE.height / 2 };
export const PAGE_VERSION = 1;

const BUNKER_SIDE = 16;
const MAX_OUTLINES = 24;

const outlines = z.array(outlineSchema(PAGE)).max(MAX_OUTLINES).readonly().default([]);
const spot = z.tuple([z.number(), z.number()]).readonly();

export const pageSchema = z.strictObject({
  version: z.literal(PAGE_VERSION).default(PAGE_VERSION),
  game: z.literal('pencil-battle').default('pencil-battle'),
  name: nameSchema.default('Untitled'),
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
  for (const side of [0, 1] as const) {
    const body = bunkerBody(bunkers[side]);
    const isClear = [...mountains, ...lakes].every((outline) => gapBetween(body, polygonOf(outline)) >= 0);
    if (!isClear || gapWithin(body, halves[side]) < 0) return refuse('bunker-misplaced', { side: side + 1 });
  }
  return ok(page.value);
}
