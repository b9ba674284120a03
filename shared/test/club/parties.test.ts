import { range } from 'es-toolkit';
import { ClubWorld } from './support/club-world';

const PARTY = { game: 'pencil-battle', preset: 'party' };
const namesOf = (count) => range(count).map((index) => `P${index}`);
const recordsIn = (world) => world.club.matches.map(({ code }) => world.recordOf(code));

test.each([
  [2, [2]],
  [4, [4]],
  [8, [8]],
  [9, [5, 4]],
  [17, [6, 6, 5]],
])('a deal of %i makes parties of %j, with no teams and the party’s clock', async (count, sizes) => {
  const world = await ClubWorld.of(...namesOf(count));
  expect(await world.deal('P0', PARTY)).toBeUndefined();
  const records = recordsIn(world);
  expect(records.map(({ seats, options, clock }) => [seats.length, options.teams, clock.turnMs])).toEqual(
    sizes.map((size) => [size, undefined, 20_000]),
  );
  expect(records.flatMap(({ seats }) => seats.map(({ name }) => name)).sort()).toEqual(namesOf(count).sort());
});

test('a deal in teams evens a party with a bot', async () => {
  const world = await ClubWorld.of(...namesOf(5));
  await world.deal('P0', { ...PARTY, teams: true });
  const [{ seats, options }] = recordsIn(world);
  expect([seats.map(({ kind }) => kind).sort(), options.teams]).toEqual([
    [...Array(5).fill('human'), 'normal'],
    [0, 1, 0, 1, 0, 1],
  ]);
});

test('a dealt party takes no newcomer', async () => {
  const world = await ClubWorld.of(...namesOf(3));
  await world.deal('P0', PARTY);
  await world.join('Late');
  const late = await world.enter(world.club.matches[0].code, 'Late');
  expect(await late.ask('sit', { name: 'Late', nonce: 'late' })).toBe('table-full');
});

test('a table of eight is rated, and its winner gains as much as the winner of four', async () => {
  async function ratingsAfter(count) {
    const world = await ClubWorld.of(...namesOf(count));
    const { code } = await world.openTable('P0', { ...PARTY, seats: Array(8).fill('human') });
    const players = [];
    for (const name of namesOf(count)) {
      players.push(await world.enter(code, name));
      await players.at(-1).ask('sit', { name, nonce: name });
    }
    // The table of eight has started by itself.
    expect(await players[0].ask('start')).toBe(count === 8 ? 'already-started' : null);
    await world.decide(code, 'P2');
    return (await world.record()).games[0].ratings;
  }
  const [[winner, ...losers], [winnerOfFour]] = [await ratingsAfter(8), await ratingsAfter(4)];
  expect(winner).toMatchObject({ player: 'P2', won: 1, rating: winnerOfFour.rating });
  const loss = (winner.rating - 1500) / 7;
  expect(loss).toBeGreaterThan(0);
  expect(losers.map(({ rating, lost }) => [Math.abs(1500 - loss - rating) < 1, lost])).toEqual(
    Array(7).fill([true, 1]),
  );
});

test('a knockout is played in parties of two', async () => {
  const world = await ClubWorld.of(...namesOf(4));
  expect(await world.start('knockout', PARTY)).toBeUndefined();
  expect(
    recordsIn(world).map(({ seats, options, clock }) => [seats.length, options.party, clock.turnMs]),
  ).toEqual(Array(2).fill([2, { rounds: 8 }, 20_000]));
  await world.playOut();
  expect([world.event.phase, world.results.length]).toEqual(['finished', 3]);
});
