import { range } from 'es-toolkit';
import { Guest, play, startMatch, tokenOf } from './support/guest';
import { posixTest } from './support/platform';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const loadedMatches = async () => (await server.get('/healthz')).loadedMatches;
const allUnloaded = () => until(async () => (await loadedMatches()) === 0);
beforeEach(allUnloaded);

test('a match that nobody opens is never in memory, and leaves the database after 24 hours', async () => {
  const [old, recent, opened] = await Promise.all(range(3).map(() => server.createMatch()));
  expect(await loadedMatches()).toBe(0);
  await Guest.join(server, opened.code);
  const age = ({ code }, hours) =>
    server.sql(`UPDATE matches SET used_at = used_at - ${hours * 3_600_000} WHERE code = '${code}'`);
  age(recent, 23);
  age(opened, 25);
  age(old, 25);
  const status = async ({ code }) => (await server.request(`/api/matches/${code}`)).status;
  await until(async () => (await status(old)) === 404);
  expect([await status(recent), await status(opened)]).toEqual([200, 200]);
});

test('eight clients that revive a match together share one room', async () => {
  const { code, players } = await startMatch(server);
  for (const player of players) player.drop();
  await allUnloaded();
  const guests = await Promise.all(range(8).map(() => Guest.join(server, code)));
  await until(() => guests.every(({ roomState }) => roomState.spectators === 8));
  expect(await loadedMatches()).toBe(1);
});

test('rejoining just as the room unloads finds one room, which works', async () => {
  const { code } = await server.createMatch({ options: { revivals: 9 } });
  let device = await Guest.sit(server, code, 'Ada');
  device.send('sit', { name: 'Ben', nonce: 'Ben' });
  for (const round of range(30)) {
    await play([device], 1);
    const leaving = device.room.leave(round % 2 === 0);
    if (round % 3 === 0) await leaving;
    device = await Guest.join(server, code, { token: tokenOf('Ada') });
    expect([device.seq, await loadedMatches()]).toEqual([round + 1, 1]);
  }
});

test('bots play on with nobody connected, through a crash, and then the match unloads', async () => {
  const { code } = await server.createMatch({ seats: ['easy', 'normal', 'easy'] });
  await until(async () => (await server.get(`/api/matches/${code}`)).seq > 0);
  await server.kill();
  await server.start();
  await until(async () => (await server.get(`/api/matches/${code}`)).phase === 'finished');
  const { entries } = await server.get(`/api/matches/${code}/replay`);
  expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_, index) => index + 1));
  await allUnloaded();
});

posixTest('SIGTERM tells clients to come back, and ends cleanly', async () => {
  const { players } = await startMatch(server);
  await server.kill('SIGTERM');
  await until(() => players.every(({ closeCode }) => closeCode));
  expect([server.process.exitCode, ...players.map(({ closeCode }) => closeCode)]).toEqual([0, 1012, 1012]);
  await server.start();
});
