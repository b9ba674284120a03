// A valid request to each route, and the ways in which the fuzzer spoils one.
import { request as httpRequest } from 'node:http';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { Club } from '../../../server/test/support/club';
import { beat } from '../../../server/test/support/device';
import { newSubscription } from '../../../server/test/support/subscription';
import { SAMPLES } from './samples';

const COMPRESSORS = { gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync };
const HEADERS = {
  Authorization: 'Bearer abc',
  Cookie: 'tabletop-tanks=%E0; a=b',
  Origin: 'http://localhost:1',
  Host: 'localhost:1',
  Range: 'bytes=5-999999',
  'If-Match': '"a"',
  'If-None-Match': 'W/"a"',
  'Accept-Encoding': 'br;q=0.5, gzip',
  'Content-Encoding': 'gzip',
  'Content-Type': 'application/json; charset=utf-16',
  'User-Agent': 'Mozilla/5.0 (X11; Linux) Chrome/94.0',
  'X-Forwarded-For': '127.0.0.1, ::1',
  'X-Forwarded-Host': 'localhost',
  'X-Forwarded-Proto': 'https',
};

/** A club with a running event, a shelf and a finished match, for requests to be about. */
export async function furnish(server) {
  const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
  const [owner, member] = club.members;
  const finished = await beat(owner, member);
  const event = await club.start('league');
  await club.call('POST', '/chat', { text: 'Hello' });
  await club.call('POST', '/shelf', { shelf: 'maps', name: 'Ford', text: '{}' });
  await owner.keep({ id: 'a', text: '{}' });
  return { club, owner, member, finished, event, lobby: await owner.challenge(member) };
}

/** Each is a method, a path and perhaps a body. */
export function validRequests(server, { club, owner, member, finished, event, lobby }, mutator) {
  const { request, states, game } = mutator.pick(SAMPLES);
  const inClub = (rest) => `/api${club.path(rest)}`;
  const actions = [
    { type: 'rule', pairing: 0, verdict: 1 },
    { type: 'replay', pairing: 1 },
    { type: 'substitute', entrant: 1, bot: 'easy' },
    { type: 'enter', player: member.id },
    { type: 'withdraw', player: member.id },
  ];
  const reads = [
    ...[
      '/',
      '/healthz',
      '/sw.js',
      '/assets/none.js',
      `/editor/${game}`,
      `/m/${finished}/moments/1`,
      `/embed/${lobby}`,
    ],
    ...['', '/seats', '/replay', '/snapshot'].map((rest) => `/api/matches/${finished}${rest}`),
    ...['server', 'matches', 'thumbnails', 'screen'].map((rest) => `/api/${rest}`),
    ...['', '/signed-out', '/profile', '/clubs', '/export', '/kept', '/matches?limit=5&offset=1'].map(
      (rest) => `/api/me${rest}`,
    ),
    ...[
      '',
      '/invitation',
      '/record',
      '/ratings.csv',
      '/chat',
      '/shelf',
      '/shelf/1',
      '/screen',
      '/daily/2027-01-02',
    ].map(inClub),
    ...[
      '/results?limit=5&offset=1',
      '/events?offset=1',
      `/events/${event}`,
      `/events/${event}/standings.csv`,
    ].map(inClub),
  ];
  return [
    ...[1, 2, 3, 4, 5, 6].map(() => ['GET', mutator.pick(reads)]),
    ['POST', '/api/matches', { ...request, clock: { secondsPerTurn: 60 }, public: true }],
    ['POST', '/api/matches', { ...request, position: mutator.pick(states) }],
    [
      'POST',
      '/api/matches',
      { game, seats: ['human', 'human'], preset: 'standard', reserved: [owner.id, member.id] },
    ],
    ['POST', `/matchmake/joinById/${finished}`, { token: 't'.repeat(22), watchOnly: true, show: true }],
    ['POST', '/api/players', { name: 'Di' }],
    [
      'POST',
      mutator.pick(['/api/pairings', '/api/pairings/preview', '/api/screen', inClub('/screens')]),
      { code: 'BCDFGHJK' },
    ],
    ['POST', mutator.pick(['/api/me/pairings', '/api/me/recovery', inClub('/members')]), {}],
    ['PATCH', '/api/me', { name: 'Ada', announces: true, doodle: 'AAgg_A BB' }],
    ['POST', '/api/me/kept', { changes: [{ shelf: 'maps', id: 'b', text: '{}', base: null }] }],
    ['POST', '/api/me/claims', { claims: [{ code: lobby, token: 't'.repeat(22) }] }],
    ['PUT', '/api/me/push', newSubscription(`${server.url}/push`).json],
    [mutator.pick(['PUT', 'DELETE']), `/api/me/blocks/${member.id}`],
    [
      'DELETE',
      mutator.pick([
        `/api/me/challenges/${lobby}`,
        '/api/me/devices/1',
        inClub('/shelf/1'),
        inClub(`/tables/${lobby}`),
      ]),
    ],
    ['POST', '/matchmake/joinOrCreate/public', { thumbnails: true }],
    ['POST', '/matchmake/joinOrCreate/inbox', { player: owner.token }],
    ['POST', '/api/clubs', { name: 'Friday Tanks' }],
    ['PATCH', inClub(''), { name: 'Friday Tanks' }],
    ['PATCH', inClub(`/members/${member.id}`), { role: 'organiser' }],
    ['POST', inClub('/tables'), { ...request, position: mutator.pick(states) }],
    ['POST', inClub('/deals'), { game, preset: 'standard', teams: false }],
    [
      'POST',
      inClub('/events'),
      { format: 'knockout', game, options: request.options, players: [owner.id, member.id], bestOf: 3 },
    ],
    ['POST', inClub(`/events/${event}/actions`), mutator.pick(actions)],
    ['POST', inClub('/chat'), { text: 'Hello' }],
    ['POST', inClub('/shelf'), { shelf: 'armies', name: 'Scouts', text: '{}' }],
  ];
}

