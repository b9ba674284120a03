import { alertRoutes } from '@tabletop-tanks/shared/alerts/routes';
import { clubRoutes } from '@tabletop-tanks/shared/club/routes';
import { playerRoutes } from '@tabletop-tanks/shared/player/routes';
import { beat, Device, newPlayers } from '../support/device';
import { TestServer, useServer } from '../support/server';
import { newSubscription } from '../support/subscription';

const server = useServer({ PUSH_HOSTS: 'localhost:1', SWEEP_SECONDS: '3600' });

/** Every route that needs a player, with what it would take to harm `victim`. */
const routesAgainst = (victim) => [
  ['GET', '/me'],
  ['PATCH', '/me', { name: 'Changed' }],
  ['GET', '/me/profile'],
  ['GET', '/me/export'],
  ['POST', '/me/pairings'],
  ['POST', '/me/recovery'],
  ['DELETE', `/me/devices/${victim.device}`],
  ['GET', '/me/matches'],
  ['POST', '/me/claims', { claims: [{ code: victim.challenge }] }],
  ['DELETE', `/me/challenges/${victim.challenge}`],
  ['PUT', `/me/blocks/${victim.id}`],
  ['DELETE', `/me/blocks/${victim.blocked}`],
  ['GET', '/me/clubs'],
  ['GET', '/me/kept'],
  ['POST', '/me/kept', { changes: [{ shelf: 'armies', id: 'a', text: 'Changed', base: null }] }],
  ['GET', '/me/push'],
  ['PUT', '/me/push', newSubscription('https://localhost:1/other').json],
  ['DELETE', '/me/push'],
  ['DELETE', '/me'],
];

