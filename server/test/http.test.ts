import { lanUrl } from '../src/platform/http/addresses';
import { Guest, startMatch } from './support/guest';
import { TestServer, useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const TWO = { game: 'table-tank', seats: ['human', 'human'] };
const listed = async () => (await server.get('/api/matches')).map(({ code }) => code);

test('a match is created with defaults, and found by its code in any letter case', async () => {
  const { status, body } = await server.request('/api/matches', { body: TWO });
  expect([status, body]).toEqual([
    201,
    { code: expect.stringMatching(/^\w{7}$/), hostToken: expect.any(String) },
  ]);
  expect(await server.get(`/api/matches/${body.code.toLowerCase()}`)).toMatchObject({
    game: 'table-tank',
    phase: 'lobby',
    seq: 0,
    outcome: null,
  });
});

test.each([
  ['broken JSON', '{"game":', 400, 'not valid JSON'],
  ['no body', '', 400, 'body'],
  ['an unknown game', { ...TWO, game: 'constructor' }, 400, 'no game called “constructor”'],
  ['one seat', { ...TWO, seats: ['human'] }, 400, 'body.seats'],
  ['an unknown kind of seat', { ...TWO, seats: ['human', 'random'] }, 400, 'body.seats.1'],
  [
    'more seats than bases',
    { ...TWO, seats: ['human', 'easy', 'easy'], options: { map: 'matchbox' } },
    400,
    'takes 2 players, not 3',
  ],
  ['an unknown option', { ...TWO, options: { lives: 2 } }, 400, 'options.lives'],
  ['an option out of range', { ...TWO, options: { revivals: 10 } }, 400, 'options.revivals'],
  ['an unknown map', { ...TWO, options: { map: 'atlantis' } }, 400, 'no map called “atlantis”'],
  ['a bad map', { ...TWO, options: { map: '1...\n..\n....\n...2' } }, 400, 'Line 2: this row has 2 cells'],
  ['a huge body', { ...TWO, options: { map: '.'.repeat(100_000) } }, 413, 'larger than 64 KB'],
])('creating a match with %s is refused with the cause', async (_what, body, status, cause) => {
  expect(await server.request('/api/matches', { body })).toMatchObject({
    status,
    body: { error: { code: expect.any(String), message: expect.stringContaining(cause) } },
  });
});

test('a public match is listed once it starts, or earlier if its seats are open; a private one never', async () => {
  const waiting = await server.createMatch({ public: true });
  const open = await server.createMatch({ public: true, open: true });
  const started = await startMatch(server, { public: true });
  await startMatch(server);
  expect((await listed()).sort()).toEqual([open.code, started.code].sort());

  const host = await Guest.join(server, waiting.code, { hostToken: waiting.hostToken });
  host.send('setOpen', { open: true });
  await until(() => host.roomState.open);
  expect(await listed()).toContain(waiting.code);
});

test('clients cannot create rooms, and /matchmake has the same guards as the rest', async () => {
  const { code } = await server.createMatch();
  const post = async (path, options) => (await server.request(path, { body: {}, ...options })).status;
  for (const method of ['create', 'joinOrCreate', 'join', 'reconnect'])
    expect(await post(`/matchmake/${method}/match`)).toBe(400);
  expect(await post(`/matchmake/joinById/${code}`, { body: { token: 'x'.repeat(100_000) } })).toBe(413);
  expect(await post(`/matchmake/joinById/${code}`, { body: { token: 'short' } })).toBe(400);
  expect(await post(`/matchmake/joinById/${code}`, { headers: { Origin: 'http://elsewhere.test' } })).toBe(
    403,
  );
  expect(await post('/api/matches', { body: TWO, headers: { Origin: 'http://elsewhere.test' } })).toBe(403);
  expect((await server.request('/healthz?/matchmake')).body.ok).toBe(true);
});

test('pages carry a strict Content-Security-Policy', async () => {
  const policy = (await server.request('/')).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none';script-src 'self';");
  expect(policy).not.toContain('unsafe');
});

test.each([
  '/api/matches/BBBBBBB',
  '/api/matches/BBBBBBB/replay',
  '/api/matches/%zz',
  '/api/nothing',
  '/assets/nothing.js',
])('%s is an error in JSON', async (path) => {
  const { status, body } = await server.request(path);
  expect([400, 404]).toContain(status);
  expect(body.error).toEqual({
    code: expect.any(String),
    params: {},
    message: expect.stringMatching(/^There is no/),
  });
});

test('a refusal has its values in the body, however long, and a bad token is not ignored', async () => {
  const request = { game: 'table-tank', seats: ['human', 'human'] };
  const map = `version: 2\n1 . .\n. . .\n. . 2\n${'npc z99 level 2\n'.repeat(30)}`;
  const { body } = await server.request('/api/matches', { body: { ...request, options: { map } } });
  expect(JSON.stringify(body.error.params).length).toBeGreaterThan(1000);
  const junk = await server.request('/api/matches', {
    body: request,
    headers: { Authorization: 'Bearer junk' },
  });
  expect([junk.status, junk.body.error.code]).toEqual([401, 'no-player']);
});

test('past its limits the server refuses at once', async () => {
  const strict = await TestServer.start({
    CREATES_PER_MINUTE: '3',
    MISSES_PER_MINUTE: '2',
    MAX_BOT_MATCHES: '1',
    BOT_PACE_MS: '60000',
  });
  try {
    const statuses = [];
    for (const seats of [['easy', 'easy'], ['easy', 'easy'], TWO.seats, TWO.seats])
      statuses.push((await strict.request('/api/matches', { body: { ...TWO, seats } })).status);
    for (let guess = 0; guess < 3; guess++)
      statuses.push((await strict.request('/api/matches/BBBBBBB')).status);
    expect(statuses).toEqual([201, 503, 201, 429, 404, 404, 429]);
  } finally {
    await strict.stop();
  }
});

test('the LAN address is that of a real interface, unless the server is bound to one address', () => {
  const on = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const interfaces = { lo: on('127.0.0.1', true), docker0: on('172.17.0.1'), wlan0: on('192.168.1.20') };
  expect(
    [undefined, '0.0.0.0', '10.0.0.5', '127.0.0.1'].map((host) => lanUrl(host, 2567, interfaces)),
  ).toEqual(['http://192.168.1.20:2567', 'http://192.168.1.20:2567', 'http://10.0.0.5:2567', null]);
});

test('an invite link unfurls with the game and the host’s name, which stays text', async () => {
  const { code, hostToken } = await server.createMatch({
    game: 'tank-wars',
    seats: ['human', 'human', 'human'],
  });
  await Guest.sit(server, code, 'Ben');
  await Guest.sit(server, code, 'Ada', { hostToken, name: '"><b>$& Ada' });
  const { text } = await server.request(`/m/${code}`);
  expect(text).toContain(
    'og:title" content="\u2068&quot;&gt;&lt;b&gt;$&amp; Ada\u2069 invites you to Tank Wars"',
  );
  const [, image] = /og:image" content="(.*?)"/.exec(text);
  expect((await fetch(image)).headers.get('content-type')).toBe('image/jpeg');
});

test('a party’s link says that it is one, and after the end counts a crowd instead of naming it', async () => {
  const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo'];
  const { code } = await server.createMatch({
    game: 'pencil-battle',
    preset: 'party',
    seats: names.map(() => 'human'),
  });
  const title = async () => /og:title" content="(.*?)"/.exec((await server.request(`/m/${code}`)).text)[1];
  expect(await title()).toBe('You are invited to a Pencil Battle party');
  const guests = [];
  for (const name of names) guests.push(await Guest.sit(server, code, name));
  for (const [seat, { room }] of guests.slice(0, -1).entries()) room.send('resign', { seat });
  await until(() => guests[0].room.state.phase === 'finished', 'the end');
  expect(await title()).toBe('\u2068Flo\u2069 beat 5 players at Pencil Battle');
});
