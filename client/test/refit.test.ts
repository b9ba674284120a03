import { games } from '@tabletop-tanks/shared/games';
import { underPreset, withPreset, withSeats } from '../src/features/setup/refit';

const { rules } = games['table-tank'];
const form = (request, count) => ({ preset: 'standard', request, seats: Array(count).fill({}) });
const reseated = (game, old, count) => withSeats(game, old, Array(count).fill({}));

test('a new seat joins the smaller side, and two seats need no teams', () => {
  const three = form({ teams: [0, 0, 1], handicaps: [{ level: 2 }, null, null] }, 3);
  expect(reseated(rules, three, 4)).toEqual({
    teams: [0, 0, 1, 1],
    handicaps: [{ level: 2 }, null, null, null],
  });
  expect(reseated(rules, three, 2)).toEqual({ handicaps: [{ level: 2 }, null] });
  expect(reseated(games['pencil-battle'].rules, form({ pace: 'all' }, 2), 4)).toEqual({
    pace: 'all',
    teams: [0, 1, 0, 1],
  });
});

test.each(Object.keys(games))(
  'in %s, two people at one device are partners unless the host chose the teams',
  (game) => {
    const seatsOf = (...kinds) => kinds.map((kind) => ({ kind }));
    const [alone, pair] = [
      seatsOf('here', 'human', 'human', 'human'),
      seatsOf('here', 'here', 'human', 'human'),
    ];
    const teamsAfter = (teams, before, after) =>
      withSeats(games[game].rules, { ...form({ teams }), seats: before }, after).teams;
    expect(teamsAfter([0, 1, 0, 1], alone, pair)).toEqual([0, 0, 1, 1]);
    expect(teamsAfter([0, 0, 1, 1], pair, alone)).toEqual([0, 1, 0, 1]);
    expect(teamsAfter([0, 1, 0, 1], alone, seatsOf('easy', 'here', 'here', 'easy'))).toEqual([0, 1, 1, 0]);
    expect(teamsAfter([0, 1, 1, 0], alone, pair)).toEqual([0, 1, 1, 0]);
    expect(teamsAfter(undefined, pair.slice(0, 2), pair)).toEqual(
      game === 'pencil-battle' ? [0, 0, 1, 1] : undefined,
    );
  },
);

test('another preset keeps the handicaps, and the map if it can be played on', () => {
  const handicaps = [{ level: 2 }, null];
  const chosen = form({ handicaps, map: 'matchbox', revivals: 7 }, 2);
  expect(['blitz', 'headquarters'].map((preset) => underPreset(rules, chosen, preset))).toEqual([
    { handicaps, map: 'matchbox' },
    { handicaps },
  ]);
});

test('a party with friends gets eight seats, and gives them back for another preset', () => {
  const { rules: pencil } = games['pencil-battle'];
  const seats = [{ kind: 'here' }, { kind: 'human' }];
  const party = withPreset(pencil, { preset: 'standard', request: { pace: 'all' }, seats }, 'party', 4);
  expect([party.seats.length, party.request]).toEqual([8, {}]);
  const duel = withPreset(pencil, { ...party, request: { party: { rounds: 3 } } }, 'standard', 4);
  expect([duel.seats.length, duel.request]).toEqual([4, { teams: [0, 1, 0, 1] }]);
});
