import { Player } from './support/player';
import { BOT_PACE_MS, World } from './support/world';

async function againstBot(world, kind) {
  const { code } = await world.create({ seats: ['human', kind], options: { first: 1 } });
  return Player.sit(world, code, 'Ada');
}

test.each(['easy', 'normal', 'hard'])('the %s bot leaves time to watch, and then plays', async (kind) => {
  const world = new World();
  const ada = await againstBot(world, kind);
  await world.wind(4 * BOT_PACE_MS - 1);
  expect(ada.seq).toBe(0);
  await world.wind(1);
  expect([ada.entries.map(({ by }) => by), world.errors]).toEqual([['bot'], []]);
});

test.each([
  ['fails', () => Promise.reject(new Error('Broken')), 'Broken'],
  ['answers nonsense', () => Promise.resolve(7), 'Unexpected refusal'],
])('a hard bot that %s is replaced for the move, and logged', async (_fault, choose, logged) => {
  const world = new World({ bots: { choose } });
  const ada = await againstBot(world, 'hard');
  await world.wind(4 * BOT_PACE_MS);
  expect([ada.seq, world.errors]).toEqual([
    1,
    ['hard', 'normal'].map(() => expect.stringContaining(`A bot failed: ${logged}`)),
  ]);
});

test('a bot’s move that could not be stored is shown to nobody, and made again', async () => {
  const world = new World();
  const ada = await againstBot(world, 'easy');
  jest.spyOn(world.store, 'append').mockRejectedValueOnce(new Error('Disk full'));
  await world.wind(4 * BOT_PACE_MS);
  expect([ada.seq, world.errors]).toEqual([0, ['A request failed: Disk full']]);
  await world.wind(2000);
  expect(ada.seq).toBe(1);
});

test('bots play on with nobody connected, through a restart, and then the match unloads', async () => {
  const world = new World();
  const { code } = await world.create({
    seats: ['easy', 'normal'],
    options: { revivals: 1 },
  });
  await world.wind(4 * BOT_PACE_MS);
  await world.restart();
  expect(world.recordOf(code)).toMatchObject({ phase: 'playing', seq: 1 });
  await world.wind(3_600_000);
  expect([world.recordOf(code).phase, world.loaded.size]).toEqual(['finished', 0]);
});
