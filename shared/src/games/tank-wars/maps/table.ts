import { range } from 'es-toolkit';
import * as z from 'zod';
import { at } from '../../../basics/lists';
import type { Result } from '../../../basics/result';
import { teamsAmong, type HasSides, type Seat } from '../../../engine/seats';
import { parseVersioned } from '../../../files/loose-parse';
import { outlinesSchema, type Outline } from '../../../geometry/outline';
import { advance, roundPoint, TOLERANCE, type Point } from '../../../geometry/point';
import {
  gapBetween,
  outlineOfRectangle,
  polygonOf,
  type Rectangle,
  type Square,
} from '../../../geometry/shape';
import { nameSchema, UNTITLED } from '../../../text/names';
import { okUnlessRefused } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { phrase } from '../rules/phrases';

/** The size of the map, which this game calls a table. Every length in Tank Wars is in inches. */
export const TABLE = { width: 48, height: 36 };
export const TABLE_AREA: Rectangle = { left: 0, top: 0, right: TABLE.width, bottom: TABLE.height };
export const TABLE_CENTRE: Point = { x: TABLE.width / 2, y: TABLE.height / 2 };
const TABLE_VERSION = 1;

/** The edge of the table. A party's is round, with the radius `arena`. */
export function outlineOfTable(arena?: number): Outline {
  if (arena === undefined) return outlineOfRectangle(TABLE_AREA);
  return range(0, 360, 10)
    .map((way) => roundPoint(advance(TABLE_CENTRE, way, arena)))
    .map(({ x, y }) => [x, y]);
}

export const STRIP = 8;
const CORNER = 12;

const STRIPS: readonly Rectangle[] = [
  { ...TABLE_AREA, right: STRIP },
  { ...TABLE_AREA, left: TABLE.width - STRIP },
];
const CORNERS: readonly Rectangle[] = (
  [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ] as const
).map(([x, y]) => {
  const [left, top] = [x * (TABLE.width - CORNER), y * (TABLE.height - CORNER)];
  return { left, top, right: left + CORNER, bottom: top + CORNER };
});

/** For each end of the table, in the order of `STRIPS`, the indexes of its two `CORNERS`. */
const ENDS = [
  [0, 3],
  [1, 2],
];

/** A seat's starting zone. Two sides of one or two seats start at opposite ends. Otherwise each seat has a corner. */
export function zoneOf(seatCount: number, seat: Seat, state: HasSides = {}): Rectangle {
  const teams = teamsAmong(state, range(seatCount));
  if (teams.length > 2 || teams.some(({ length }) => length > 2)) return at(CORNERS, seat);
  const end = teams.findIndex((team) => team.includes(seat));
  const team = at(teams, end);
  return team.length === 1 ? at(STRIPS, end) : at(CORNERS, at(at(ENDS, end), team.indexOf(seat)));
}

export const tableSchema = z.strictObject({
  version: z.literal(TABLE_VERSION).default(TABLE_VERSION),
  game: z.literal('tank-wars').default('tank-wars'),
  name: nameSchema.default(UNTITLED),
  obstacles: outlinesSchema(TABLE),
});
export type BattleTable = Readonly<z.infer<typeof tableSchema>>;

/** Splits a zone into 4-inch squares for overlap tests. Every zone's sides are multiples of 4. */
function tilesOf({ left, top, right, bottom }: Rectangle): Square[] {
  const tiles: Square[] = [];
  for (let x = left + 2; x < right; x += 4)
    for (let y = top + 2; y < bottom; y += 4) tiles.push({ kind: 'square', centre: { x, y }, radius: 2 });
  return tiles;
}

export const ZONES = [...STRIPS, ...CORNERS];
const ZONE_TILES = ZONES.flatMap(tilesOf);

export function reachesIntoZone(outline: Outline): boolean {
  return ZONE_TILES.some((tile) => gapBetween(tile, polygonOf(outline)) < -TOLERANCE);
}

/** Refuses obstacles in the starting zones, which guarantees that any legal army can be placed. */
export function parseTable(input: unknown): Result<BattleTable, Refusal> {
  const table = parseVersioned(tableSchema, input, 'table', TABLE_VERSION);
  if (!table.ok) return table;
  const intruders = table.value.obstacles.flatMap((outline, index) =>
    reachesIntoZone(outline) ? [index + 1] : [],
  );
  return okUnlessRefused(
    table.value,
    intruders.map((number) => phrase('obstacle-in-zone', { number })),
  );
}
