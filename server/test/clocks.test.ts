import { Guest, play, startMatch, tokenOf, whoseTurn } from './support/guest';
import { clockAhead } from './support/preload';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const DAY_MS = 86_400_000;
const DAILY = { clock: { daysPerTurn: 1 } };
const entriesOf = async (code) => (await server.get(`/api/matches/${code}/replay`)).entries;
const rejoin = (code) =>
  Promise.all(['Ada', 'Ben'].map((name) => Guest.join(server, code, { token: tokenOf(name) })));

/** Restarts the server as if it had been up, with nobody connected, for this long. */
async function stayUpFor(milliseconds) {
  await server.kill('SIGTERM');
  server.sql(`UPDATE heartbeat SET service_time = service_time + ${milliseconds}`);
  await server.start();
}

test('a deadline falls by the real clock while nobody is connected', async () => {
  const { code, players } = await startMatch(server, { clock: { secondsPerTurn: 1 } });
  for (const player of players) player.drop();
  expect((await until(async () => (await entriesOf(code))[0])).by).toBe('timeout');
});

test('a deadline survives a restart, and wakes its unloaded match when it falls', async () => {
  const { code } = await startMatch(server, DAILY);
  await stayUpFor(DAY_MS / 2);
  const [ada] = await rejoin(code);
  expect([ada.seq, Math.round(ada.leftMs / 3_600_000)]).toEqual([0, 12]);

  await stayUpFor(DAY_MS / 2);
  await until(async () => (await entriesOf(code)).length > 0);
  const [again] = await rejoin(code);
  expect([(await entriesOf(code)).map(({ by }) => by), Math.round(again.leftMs / 3_600_000)]).toEqual([
    ['timeout'],
    24,
  ]);
});

test('time that the service was down is charged to nobody', async () => {
  const { code } = await startMatch(server, DAILY);
  await server.kill('SIGKILL');
  server.settings.NODE_OPTIONS = clockAhead(7 * DAY_MS);
  await server.start();
  delete server.settings.NODE_OPTIONS;
  const players = await rejoin(code);
  expect([players[0].seq, Math.round(players[0].leftMs / 3_600_000)]).toEqual([0, 24]);
  await play(players, 1);
  expect((await entriesOf(code))[0].at).toBeGreaterThan(Date.now() + 6 * DAY_MS);
});

test('a pause needs both players, stops the clock and the moves, and either can end it', async () => {
  const { code, ada, ben } = await startMatch(server, DAILY);
  ada.send('offer', { kind: 'pause', agree: true });
  await until(() => ben.roomState.seats[0].offersPause);
  expect(ben.roomState.paused).toBe(false);
  ben.send('offer', { kind: 'pause', agree: true });
  await until(() => ada.roomState.paused);

  await stayUpFor(3 * DAY_MS);
  const players = await rejoin(code);
  const mover = await whoseTurn(players);
  expect((await mover.refused('act', { seq: 0, intent: mover.chooseIntent() })).code).toBe('paused');
  players[1].send('offer', { kind: 'pause', agree: false });
  await until(() => !mover.roomState.paused);
  await mover.settle();
  expect(Math.round(mover.leftMs / 3_600_000)).toBe(24);
  await mover.move();
});
