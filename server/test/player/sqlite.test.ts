import { beat, matchBetween, newPlayers } from '../support/device';
import { runCli, useServer } from '../support/server';
import { until } from '../support/wait';
import { testPlayers } from './every-store';

const server = useServer();

testPlayers(() => server);

test('the operator finds a player by a match, and deletes them while the server runs', async () => {
  const [ada, troll] = await newPlayers(server, 'Ada', 'Troll');
  const code = await beat(ada, troll);
  const live = await matchBetween([troll, ada]);
  const operate = (...args) => runCli(args, { DATA_DIR: server.dataDir });
  expect(operate('players', code).stdout).toBe(`${ada.id}  Ada\n${troll.id}  Troll\n`);
  expect(operate('delete-player', troll.id).stdout).toBe('Deleted Troll.\n');
  expect(await troll.refused('GET', '/me')).toEqual([401, 'no-player']);
  expect((await server.get(`/api/matches/${code}/replay`)).header.names).toEqual(['Ada', 'Former player']);
  await until(async () => (await ada.inboxEntry(live.code)).result === 'won', 'the resignation');
  expect(operate('delete-player', troll.id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no player'),
  });
});
