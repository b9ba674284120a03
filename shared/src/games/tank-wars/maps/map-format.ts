import { ok } from '../../../basics/result';
import type { Dice } from '../../../engine/dice';
import type { MapFormat } from '../../../engine/maps';
import { fieldOf, isFileOf } from '../../../files/fields';
import { makeJsonMap } from '../../../files/json-map';
import { canCross } from '../../../geometry/crossing';
import type { Outline } from '../../../geometry/outline';
import { outlineOfRectangle } from '../../../geometry/shape';
import { scatterOutlines } from '../../../geometry/symmetry';
import { CLASSES } from '../rules/design';
import { phrase } from '../rules/phrases';
import {
  parseTable,
  reachesIntoZone,
  STRIP,
  TABLE,
  TABLE_CENTRE,
  tableSchema,
  type BattleTable,
} from './table';

/** The gap left between generated obstacles, in inches. The widest tank is 4 inches across. */
const LANE = 4.2;

function drawBlock(dice: Dice): Outline | null {
  const [wide, deep] = [1 + dice.roll(4), 1 + dice.roll(4)];
  // Centre some blocks on the table's axes of symmetry, where a block is its own reflection.
  const x = dice.roll(2) === 1 ? TABLE_CENTRE.x : 10 + dice.roll(10);
  const y = dice.roll(3) === 1 ? TABLE_CENTRE.y : 5 + dice.roll(9);
  const block = outlineOfRectangle({
    left: x - wide / 2,
    top: y - deep / 2,
    right: x + wide / 2,
    bottom: y + deep / 2,
  });
  return reachesIntoZone(block) ? null : block;
}

export const maps: MapFormat<BattleTable> = {
  extension: 'json',
  read(file) {
    if (
      !('json' in file) ||
      !isFileOf('tank-wars', ['obstacles'], file.json) ||
      fieldOf(file.json, 'tanks') !== undefined
    )
      return null;
    const table = parseTable(file.json);
    return table.ok ? ok({ map: table.value, warnings: [] }) : table;
  },
  checkPlayable: ({ obstacles }) =>
    canCross(TABLE, STRIP, obstacles, CLASSES.light.diameter / 2) ? [] : [phrase('table-split')],
  write: makeJsonMap,
  request: (table) => table,
  generate: (dice) => ({
    ...tableSchema.parse({}),
    obstacles: scatterOutlines(1 + dice.roll(3), () => drawBlock(dice), {
      symmetry: 'both-mirrors',
      size: TABLE,
      gap: LANE,
    }).flat(),
  }),
  report: ({ name, obstacles: { length: obstacles } }) => ({
    summary: phrase('table-summary', { name, obstacles }),
    facts: { kind: 'map', game: 'tank-wars', obstacles },
  }),
};
