import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { readFileContent } from '@tabletop-tanks/shared/files/content';
import { decodeFile } from '@tabletop-tanks/shared/files/decode';
import { mapWarnings } from '@tabletop-tanks/shared/games/table-tank/maps/map-check';
import { makeMapText, makeRows, parseMap } from '@tabletop-tanks/shared/games/table-tank/maps/map-text';
import { MAPS } from '@tabletop-tanks/shared/games/table-tank/maps/shipped';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { DIRECTIONS, makeCellName, parseCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { boardSize } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import fc from 'fast-check';
import { inWords } from '../support';
import { CROSSING } from './positions';

const read = (text) => parseMap(text.replaceAll('/', '\n'));
const PLAIN = '1.../..../.~#./...2';

test('the example map reads as written', () => {
  const map = unwrap(parseMap(CROSSING));
  expect(map.name).toBe('Crossing');
  expect(makeRows(map)).toEqual(['1..#.', '.~%#.', '.*...', '.@..2']);
  expect(map.bases.map(({ facing }) => facing)).toEqual(['south', 'west']);
  expect(map.npcs).toEqual([{ cell: { x: 2, y: 1 }, level: 2, facing: 'south' }]);
});

test('a base faces the centre: north or south on a tie, and north at the centre', () => {
  expect(unwrap(read('1..../...../4.3../...../....2')).bases.map(({ facing }) => facing)).toEqual([
    'south',
    'north',
    'north',
    'east',
  ]);
});

test('columns go on from z to aa', () => {
  expect([25, 26, 31].map((x) => makeCellName({ x, y: 0 }))).toEqual(['z1', 'aa1', 'af1']);
  expect(parseCellName('AF32')).toEqual({ x: 31, y: 31 });
});

test.each([
  ['Windows line ends', Buffer.from(CROSSING.replaceAll('\n', '\r\n'))],
  ['a byte order mark', Buffer.from(`\uFEFF${CROSSING}`)],
  ['UTF-16', Buffer.from(`\uFEFF${CROSSING}`, 'utf16le')],
  [
    'tabs, hard spaces and capitals',
    Buffer.from(CROSSING.replaceAll('. ', '.\t').replaceAll('# ', '#\u00A0').replace('npc c2', 'NPC C2')),
  ],
])('a file with %s reads the same', (_what, bytes) => {
  expect(parseMap(unwrap(readFileContent(decodeFile(bytes))).text)).toEqual(parseMap(CROSSING));
});

test.each([
  ['1../.../..2', 'Line 1: the map is 3 × 3'],
  [`12${'.'.repeat(31)}${`/${'.'.repeat(33)}`.repeat(3)}`, 'Line 1: the map is 33 × 4'],
  ['name: x/1.../.../..../...2', 'Line 3: this row has 3 cells, and the first row has 4'],
  ['1.../..x./..../...2', 'Line 2: “x” is not a map symbol'],
  ['1.../..../..../....', 'Line 1: the map needs at least two bases'],
  ['1.../..../.1../...2', 'Line 3: base 1 is on the map twice'],
  ['1.../..../..../...3', 'Line 4: there is a base 3 but no base 2'],
  [`${PLAIN}/npc e1 level 1 facing north`, 'Line 5: the NPC at e1 is off the board'],
  [`${PLAIN}/npc a1 level 1 facing north`, 'Line 5: the NPC at a1 stands on a base'],
  [
    `${PLAIN}/npc b1 level 1 facing north/npc b1 level 2 facing east`,
    'Line 6: there is already an NPC at b1',
  ],
  [`${PLAIN}/npc b3 level 1 facing north`, 'Line 5: the NPC at b3 stands on water'],
  [`${PLAIN}/npc c3 level 1 facing north`, 'Line 5: the NPC at c3 stands on brick'],
  [`${PLAIN}/npc b1 level 5 facing north`, 'Line 5: write an NPC as'],
  [`${PLAIN}/base 3 facing north`, 'Line 5: base 3 is not in the grid'],
  [`${PLAIN}/base 1 facing up`, 'Line 5: write a base as'],
  [`${PLAIN}/base 1 facing east/base 1 facing west`, 'Line 6: “base 1” is given twice'],
  [`${PLAIN}/author: me`, 'Line 5: “author: me” is neither a row'],
  [`version: 3/${PLAIN}`, 'Line 1: The file has format version 3'],
  [`${PLAIN}/headquarters near b1`, 'Line 5: write a headquarters as'],
  [`${PLAIN}/headquarters 2 at b1`, 'Line 5: there is a headquarters 2 but no headquarters 1'],
  [`${PLAIN}/headquarters 3 at b1`, 'Line 5: base 3 is not in the grid'],
  ...['a1', 'b3', 'e1'].map((cell) => [
    `${PLAIN}/headquarters 1 at ${cell}`,
    `Line 5: the headquarters at ${cell} needs a free cell`,
  ]),
  ['name: Nothing', 'Line 1: the map has no grid'],
])('%s is refused', (text, message) => {
  expect(inWords(tableTank, read(text).error)).toContain(message);
});

test('a base in the lane of an NPC, or cut off even through bricks, earns a warning', () => {
  const warnings = (text) => mapWarnings(unwrap(read(text))).map((warning) => inWords(tableTank, warning));
  expect(warnings(`${PLAIN}/npc c1 level 2 facing west`)).toEqual([
    'Base 1 stands in the lane of the NPC at c1.',
  ]);
  expect(warnings('1@../~.../..../...2')[0]).toBe('Base 1 cannot reach base 2, even through bricks.');
  expect(warnings('1#../#.../..../...2')).toEqual([]);
});

test('a map of version 1 opens, and every map is written as version 2', () => {
  const versionOf = (text) => makeMapText(unwrap(read(text))).split('\n')[0];
  expect([`version: 1/${PLAIN}`, `${PLAIN}/Headquarters 1 at B1`].map(versionOf)).toEqual([
    'version: 2',
    'version: 2',
  ]);
});

test('no damage to a map makes the reader throw, or refuse without a line', () => {
  fc.assert(
    fc.property(
      fc.nat(CROSSING.length),
      fc.nat(6),
      fc.string({ unit: 'binary', maxLength: 4 }),
      (at, cut, added) => {
        const result = parseMap(CROSSING.slice(0, at) + added + CROSSING.slice(at + cut));
        return result.ok || /^Line \d+: /.test(inWords(tableTank, result.error));
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

describe('the shipped maps', () => {
  const maps = MAPS.map(({ text }) => unwrap(parseMap(text)));

  test('run from 4 × 4 to 13 × 13, for 2, 3 and 4 players', () => {
    const widths = maps.map(({ board }) => boardSize(board).width);
    expect([maps.length >= 8, Math.min(...widths), Math.max(...widths)]).toEqual([true, 4, 13]);
    expect(new Set(maps.map(({ bases }) => bases.length))).toEqual(new Set([2, 3, 4]));
  });

  test.each(maps.map((map) => [map.name, map]))(
    '%s has no warnings, and its symmetry takes bases to bases',
    (_name, map) => {
      const { width, height } = boardSize(map.board);
      const turned = (facing, quarters) => DIRECTIONS[(DIRECTIONS.indexOf(facing) + quarters) % 4];
      const [moveCell, moveFacing] = {
        2: [({ x, y }) => ({ x: width - 1 - x, y: height - 1 - y }), (facing) => turned(facing, 2)],
        3: [
          ({ x, y }) => ({ x: width - 1 - x, y }),
          (facing) => (/east|west/.test(facing) ? turned(facing, 2) : facing),
        ],
        4: [({ x, y }) => ({ x: width - 1 - y, y: x }), (facing) => turned(facing, 1)],
      }[map.headquarters?.length ?? map.bases.length];
      for (const cell of map.headquarters ?? []) expect(map.headquarters).toContainEqual(moveCell(cell));
      expect(mapWarnings(map)).toEqual([]);
      map.board.forEach((row, y) =>
        [...row].forEach((symbol, x) =>
          expect(map.board[moveCell({ x, y }).y][moveCell({ x, y }).x]).toBe(symbol),
        ),
      );
      for (const tanks of [map.bases, map.npcs]) {
        for (const tank of tanks)
          expect(tanks).toContainEqual({
            ...tank,
            cell: moveCell(tank.cell),
            facing: moveFacing(tank.facing),
          });
      }
    },
  );
});
