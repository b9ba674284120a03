// Levels for quiet rounds, Headquarters, and teams.
import { riskByGuard, riskOfDestination } from '@tabletop-tanks/shared/games/table-tank/risks';
import { legalDestinations } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { parseCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { roundsToBoost } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { act, drive, fire, position, refusal, stops } from './positions';

const OPEN = '1....../......./......./......2';
const levels = ({ players }) => players.map(({ level }) => level);
const types = ({ events }) => events.map(({ type }) => type);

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
