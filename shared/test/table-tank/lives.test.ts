import { fixedDice } from '../support';
import { act, depart, drive, fire, position, whereIs } from './positions';

test('the fourth death puts a player out, and the other wins', () => {
  let victim = { revivals: 3 };
  const outcomes = [1, 2, 3, 4].map(() => {
    const state = act(position({ tanks: [{ at: 'c4' }, { revivals: victim.revivals }] }), fire('e'));
    victim = state.players[1];
    return state.outcome;
  });
  expect(outcomes).toEqual([null, null, null, { result: 'win', winner: 0, reason: 'last-standing' }]);
});

test('a tank comes back on its base at level 1, with the facing of the base, and rolls', () => {
  const state = act(
    position({ tanks: [{ at: 'a2' }, { at: 'a4', facing: 'east', level: 3 }] }),
    fire('s'),
    fixedDice(5),
  );
  expect(whereIs(state, 1)).toBe('e4 west');
  expect(state).toMatchObject({ active: 1, steps: 5, players: [{}, { level: 1, revivals: 2 }] });
});

test('if its base is taken, it takes the nearest free cell in reading order', () => {
  const revive = (map) =>
    whereIs(act(position({ map, tanks: [{ at: 'b3' }, { cell: null }] }), drive('e')), 1);
  expect(revive('1.../..../..2./....')).toMatch(/^c2/);
  expect(revive('1.../..~./..2./....')).toMatch(/^b3/);
});

describe('with three players', () => {
  const three = (tanks) => position({ map: '1..2/..../..../3...', tanks });

  test('a player who resigns in turn leaves the board and passes the turn', () => {
    expect(depart(three(), 0, 'resign')).toMatchObject({
      active: 1,
      outcome: null,
      players: [{ cell: null, out: true }, {}, {}],
    });
  });

  test('a resignation out of turn keeps the roll, and the seat is skipped', () => {
    const state = depart(three(), 1, 'resign');
    expect(state).toMatchObject({ active: 0, turn: 1 });
    expect(act(state, drive('e')).active).toBe(2);
  });
});

describe('after 40 rounds with no kill', () => {
  const lastTurn = (first, second) =>
    act(
      position({
        tanks: [
          { quietTurns: 39, ...first },
          { quietTurns: 40, ...second },
        ],
      }),
      drive('e'),
    ).outcome;

  test('the most revivals win, then the highest level, or else it is a draw', () => {
    expect(lastTurn({ revivals: 2, level: 4 }, {})).toEqual({
      result: 'win',
      winner: 1,
      reason: 'round-limit',
    });
    expect(lastTurn({ level: 2 }, {})).toMatchObject({ winner: 0 });
    expect(lastTurn({}, {})).toEqual({ result: 'draw', seats: [0, 1], reason: 'round-limit' });
  });

  test('the match has lasted exactly 80 turns', () => {
    let state = position({ map: '1.../..../..../...2' });
    while (!state.outcome)
      state = act(state, drive(state.players[state.active].cell.x % 2 === 0 ? 'e' : 'w'));
    expect(state.turn).toBe(80);
  });

  test('killing an NPC starts the count again', () => {
    const map = '1.../..../..../2.../npc c1 level 1 facing east';
    expect(
      act(position({ map, tanks: [{ quietTurns: 39 }, { quietTurns: 40 }] }), fire('e')).outcome,
    ).toBeNull();
  });
});
