import { Client } from 'colyseus.js';
import { range } from 'es-toolkit';
import { Guest, play, startMatch, tokenOf } from './support/guest';
import { FaultyLine } from './support/proxy';
import { runCli, TestServer } from './support/server';
import { until } from './support/wait';

let server;
afterEach(() => server?.stop());
const serve = async (settings) => (server = await TestServer.start(settings));
const TWO = { game: 'table-tank', seats: ['human', 'human'] };
const metric = async (name, headers) =>
  Number(new RegExp(`^${name} (.+)$`, 'm').exec((await server.request('/metrics', { headers })).text)?.[1]);

const CLUSTER = { REDIS_URL: 'redis://127.0.0.1:1', DATABASE_URL: 'postgres://127.0.0.1:1/tanks' };

test.each([
  [{ REDIS_URL: 'redis://127.0.0.1:1' }, 'REDIS_URL needs DATABASE_URL'],
  [{ DATABASE_URL: 'mysql://me:hunter2@db' }, 'DATABASE_URL must be a postgres:// address.'],
  [{ ...CLUSTER, NODE_ADDRESS: '2567' }, 'NODE_ADDRESS is “2567”'],
  [{ ...CLUSTER, NODE_ADDRESS: 'node:99999' }, 'NODE_ADDRESS is “node:99999”'],
  [{ PUBLIC_URL: 'https://games.example/?from=invite' }, 'PUBLIC_URL is'],
  [{ BASE_PATH: 'tanks' }, 'BASE_PATH is “tanks”'],
  [{ TRUST_PROXY: 'everyone' }, 'TRUST_PROXY is “everyone”'],
  [{ TRUST_PROXY: '0.0.0.0/0' }, 'TRUST_PROXY is “0.0.0.0/0”'],
  [{ SWEEP_SECONDS: '0' }, 'SWEEP_SECONDS is “0”'],
  [{ MAX_SPECTATORS: '-1' }, 'MAX_SPECTATORS is “-1”'],
])('%j is refused at start', (settings, cause) => {
  const { status, stderr } = runCli(['serve'], { HOST: '127.0.0.1', PORT: '0', ...settings });
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
  expect(stderr).not.toContain('hunter2');
});

test('/metrics counts matches, sockets, moves and refusals, behind its token', async () => {
  await serve({ METRICS_TOKEN: 'sesame' });
  const { ada, players } = await startMatch(server);
  await play(players, 3);
  await ada.refused('rematch');
  expect((await server.request('/metrics', { headers: { Authorization: 'Bearer guess' } })).status).toBe(401);
  const names = [
    'tanks_matches',
    'tanks_sockets',
    'tanks_move_seconds_count',
    'tanks_refusals_total{code="match-not-over"}',
    'tanks_refusals_total{code="wrong-token"}',
    'nodejs_eventloop_lag_seconds',
  ];
  const values = await Promise.all(names.map((name) => metric(name, { Authorization: 'Bearer sesame' })));
  expect(values.slice(0, 5)).toEqual([1, 2, 3, 1, 1]);
  expect(values[5]).toBeGreaterThanOrEqual(0);
});

