import { Guest, play, startMatch, tokenOf } from './support/guest';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();

test.each(['replay', 'snapshot'])(
  'a %s is read from the log once, compressed, and answers a conditional request',
  async (view) => {
    const { code, players } = await startMatch(server);
    const ask = (headers) => server.request(`/api/matches/${code}/${view}`, { headers });
    await play(players, 2);
    const first = await ask();
    const held = { 'If-None-Match': first.headers.get('etag') };
    expect([first.headers.get('content-encoding'), (await ask(held)).status]).toEqual(['gzip', 304]);
    expect((await ask({ 'Accept-Encoding': 'identity' })).text).toBe(first.text);

    // Were the old entries read again, the match would now be called damaged.
    server.sql(`UPDATE entries SET events = '{' WHERE code = '${code}'`);
    await play(players, 1);
    const { status, body } = await ask(held);
    expect([status, body.seq ?? body.entries.length]).toEqual([200, 3]);
  },
);

test('a copy that a browser holds does not get past a match that has been closed since', async () => {
  const { code, ada } = await startMatch(server);
  const { headers } = await server.request(`/api/matches/${code}/replay`);
  ada.send('setClosed', { closed: true });
  await until(() => ada.roomState.closedToSpectators);
  const again = await server.request(`/api/matches/${code}/replay`, {
    headers: { 'If-None-Match': headers.get('etag') },
  });
  expect(again.status).toBe(403);
});

test('the public list answers a conditional request, and drops a match the moment that it is made private', async () => {
  const { code, ada } = await startMatch(server, { public: true });
  const { headers, body } = await server.request('/api/matches');
  const ask = () => server.request('/api/matches', { headers: { 'If-None-Match': headers.get('etag') } });
  expect([body.map((match) => match.code), (await ask()).status]).toEqual([[code], 304]);
  ada.send('setPublic', { public: false });
  await until(() => !ada.roomState.public);
  expect((await ask()).body).toEqual([]);
});

test('the thumbnails are the snapshots of the listed matches, and leave out one that is made private or is damaged', async () => {
  const [shown, hidden, damaged] = await Promise.all(
    [0, 1, 2].map(() => startMatch(server, { public: true })),
  );
  await startMatch(server);
  await play(damaged.players, 1);
  server.sql(`UPDATE entries SET events = '{' WHERE code = '${damaged.code}'`);
  expect(Object.keys(await server.get('/api/thumbnails')).sort()).toEqual([shown.code, hidden.code].sort());
  hidden.ada.send('setPublic', { public: false });
  await until(() => !hidden.ada.roomState.public);
  expect(await server.get('/api/thumbnails')).toEqual({
    [shown.code]: await server.get(`/api/matches/${shown.code}/snapshot`),
  });
});

test('a burst of requests is answered whole', async () => {
  const replies = await Promise.all(Array.from({ length: 100 }, () => server.request('/api/server')));
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
});

describe('at an address that has used up its limits', () => {
  const strict = useServer({ MISSES_PER_MINUTE: '3', JOINS_PER_MINUTE: '4', SOCKETS_PER_ADDRESS: '2' });

  test('a player still gets in, and a guesser cannot tell a real code from another', async () => {
    const { code } = await startMatch(strict);
    for (const letter of 'BCDF') {
      await strict.request(`/api/matches/${letter.repeat(7)}`);
      await Guest.join(strict, letter.repeat(7)).catch(() => undefined);
    }
    const statusFor = async (match, name) =>
      (
        await strict.request(`/api/matches/${match}`, {
          headers: name && { Authorization: `Bearer ${tokenOf(name)}` },
        })
      ).status;
    expect([
      await statusFor(code),
      await statusFor(code, 'Eve'),
      await statusFor('CCCCCCC', 'Eve'),
      await statusFor(code, 'Ada'),
    ]).toEqual([429, 429, 429, 200]);
    await expect(Guest.join(strict, code, { token: tokenOf('Eve') })).rejects.toMatchObject({ code: 429 });
    expect((await Guest.join(strict, code, { token: tokenOf('Ada') })).seats).toEqual([0]);
  });
});
