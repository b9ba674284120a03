import { act, drive, fire, position, refusal, whereIs } from './positions';

/** Player 1 steps east from a1 to b1, and fires along the rest of the row. */
const shootAlong = (row, level, other = {}) => {
  const blank = '.'.repeat(row.length + 2);
  return act(
    position({ map: `1.${row}/${blank}/${blank}/2${blank.slice(1)}`, tanks: [{ level }, other] }),
    fire('e'),
  );
};
const rowAfter = (row, level) => shootAlong(row, level).board[0].slice(2);

test('level 1 breaks the brick next to it, and picks any facing', () => {
  const state = act(position({ roll: 2 }), fire('ee', { face: 'west' }));
  expect(state.board[0]).toBe('.....');
  expect(whereIs(state, 0)).toBe('c1 west');
});

test('level 2 reaches a brick two cells away, and level 1 does not', () => {
  expect(act(position({ tanks: [{ level: 2 }] }), fire('e')).board[0]).toBe('.....');
  expect(act(position(), fire('e')).board[0]).toBe('...#.');
});

test('a kill raises the level and fixes the facing', () => {
  const before = position({ tanks: [{ at: 'c4' }] });
  const state = act(before, fire('e'));
  expect(state.events).toContainEqual(expect.objectContaining({ type: 'destroyed', seat: 1 }));
  expect(state.players[0]).toMatchObject({ level: 2, facing: 'east' });
  expect(refusal(before, fire('e', { face: 'north' }))).toBe('turn-after-hit');
});

test('only level 4 breaks steel', () => {
  const shoot = (level) => act(position({ tanks: [{ at: 'd4', level }] }), fire('w')).board[3];
  expect([shoot(3), shoot(4)]).toEqual(['.@...', '.....']);
});

test('level 3 breaks two bricks with a gap between them', () => {
  expect(rowAfter('#.#', 3)).toBe('...');
});

test.each([
  ['level 2 breaks one brick only', '##.', 2, '.#.'],
  ['the second brick must be in range', '#..#', 3, '...#'],
  ['no shot breaks three bricks', '###.', 4, '..#.'],
  ['steel behind a brick is unharmed', '#@#', 4, '.@#'],
  ['a brick behind steel is unharmed', '@#.', 4, '.#.'],
  ['shells cross water, ice and forest', '~*%#', 4, '~*%.'],
])('%s', (_title, row, level, expected) => {
  expect(rowAfter(row, level)).toBe(expected);
});

test('a tank behind a brick is unharmed, and shelters the next brick', () => {
  const state = shootAlong('#.#', 4, { at: 'd1', facing: 'south' });
  expect([state.board[0], whereIs(state, 1)]).toEqual(['....#', 'd1 south']);
});

test('a forest takes one off the range, so level 1 cannot fire from it', () => {
  const map = '1%.#/..../..../2...';
  expect(refusal(position({ map }), fire('e'))).toBe('no-range');
  expect([2, 3].map((level) => act(position({ map, tanks: [{ level }] }), fire('e')).board[0])).toEqual([
    '.%.#',
    '.%..',
  ]);
});

test('killing an NPC raises the level, to 4 at the most, and it stays dead', () => {
  const kill = (level) =>
    act(position({ map: '1.../..../..../2.../npc c1 level 1 facing east', tanks: [{ level }] }), fire('e'));
  expect([kill(1).players[0].level, kill(4).players[0].level]).toEqual([2, 4]);
  expect(kill(1).npcs).toEqual([]);
});

test('shooting is a choice', () => {
  expect(whereIs(act(position({ tanks: [{ at: 'c4' }] }), drive('e')), 1)).toBe('e4 north');
});