const inAddress = (text) => encodeURIComponent(text.toWellFormed()).slice(0, 6000);

export function spoil(mutator, [method, path, value], token) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const request = { method, path, headers, body: value && JSON.stringify(value) };
  const withHeader = (name, text) => ({ ...request, headers: { ...headers, [name]: text } });
  const mutated = () => mutator.serialise(mutator.value(value));
  const ofAny = [
    () => {
      // Words, and the separators between them.
      const parts = path.split(/([/?&=])/);
      const index = 2 * (1 + mutator.below(parts.length >> 1));
      const odd = mutator.pick([
        '%',
        '%00',
        '%ff',
        inAddress(String(mutator.change(5))),
        inAddress(mutator.text(parts[index])),
      ]);
      return { ...request, path: parts.with(index, odd).join('') };
    },
    () => {
      const [name, text] = mutator.pick(Object.entries(HEADERS));
      return withHeader(
        name,
        (mutator.oneIn(3) ? text : mutator.text(text)).replace(/[^ -~]/g, '').slice(0, 9000),
      );
    },
  ];
  const ofBody = [
    ...Array(6).fill(() => ({ ...request, body: mutated() })),
    () => ({ ...request, body: mutator.text(request.body) }),
    () => {
      const [name, compress] = mutator.pick(Object.entries(COMPRESSORS));
      const packed = compress(mutated());
      return {
        ...withHeader('Content-Encoding', name),
        body: mutator.oneIn(2) ? mutator.bytes(packed) : packed,
      };
    },
  ];
  return mutator.either(...ofAny, ...(value ? ofBody : []));
}

/** Unlike `fetch`, this sends any path and header as it is given. */
export function sendRaw({ port }, { method, path, headers, body }) {
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port, method, path, headers, agent: false, timeout: 60_000 };
    const request = httpRequest(options, (response) =>
      response.resume().on('close', () => resolve(response.statusCode)),
    );
    request.on('timeout', () => request.destroy(new Error(`No answer to ${method} ${path}`)));
    // A server that refuses early may hang up while the body is still being sent.
    request.on('error', (error) =>
      ['EPIPE', 'ECONNRESET'].includes(error.code) ? resolve(413) : reject(error),
    );
    request.end(body);
  });
}
