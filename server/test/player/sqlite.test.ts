import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beat, matchBetween, newPlayers } from '../support/device';
import { runCli, TestServer, useServer } from '../support/server';
import { until } from '../support/wait';
import { testPlayers } from './every-store';

const server = useServer();

testPlayers(() => server);

test('a backup in which merged players have rows of their own for one match restores to one entry', async () => {
  const [phone, laptop] = await newPlayers(server, 'Ada', 'Ada L');
  const [finished, { code }] = [await beat(phone, laptop), await matchBetween([laptop, phone])];
  const file = join(server.dataDir, 'merged.jsonl');
  expect(runCli(['backup', file], { DATA_DIR: server.dataDir }).status).toBe(0);
  // A merge in version 0.1.0 changed each row's `player`, and left its `holder`.
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replaceAll(`"player":"${laptop.id}"`, `"player":"${phone.id}"`),
  );
  const restored = new TestServer();
  expect(runCli(['restore', file], { DATA_DIR: restored.dataDir }).stderr).toBe('');
  await restored.start();
  try {
    phone.server = restored;
    expect(await phone.get('/me/matches')).toMatchObject([
      { code, yourTurn: true },
      { code: finished, result: null },
    ]);
    expect(await phone.get(`/matches/${code}/seats`)).toEqual([0, 1]);
  } finally {
    await restored.stop();
  }
});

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
