import { get } from 'node:http';
import { connect } from 'node:net';
import { countBy, range } from 'es-toolkit';
import { newPlayers } from './support/device';
import { useServer } from './support/server';

describe('with every secret set', () => {
  const LIMIT = 12;
  const PASSWORD = 'open sesame';
  const server = useServer({
    CREATE_PASSWORD: PASSWORD,
    METRICS_TOKEN: 'metrics',
    MISSES_PER_MINUTE: String(LIMIT),
    TRUST_PROXY: '1',
  });
  const MATCH = { game: 'table-tank', seats: ['human', 'human'] };
  let ada, club, match, pairing, recovery, screen;
  let addresses = 0;

  /** Gives a function that makes requests from an address of its own, and gives their status. */
  function newAddress() {
    const address = `192.0.2.${++addresses}`;
    return async (path, body, token) => {
      const headers = { 'X-Forwarded-For': address, ...(token && { Authorization: `Bearer ${token}` }) };
      return (await server.request(path, { body, headers })).status;
    };
  }

  /** Each tries a secret, and the second is the right one. */
  const SECRETS = {
    'a match’s code': [(ask, code) => ask(`/api/matches/${code}`), () => match.code],
    'a match’s page': [(ask, code) => ask(`/m/${code}`), () => match.code],
    'a join': [(ask, code) => ask(`/matchmake/joinById/${code}`, {}), () => match.code],
    'a club’s code': [(ask, code) => ask(`/api/clubs/${code}/invitation`), () => club],
    'a preview of a pairing': [(ask, code) => ask('/api/pairings/preview', { code }), () => pairing],
    'a pairing': [(ask, code) => ask('/api/pairings', { code }), () => pairing],
    'a screen’s code': [(ask, code) => ask(`/api/clubs/${club}/screens`, { code }, ada.token), () => screen],
    'the password for a match': [
      (ask, password) => ask('/api/matches', { ...MATCH, password }),
      () => PASSWORD,
    ],
    'the password for a club': [
      (ask, password) => ask('/api/clubs', { name: 'Club', password }, ada.token),
      () => PASSWORD,
    ],
    'the token for metrics': [(ask, token) => ask('/metrics', undefined, token), () => 'metrics'],
  };
  const guessEach = (ask) => Object.values(SECRETS).map(([guess]) => guess(ask, 'BBBBBBB'));

  beforeAll(async () => {
    [ada] = await newPlayers(server, 'Ada');
    ({ code: club } = await ada.call('POST', '/clubs', { name: 'Club', password: PASSWORD }));
    match = await ada.call('POST', '/matches', { ...MATCH, password: PASSWORD });
    ({ code: pairing } = await ada.call('POST', '/me/pairings'));
    ({ code: recovery } = await ada.call('POST', '/me/recovery'));
    const { body } = await server.request('/api/screen', { body: {} });
    const headers = { Authorization: `Bearer ${body.token}` };
    screen = (await server.request('/api/screen', { headers })).body.code;
  });

  test('guesses that arrive together share one count, which is exact', async () => {
    const ask = newAddress();
    const statuses = await Promise.all(range(6).flatMap(() => guessEach(ask)));
    expect(statuses.filter((status) => status !== 429)).toHaveLength(LIMIT);
  });

  test.each(Object.keys(SECRETS))('past the limit, %s is not judged, right or wrong', async (name) => {
    const [ask, [guess, right]] = [newAddress(), SECRETS[name]];
    const statuses = await Promise.all(range(2 * LIMIT).map(() => guess(ask, 'BBBBBBB')));
    expect(countBy(statuses, (status) => status)[429]).toBe(LIMIT);
    expect(await guess(ask, right())).toBe(429);
  });

  test('right answers and a missing password do not count, however many arrive together', async () => {
    const ask = newAddress();
    const statuses = await Promise.all(
      range(2 * LIMIT).flatMap(() => [ask(`/api/matches/${match.code}`), ask('/api/matches', MATCH)]),
    );
    expect(countBy(statuses, (status) => status)).toEqual({ 200: 2 * LIMIT, 401: 2 * LIMIT });
  });

  test('whoever has a secret of their own still gets in at a guesser’s address', async () => {
    const ask = newAddress();
    await Promise.all(range(2).flatMap(() => guessEach(ask)));
    expect([
      await ask(`/api/matches/${match.code}`),
      await ask('/api/me', undefined, ada.token),
      await ask(`/api/clubs/${club}`, undefined, ada.token),
      await ask(`/api/matches/${match.code}`, undefined, ada.token),
      await ask(`/matchmake/joinById/${match.code}`, { hostToken: match.hostToken }),
      await ask('/api/pairings', { code: recovery }),
    ]).toEqual([429, 200, 200, 200, 200, 201]);
  });

  test('no route takes a pairing’s secret in its address', async () => {
    const { status, body } = await server.request(`/api/pairings/${recovery}`, { body: {} });
    expect([status, body.error.code]).toEqual([404, 'unknown-route']);
  });
});

describe('with no METRICS_TOKEN', () => {
  const server = useServer();
  const statusWith = (headers) =>
    new Promise((resolve) =>
      get(`${server.url}/metrics`, { headers, agent: false }, (reply) => resolve(reply.resume().statusCode)),
    );

  test('the machine itself gets /metrics', async () => {
    expect([await statusWith({}), await statusWith({ Host: 'localhost:2567' })]).toEqual([200, 200]);
  });

  test.each([
    { 'X-Forwarded-For': '127.0.0.1' },
    { 'X-Forwarded-Proto': 'https' },
    { 'X-Real-IP': '192.0.2.1' },
    { Forwarded: 'for=192.0.2.1' },
    { Via: '1.1 proxy' },
    { Connection: 'upgrade' },
    { Host: 'tanks.example.org' },
    { Host: '127.0.0.1.example.org' },
  ])('a request that came with %j does not', async (headers) => {
    expect(await statusWith(headers)).toBe(403);
  });

  test('nor does one from an nginx that adds no header', async () => {
    const socket = connect(server.port, '127.0.0.1');
    socket.write(`GET /metrics HTTP/1.0\r\nHost: 127.0.0.1:${server.port}\r\n\r\n`);
    expect((await socket.toArray()).join('')).toMatch(/^HTTP\/1.1 403/);
  });
});

describe('with PUBLIC_URL, behind which a proxy need leave no trace', () => {
  const server = useServer({ PUBLIC_URL: 'https://tanks.example.org' });

  test('/metrics needs its token', async () => {
    expect((await server.request('/metrics')).status).toBe(403);
  });
});
