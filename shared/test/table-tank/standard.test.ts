// The starting level, crates, levels for quiet rounds, Headquarters, and teams.
import { riskByGuard, riskOfDestination } from '@tabletop-tanks/shared/games/table-tank/risks';
import { legalDestinations } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { cellDistance, parseCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { roundsToBoost } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { act, drive, fire, position, refusal, stops } from './positions';

const OPEN = '1....../......./......./......2';
const levels = ({ players }) => players.map(({ level }) => level);
const types = ({ events }) => events.map(({ type }) => type);

test('a tank comes back at the starting level', () => {
  const state = position({
    map: OPEN,
    startingLevel: 2,
    tanks: [{}, { at: 'c1', facing: 'east', level: 4 }],
  });
  expect(levels(act(state, fire('e')))).toEqual([2, 2]);
});

describe('supply crates', () => {
  const supplied = (rest) => position({ map: OPEN, crates: [], ...rest });
  const b1 = parseCellName('b1');

  test('are marked about midway between the tanks', () => {
    const after = act(supplied(), drive('e'));
    const gaps = after.players.map(({ cell }) => cellDistance(cell, after.nextCrate.cell));
    expect([Math.max(...gaps) <= 5, after.nextCrate.turn - after.turn, after.crates]).toEqual([true, 2, []]);
  });

  test('drop on the turn that was named, unless a tank stands there', () => {
    const dropped = (turn, route) => act(supplied({ nextCrate: { cell: b1, turn } }), drive(route)).crates;
    expect([dropped(3, 's'), dropped(2, 's'), dropped(2, 'e')]).toEqual([[], [b1], []]);
  });

  test('give a level to a tank that stops there and lives, once it has fired', () => {
    const beside = (enemy, roll = 1) => supplied({ crates: [b1], roll, tanks: [{}, enemy] });
    expect(levels(act(beside({ at: 'd1', facing: 'east' }), fire('e')))).toEqual([2, 1]);
    expect(types(act(beside({ at: 'd1', facing: 'east' }), fire('e')))).not.toContain('destroyed');
    expect(act(beside({ at: 'c1', facing: 'west' }), drive('e')).crates).toEqual([b1]);
    expect(act(beside({}, 2), drive('ee')).crates).toEqual([b1]);
  });

  test('stop coming while every tank is at the top level, and never come by the book', () => {
    const states = [supplied({ tanks: [{ level: 4 }, { level: 4 }] }), position({ map: OPEN })];
    expect(states.map((state) => act(state, drive('e')).nextCrate)).toEqual([undefined, undefined]);
  });

  test('are never marked where no tank can get to', () => {
    const { nextCrate } = act(supplied({ map: '1.~~~../..~.~../..~~~../..~~~.2' }), drive('e'));
    expect([0, 1, 5, 6]).toContain(nextCrate.cell.x);
  });
});

describe('quiet rounds', () => {
  const quiet = (turns, { tanks = [], ...rest } = {}) =>
    position({
      map: OPEN,
      boost: { rounds: 5, given: 0 },
      tanks: turns.map((quietTurns, seat) => ({ quietTurns, ...tanks[seat] })),
      ...rest,
    });

  test('bring every tank a level as the fifth ends, and are then counted again', () => {
    expect([roundsToBoost(quiet([4, 5])), levels(act(quiet([4, 4]), drive('e')))]).toEqual([1, [1, 1]]);
    const after = act(quiet([4, 5], { tanks: [{}, { level: 4 }] }), drive('e'));
    expect([levels(after), roundsToBoost(after)]).toEqual([[2, 4], 5]);
  });

  test('start again with a kill', () => {
    const after = act(quiet([4, 5], { tanks: [{}, { at: 'c1', facing: 'east' }] }), fire('e'));
    expect([types(after).includes('boosted'), roundsToBoost(after)]).toEqual([false, 5]);
  });

  test('bring nothing by the book', () => {
    expect(
      levels(act(position({ map: OPEN, tanks: [{ quietTurns: 19 }, { quietTurns: 20 }] }), drive('e'))),
    ).toEqual([1, 1]);
  });

  test('count in the risk that is shown, when the level comes before the enemy’s turn', () => {
    const map = '1~....2/~~...../~~...../~~.....';
    const risks = [4, 5].map((turns) => riskByGuard(quiet([turns, 5], { map }), 0)('south'));
    expect([risks[0], risks[1] > 0]).toEqual([0, true]);
  });
});

describe('a headquarters', () => {
  const at = (own, enemy, rest = {}) =>
    position({
      map: OPEN,
      headquarters: [own, enemy].map((cell, seat) => ({ seat, cell: parseCellName(cell) })),
      ...rest,
    });

  test('ends the match when it is shot, whatever revivals are left', () => {
    expect(act(at('a4', 'c1'), fire('e')).outcome).toEqual({
      result: 'win',
      winner: 0,
      reason: 'headquarters',
    });
  });

  test('is safe behind a brick, and from its own side, and cannot be driven over', () => {
    const walled = act(
      at('a4', 'd1', { map: '1.#..../......./......./......2', tanks: [{ level: 2 }] }),
      fire('e'),
    );
    expect([walled.outcome, types(walled)]).toEqual([null, expect.arrayContaining(['broke'])]);
    expect([refusal(at('c1', 'g1'), fire('e')), stops(at('b1', 'g1'))]).toEqual([
      'friend-in-lane',
      ['a2 south'],
    ]);
  });

  test('that falls leaves no risk to show', () => {
    const state = at('a4', 'c1', { tanks: [{}, { at: 'c3', level: 3, facing: 'south' }] });
    expect(legalDestinations(state).map((stop) => riskOfDestination(state, stop) > 0)).toEqual([false, true]);
  });

  test('takes its whole side with it', () => {
    const state = at('a4', 'c1', { map: '1.....3/......./......./..4...2', sides: [0, 1, 0, 1] });
    expect(act(state, fire('e')).outcome).toMatchObject({ winners: [0, 2], reason: 'headquarters' });
  });
});

describe('a partner', () => {
  const beside = (sides) =>
    position({ map: '1.3..../......./......./......2', tanks: [{}, {}, { facing: 'west' }], sides });

  test('is spared by passive fire, and cannot be shot', () => {
    expect(
      [undefined, [0, 1, 0]].map((sides) => types(act(beside(sides), drive('e'))).includes('destroyed')),
    ).toEqual([true, false]);
    expect(refusal(beside([0, 1, 0]), fire('e'))).toBe('friend-in-lane');
  });
});