describe('a player’s routes', () => {
  let ada, routes, before;
  beforeAll(async () => {
    const [player, ben, cy] = await newPlayers(server, 'Ada', 'Ben', 'Cy');
    ada = player;
    for (const other of [ben, cy]) await beat(ada, other);
    await ada.call('PUT', `/me/blocks/${cy.id}`);
    await ada.call('PUT', '/me/push', newSubscription('https://localhost:1/ada').json);
    await ada.keep({ id: 'a', text: 'Her army' });
    const challenge = await ben.challenge(ada);
    before = await ada.get('/me/export');
    routes = routesAgainst({ id: ada.id, device: before.devices[0].id, challenge, blocked: cy.id });
  });
  afterEach(async () => expect(await ada.get('/me/export')).toEqual(before));

  test('are all in this test', () => {
    const declared = Object.values({ ...playerRoutes, ...alertRoutes, ownClubs: clubRoutes.own });
    const underMe = declared.filter(
      ({ access, endpoint }) => access === 'player' && endpoint.includes('/api/me'),
    );
    expect(routes).toHaveLength(underMe.length);
  });

  test('refuse a request with no token', async () => {
    for (const [method, path, body] of routes) {
      const answer = await server.request(`/api${path}`, { method, body });
      expect([method, path, answer.status, answer.body.error.code]).toEqual([method, path, 401, 'no-player']);
    }
    expect(await server.get('/api/me/if-any')).toBeNull();
  });

  test('refuse a device that was signed out, as do the routes where a player is optional', async () => {
    const gone = await ada.pairAnother();
    await gone.signOut();
    const optional = [
      ['GET', '/me/if-any'],
      ['POST', '/matches', { game: 'table-tank', seats: ['human', 'human'], reserved: [ada.id, null] }],
      ['POST', '/pairings', { code: 'ABCDEFGH' }],
    ];
    for (const [method, path, body] of [...routes, ...optional])
      expect([method, path, ...(await gone.refused(method, path, body))]).toEqual([
        method,
        path,
        401,
        'no-player',
      ]);
  });

  test('tell her seats to her alone', async () => {
    const [{ code }] = before.matches.filter(({ phase }) => phase === 'finished');
    const [eve, gone] = [await Device.ofNewPlayer(server, 'Eve'), await ada.pairAnother()];
    await gone.signOut();
    const path = `/matches/${code}/seats`;
    expect(await ada.get(path)).toEqual([0]);
    expect([await eve.get(path), await gone.get(path), await server.get(`/api${path}`)]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test('show and change nothing of hers for another player', async () => {
    const eve = await Device.ofNewPlayer(server, 'Eve');
    for (const [method, path, body] of routes) {
      const { status, text } = await eve.request(method, path, body);
      expect([method, path, status < 300 || status === 404]).toEqual([method, path, true]);
      expect(text).not.toMatch(new RegExp(`${ada.id}|Her army|/ada|${before.matches[0].code}`));
    }
  });
});

describe('the cookie', () => {
  async function cookieFrom(site, path = '', headers = {}) {
    const answer = await site.request(`${path}/api/players`, { body: { name: 'Ada' }, headers });
    return answer.headers.get('Set-Cookie');
  }

  test('is hidden from scripts, and is Secure only over HTTPS', async () => {
    const plain = await cookieFrom(server);
    expect(plain).toMatch(/Path=\/;.*HttpOnly; SameSite=Strict$/);
    expect(await cookieFrom(server, '', { Referer: 'https://127.0.0.1/' })).toContain('Secure');
  });

  test('counts from the site’s own pages alone', async () => {
    const [Cookie] = (await cookieFrom(server)).split(';');
    const rename = async (headers) =>
      (
        await server.request('/api/me', {
          method: 'PATCH',
          body: { name: 'X' },
          headers: { Cookie, ...headers },
        })
      ).status;
    expect(await rename({ Origin: server.url, 'Sec-Fetch-Site': 'same-origin' })).toBe(200);
    for (const headers of [
      { Origin: 'https://example.org' },
      { Origin: 'http://127.0.0.1:1' },
      { 'Sec-Fetch-Site': 'cross-site' },
      { 'Sec-Fetch-Site': 'same-site' },
    ])
      expect([401, 403]).toContain(await rename(headers));
  });

  test('keeps a second tab from making a second player', async () => {
    const [Cookie] = (await cookieFrom(server)).split(';');
    const again = await server.request('/api/players', {
      body: { name: 'Ada' },
      headers: { Cookie, Origin: server.url },
    });
    const { body } = await server.request('/api/me', { headers: { Cookie } });
    expect([again.status, again.body]).toEqual([200, { id: body.id }]);
  });

  test('in a program’s jar does not keep it from making many', async () => {
    const [Cookie] = (await cookieFrom(server)).split(';');
    const { status, body } = await server.request('/api/players', {
      body: { name: 'Ben' },
      headers: { Cookie },
    });
    expect([status, Object.keys(body)]).toEqual([201, ['id', 'token']]);
  });

  test('stays under BASE_PATH', async () => {
    const site = await TestServer.start({ BASE_PATH: '/tanks' });
    try {
      expect(await cookieFrom(site, '/tanks')).toContain('Path=/tanks;');
    } finally {
      await site.stop();
    }
  });
});

describe('with the default limits', () => {
  const defaults = Object.fromEntries(
    ['CREATES_PER_MINUTE', 'JOINS_PER_MINUTE', 'MISSES_PER_MINUTE'].map((name) => [name, undefined]),
  );
  const school = useServer(defaults);

  test('a class of thirty behind one router sits down, pairs and fills its shelves', async () => {
    const pupils = await newPlayers(school, ...Array.from({ length: 30 }, (_, number) => `Pupil ${number}`));
    for (const pupil of pupils) {
      const tablet = await pupil.pairAnother();
      for (let id = 0; id < 21; id++) await tablet.keep({ id: String(id), text: 'An army' });
      expect(await pupil.keptThings()).toHaveLength(21);
    }
  });

  test('guessing pairing codes is stopped', async () => {
    const statuses = new Set();
    for (let guess = 0; guess < 200 && !statuses.has(429); guess++)
      statuses.add((await school.request('/api/pairings', { body: { code: 'ABCDEFGH' } })).status);
    expect([...statuses]).toEqual([404, 429]);
  });
});

test.each(['', ' ', '\u200b', '\u3164', 'x'.repeat(33), 7])('%j is no name for a player', async (name) => {
  const { status, body } = await server.request('/api/players', { body: { name } });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining('name')]);
});
