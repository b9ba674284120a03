import { range } from 'es-toolkit';
import { Player, startMatch } from './support/player';
import { World } from './support/world';

test('a spectator who joins a crowd costs the others nothing, and a second later all have the count', async () => {
  const world = new World();
  const { code, ada } = await startMatch(world);
  for (const index of range(500)) await Player.join(world, code, `Fan ${index}`);
  const heard = jest.spyOn(ada, 'receive');
  const latecomer = await Player.join(world, code, 'Late');
  expect([heard.mock.calls, latecomer.seq, latecomer.seats]).toEqual([[], 0, []]);
  await world.wind(1000);
  expect(ada.room.spectators).toBe(501);
});