test('logs are JSON, and hold no token or chat even when storing it fails', async () => {
  await serve({ LOG_LEVEL: 'debug' });
  const from = server.output.length;
  const { ada, hostToken } = await startMatch(server);
  server.sql("CREATE TRIGGER broken BEFORE INSERT ON chat BEGIN SELECT RAISE(ABORT, 'disk full'); END");
  await ada.refused('say', { text: 'between ourselves' });
  await until(() => server.output.includes('disk full'));
  expect(
    server.output
      .slice(from)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('A request failed');
  for (const secret of ['between ourselves', hostToken, tokenOf('Ada')])
    expect(server.output).not.toContain(secret);
});

test('settings put a password on creating, and turn the public list off', async () => {
  await serve({ CREATE_PASSWORD: 'sesame', PUBLIC_LISTS: 'off' });
  for (const password of [undefined, 'guess'])
    expect((await server.request('/api/matches', { body: { ...TWO, password } })).body.error.code).toBe(
      'wrong-password',
    );
  await startMatch(server, { public: true, password: 'sesame' });
  expect(await server.get('/api/matches')).toEqual([]);
});

test('under BASE_PATH it answers whether or not a proxy strips the path', async () => {
  await serve({ BASE_PATH: '/tanks/', PUBLIC_URL: 'https://games.example' });
  for (const path of ['/tanks', '/tanks/tv', '/'])
    expect((await server.request(path)).text).toContain('<base href="/tanks/"');
  expect((await server.get('/tanks/api/server')).publicUrl).toBe('https://games.example/tanks');
  expect(
    (await Guest.join({ url: `${server.url}/tanks` }, (await server.createMatch()).code)).roomState.phase,
  ).toBe('lobby');
});

test.each([
  ['1', [201, 201, 429]],
  ['', [201, 429, 429]],
])('with TRUST_PROXY=%j, forwarded addresses get statuses %j', async (TRUST_PROXY, expected) => {
  await serve({ TRUST_PROXY, CREATES_PER_DAY: '1' });
  const statuses = [];
  for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.2'])
    statuses.push(
      (await server.request('/api/matches', { body: TWO, headers: { 'X-Forwarded-For': address } })).status,
    );
  expect(statuses).toEqual(expected);
});

test('limits on spectators, sockets and live matches each say what they are, and let go', async () => {
  await serve({ MAX_SPECTATORS: '1', SOCKETS_PER_ADDRESS: '4', MAX_LIVE_MATCHES: '1' });
  const waiting = await server.createMatch();
  const { code } = await startMatch(server);
  const joinAsAda = () => Guest.join(server, code, { token: tokenOf('Ada') });
  const spectator = await Guest.join(server, code);
  await expect(Guest.join(server, code)).rejects.toThrow('limit of 1 spectator');
  await joinAsAda();
  await expect(joinAsAda()).rejects.toThrow('limit of 4 connections');
  spectator.drop();
  await until(() => joinAsAda().catch(() => null));
  await expect(Guest.join(server, waiting.code)).rejects.toMatchObject({ code: 503 });
  expect((await server.request('/api/matches', { body: TWO })).body.error.message).toContain(
    'limit of 1 live matches',
  );
});

test('with the default limits, thirty people behind one address all create, sit, play and watch', async () => {
  await serve(
    Object.fromEntries(
      ['CREATES_PER_MINUTE', 'JOINS_PER_MINUTE', 'MISSES_PER_MINUTE', 'MESSAGES_PER_SECOND'].map((name) => [
        name,
        '',
      ]),
    ),
  );
  await Promise.all(
    range(30).map(async () => {
      const { code, players } = await startMatch(server);
      await Guest.join(server, code);
      await play(players, 2);
    }),
  );
  expect(await metric('tanks_sockets')).toBe(90);
});

test('a spectator who stops reading is dropped', async () => {
  await serve({ MAX_BACKLOG_KB: '64', MESSAGES_PER_SECOND: '1000000' });
  const { code, players } = await startMatch(server, { game: 'pencil-battle' }, 'stub');
  await play(players, 20);
  const line = await FaultyLine.to(server);
  const room = await new Client(line.url).joinById(code);
  room.onMessage('*', () => undefined);
  for (const socket of line.sockets) if (socket.remotePort === server.port) socket.pause();
  // It goes on answering pings that it has not read, so only its backlog can give it away.
  await until(async () => {
    room.connection.transport.ws.pong();
    range(200).forEach(() => room.send('sync'));
    return (await metric('tanks_sockets')) === 2;
  });
  line.close();
  await play(players, 1);
});

test('the limit on live matches holds against joins that come together', async () => {
  await serve({ MAX_LIVE_MATCHES: '2' });
  const matches = await Promise.all(range(8).map(() => server.createMatch()));
  const joins = await Promise.allSettled(matches.map(({ code }) => Guest.join(server, code)));
  expect(joins.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
});

test('the limit on matches of bots holds against requests that come together', async () => {
  await serve({ MAX_BOT_MATCHES: '2', BOT_PACE_MS: '60000' });
  const body = { ...TWO, seats: ['easy', 'easy'] };
  const answers = await Promise.all(range(12).map(() => server.request('/api/matches', { body })));
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(2);
});

test('a backup is never written over the database', async () => {
  await serve({});
  const { status, stderr } = runCli(['backup', `${server.dataDir}/tabletop-tanks.sqlite`], {
    DATA_DIR: server.dataDir,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('the database itself')]);
});
