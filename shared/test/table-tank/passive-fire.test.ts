import { act, drive, fire, position, whereIs } from './positions';

const levels = (state) => state.players.map(({ level }) => level);

test('stopping in the lane of an NPC is fatal, and the NPC stays at its level', () => {
  const state = act(position({ roll: 4 }), drive('ssee'));
  expect(state.players[0]).toMatchObject({ cell: null, revivals: 2 });
  expect(state.npcs[0].level).toBe(2);
});

test('the forest shortens the lane of an NPC too', () => {
  expect(whereIs(act(position({ tanks: [{ at: 'd4' }] }), drive('w')), 0)).toBe('c4 west');
});

test('crossing a lane is safe', () => {
  expect(whereIs(act(position({ roll: 5 }), drive('sseee')), 0)).toBe('d3 east');
});

test('the defender fires first, and goes up a level', () => {
  const state = act(position({ tanks: [{ at: 'e2' }] }), fire('s'));
  expect([whereIs(state, 0), whereIs(state, 1), state.players[1].level]).toEqual([null, 'e4 north', 2]);
});

test('a shot that opens a lane draws fire', () => {
  const state = act(
    position({ map: '1.#2/..../..../....', tanks: [{ level: 2 }, { level: 2, facing: 'west' }] }),
    fire('e'),
  );
  expect([state.board[0], whereIs(state, 0), state.players[1].level]).toEqual(['....', null, 3]);
});

test('a kill that leaves one player has won before the lane it opened can matter', () => {
  const map = '1.2./..../..../..../npc d1 level 2 facing west';
  const shoot = (revivals) => act(position({ map, tanks: [{}, { facing: 'south', revivals }] }), fire('e'));
  expect(shoot(0).outcome).toMatchObject({ winner: 0 });
  expect(shoot(0).players[0].revivals).toBe(3);
  expect(shoot(1).players[0]).toMatchObject({ cell: null, level: 1, revivals: 2 });
});

test('turning to face an enemy does not kill it', () => {
  expect(whereIs(act(position({ tanks: [{ at: 'd3' }] }), drive('s', { face: 'east' })), 1)).toBe('e4 north');
});

describe('of several lanes', () => {
  const map = '.1../2.3./..../.4..';
  const [east, west] = [{ facing: 'east' }, { facing: 'west' }];

  test('the nearest gets the kill', () => {
    expect(
      levels(
        act(
          position({ map, tanks: [{}, { at: 'b4', facing: 'north', level: 2 }, west, { at: 'd4' }] }),
          drive('s'),
        ),
      ),
    ).toEqual([1, 2, 2, 1]);
  });

  test('a player comes before an NPC', () => {
    expect(
      levels(
        act(
          position({ map: '.1../2.../..../..../npc c2 level 1 facing west', tanks: [{}, east] }),
          drive('s'),
        ),
      ),
    ).toEqual([1, 2]);
  });

  test('the next in turn order comes first', () => {
    expect(levels(act(position({ map, tanks: [{}, east, west] }), drive('s')))).toEqual([1, 2, 1, 1]);
    const third = position({
      map,
      active: 2,
      tanks: [{ at: 'a2', ...east }, { at: 'd4' }, { at: 'b1' }, { at: 'c2', ...west }],
    });
    expect(levels(act(third, drive('s')))).toEqual([1, 1, 1, 2]);
  });
});
