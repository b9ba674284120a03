import { pick, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { makeMapText, parseMap } from '@tabletop-tanks/shared/games/table-tank/maps/map-text';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { DIRECTIONS } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import {
  allCells,
  boardSize,
  TERRAIN_BY_SYMBOL,
} from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import {
  paint,
  placeBase,
  resize,
  toggleHeadquarters,
  toggleNpc,
  withBaseCount,
} from '../src/games/table-tank/editor/edits';

test('no run of edits leaves a Table Tank map that does not read back', () => {
  const dice = seededDice('edits');
  let map = tableTank.maps.generate(dice);
  for (let edit = 0; edit < 1500; edit++) {
    const [cell, facing] = [pick(allCells(map.board), dice), pick(DIRECTIONS, dice)];
    const symmetry = pick(['none', 'mirror', 'half-turn', 'both-mirrors', 'quarter-turn'], dice);
    const edits = [
      () => paint(map, cell, pick(Object.keys(TERRAIN_BY_SYMBOL), dice), symmetry),
      () => placeBase(map, dice.roll(map.bases.length) - 1, { cell, facing }, symmetry),
      () => toggleNpc(map, { cell, facing, level: dice.roll(4) }, symmetry),
      () => toggleHeadquarters(map, dice.roll(map.bases.length) - 1, cell, symmetry),
      () => withBaseCount(map, 1 + dice.roll(3)),
      () => resize(map, { width: 3 + dice.roll(4), height: 3 + dice.roll(4) }, symmetry),
    ];
    map = pick(edits, dice)();
    expect(parseMap(makeMapText(map))).toEqual({ ok: true, value: map });
  }
});

test('a headquarters comes with its image, is not painted over, and goes at a second tap', () => {
  const cell = { x: 2, y: 0 };
  const map = toggleHeadquarters(parseMap('1....\n.....\n.....\n....2').value, 0, cell, 'half-turn');
  expect(paint(map, cell, '#', 'none')).toEqual({ ...map, headquarters: [cell, { x: 2, y: 3 }] });
  expect(toggleHeadquarters(map, 0, cell, 'half-turn').headquarters).toBeUndefined();
});

test('headquarters outlast a new base, a base dropped on one, and the loss of their column', () => {
  const map = parseMap('1...#\n.....\n.....\n....2\nheadquarters 1 at c1\nheadquarters 2 at a4').value;
  const edited = [
    withBaseCount(map, 4),
    placeBase(map, 1, { cell: { x: 2, y: 0 }, facing: 'north' }, 'none'),
    resize(map, { width: 4, height: 4 }, 'half-turn'),
  ];
  expect(edited.map(({ headquarters }) => headquarters.length)).toEqual([2, 2, 2]);
});

test('resizing keeps a half turn’s symmetry', () => {
  let map = tableTank.maps.generate(seededDice('resize'));
  for (const [side, change] of [
    ['width', 1],
    ['width', 1],
    ['height', -1],
    ['width', -1],
    ['height', -1],
  ]) {
    const size = boardSize(map.board);
    map = resize(map, { ...size, [side]: size[side] + change }, 'half-turn');
    expect(map.board.map((row) => [...row].reverse().join('')).reverse()).toEqual(map.board);
  }
});
