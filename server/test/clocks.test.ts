import { GAMES } from './support/games';
import { Guest, play, startMatch, tokenOf, whoseTurn } from './support/guest';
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

describe.each(GAMES)('$game', ({ game, rules, loadout }) => {
  test('deadlines fall while nobody is connected: a bot plays each turn, marked as such, and the third in a row forfeits', async () => {
    const { code, players } = await startMatch(server, { game, clock: { secondsPerTurn: 1 } }, loadout);
    for (const player of players) player.drop();
    const { outcome } = await until(async () => {
      const match = await server.get(`/api/matches/${code}`);
      return match.outcome && match;
    });
    const { header, entries } = await server.get(`/api/matches/${code}/replay`);
    const loser = 1 - outcome.winner;
    const turns = new Set();
    entries.reduce((state, { seat, events }) => {
      if (seat === loser) turns.add(rules.turn(state));
      return events.reduce(rules.apply, state);
    }, header.state);
    expect([outcome.reason, entries.at(-1).intent, turns.size]).toEqual(['forfeit', { type: 'forfeit' }, 3]);
    expect(new Set(entries.map(({ by }) => by))).toEqual(new Set(['timeout']));
  });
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
  const weekLater = encodeURIComponent(`const now = Date.now; Date.now = () => now() + ${7 * DAY_MS};`);
  server.settings.NODE_OPTIONS = `--import=data:text/javascript,${weekLater}`;
  await server.start();
  delete server.settings.NODE_OPTIONS;
  const players = await rejoin(code);
  expect([players[0].seq, Math.round(players[0].leftMs / 3_600_000)]).toEqual([0, 24]);
  await play(players, 1);
  expect((await entriesOf(code))[0].at).toBeGreaterThan(Date.now() + 6 * DAY_MS);
});

test('a turn played in person clears the count of timeouts', async () => {
  const { code } = await startMatch(server, DAILY);
  await stayUpFor(DAY_MS);
  const [{ seat }] = await until(async () => ((await entriesOf(code)).length > 0 ? entriesOf(code) : null));
  const players = await rejoin(code);
  expect(players[0].roomState.seats[seat].timeouts).toBe(1);
  await play(players, 2);
  await until(() => players[0].roomState.seats[seat].timeouts === 0);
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

test('a draw needs both players, and lapses when it is declined or played past', async () => {
  const { players } = await startMatch(server);
  const mover = await whoseTurn(players);
  const waiter = players.find((player) => player !== mover);
  const isOffered = () => mover.roomState.seats[waiter.seats[0]].offersDraw;
  for (const answer of [() => mover.send('offer', { kind: 'draw', agree: false }), () => mover.move()]) {
    waiter.send('offer', { kind: 'draw', agree: true });
    await until(isOffered);
    await answer();
    await until(() => !isOffered());
  }
  expect((await mover.refused('offer', { kind: 'pause', agree: true })).code).toBe('no-clock');
  for (const player of players) player.send('offer', { kind: 'draw', agree: true });
  expect(await until(() => mover.outcome)).toEqual({ result: 'draw', seats: [0, 1], reason: 'agreement' });
});

test('a bot agrees to no draw, and a spectator offers none', async () => {
  const { code } = await server.createMatch({ seats: ['human', 'easy'] });
  const guests = [await Guest.sit(server, code, 'Ada'), await Guest.join(server, code)];
  const refusals = await Promise.all(
    guests.map((guest) => guest.refused('offer', { kind: 'draw', agree: true })),
  );
  expect(refusals.map((refusal) => refusal.code)).toEqual(['no-draw-with-bots', 'not-seated']);
});

describe('with no wait for absent players', () => {
  const impatient = useServer({ ABSENT_SECONDS: '0' });

  test('a running clock still protects the seat', async () => {
    const { players } = await startMatch(impatient, DAILY);
    const leaver = await whoseTurn(players);
    const stayer = players.find((player) => player !== leaver);
    leaver.drop();
    await until(() => !stayer.roomState.seats[leaver.seats[0]].online);
    await stayer.settle();
    expect((await stayer.refused('setSeat', { seat: leaver.seats[0], kind: 'easy' })).code).toBe(
      'seat-protected',
    );
  });
});

test.each([
  ['resigns', ['resign', { seat: 0 }]],
  ['hands the seat to a bot', ['setSeat', { seat: 0, kind: 'easy' }]],
])('a pause ends when the last person %s', async (_what, request) => {
  const { code } = await server.createMatch({ ...DAILY, seats: ['human', 'easy', 'easy'] });
  const ada = await Guest.sit(server, code, 'Ada');
  ada.send('offer', { kind: 'pause', agree: true });
  await until(() => ada.roomState.paused);
  ada.send(...request);
  await until(() => ada.outcome);
});

test('a draw offer does not pass to whoever takes over the seat', async () => {
  const { code, ada, ben } = await startMatch(server);
  ada.send('offer', { kind: 'draw', agree: true });
  ada.send('setSeat', { seat: 0, kind: 'human' });
  await until(() => ada.seats.length === 0);
  await Guest.sit(server, code, 'Cy');
  ben.send('offer', { kind: 'draw', agree: true });
  await until(() => ben.roomState.seats[1].offersDraw);
  expect([ben.outcome, ben.roomState.seats[0].offersDraw]).toEqual([null, false]);
});
