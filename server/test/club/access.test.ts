import { clubRoutes } from '@tabletop-tanks/shared/club/routes';
import { Club } from '../support/club';
import { Device } from '../support/device';
import { useServer } from '../support/server';

const server = useServer();

/** Every route that needs a member, by the rank that it needs, with what it would take to do harm. */
const routesOf = ({ members }, { event, table, thing }) => ({
  member: [
    ...[
      '',
      '/events',
      '/results',
      '/record',
      '/ratings.csv',
      '/daily/2027-01-01',
      '/chat',
      '/shelf',
      '/screen',
      `/shelf/${thing}`,
    ].map((path) => ['GET', path]),
    ['GET', `/events/${event}`],
    ['GET', `/events/${event}/standings.csv`],
    ['POST', '/tables', { game: 'table-tank', seats: ['human', 'human'] }],
    ['POST', '/deals', { game: 'table-tank' }],
    ['POST', '/screens', { code: 'BBBBB' }],
    ['POST', '/chat', { text: 'Hello' }],
    ['POST', '/shelf', { shelf: 'maps', name: 'Mine', text: '{}' }],
  ],
  organiser: [
    ['PATCH', '', { name: 'Mine' }],
    ['POST', '/invitation'],
    ['DELETE', '/screens'],
    ['POST', '/events', { format: 'league', game: 'table-tank', players: members.map(({ id }) => id) }],
    ['POST', `/events/${event}/actions`, { type: 'end' }],
    ['DELETE', `/members/${members[3].id}`],
    ['DELETE', `/tables/${table}`],
    ['DELETE', `/shelf/${thing}`],
  ],
  owner: [
    ['PATCH', `/members/${members[1].id}`, { role: 'owner' }],
    ['DELETE', ''],
  ],
});

describe('a club’s routes', () => {
  let club, routes, before;
  const everyRoute = () => Object.values(routes).flat();
  beforeAll(async () => {
    club = await Club.of(server, 'Ada', 'Ben', 'Cy', 'Di');
    await club.call('PATCH', `/members/${club.members[1].id}`, { role: 'organiser' });
    routes = routesOf(club, {
      event: await club.start('knockout'),
      table: (await club.call('POST', '/tables', { game: 'table-tank', seats: ['human', 'human'] })).code,
      thing: (await club.call('POST', '/shelf', { shelf: 'maps', name: 'Ponds', text: '[]' })).id,
    });
    before = await club.get();
  });
  afterEach(async () => expect(await club.get()).toMatchObject({ revision: before.revision, lastLine: 0 }));

  async function expectRefused(device, tried, refusal) {
    for (const [method, path, body] of tried)
      expect([method, path, ...(await club.refused(method, path, body, device))]).toEqual([
        method,
        path,
        ...refusal,
      ]);
  }

  test('are all in this test', () => {
    const guarded = Object.values(clubRoutes).filter(
      ({ access, endpoint }) => access in routes && endpoint.includes('/api/'),
    );
    const isTried = ({ endpoint }) => {
      const pattern = new RegExp(`^${endpoint.replace(/:\w+/g, '[\\w-]+')}$`);
      return everyRoute().some(([method, path]) => pattern.test(`${method} /api${club.path(path)}`));
    };
    expect(guarded.filter((route) => !isTried(route)).map(({ endpoint }) => endpoint)).toEqual([]);
    expect(guarded).toHaveLength(everyRoute().length);
  });

  test('refuse a bad token', () =>
    expectRefused(new Device(server, '', 'x'.repeat(43)), everyRoute(), [401, 'no-player']));

  test('tell someone who has the code but has not joined its name alone', async () => {
    await expectRefused(await Device.ofNewPlayer(server, 'Eve'), everyRoute(), [403, 'not-a-member']);
    expect(await server.get(`/api${club.path('/invitation')}`)).toEqual({
      name: 'Thursday Tanks',
      isMember: false,
    });
  });

  test('keep the running of it from a member, and the owning of it from an organiser', async () => {
    const [, organiser, member] = club.members;
    await expectRefused(member, routes.organiser, [403, 'organisers-only']);
    for (const device of [member, organiser]) await expectRefused(device, routes.owner, [403, 'owner-only']);
  });
});

describe('on a guarded server', () => {
  const guarded = useServer({ CREATE_PASSWORD: 'open sesame', MISSES_PER_MINUTE: '5' });

  test('starting a club takes the password, playing in it does not, and guessing codes shuts out no member', async () => {
    const ada = await Device.ofNewPlayer(guarded, 'Ada');
    for (const password of [undefined, 'wrong'])
      expect(await ada.refused('POST', '/clubs', { name: 'Club', password })).toEqual([401, 'club-password']);
    const { code } = await ada.call('POST', '/clubs', { name: 'Club', password: 'open sesame' });
    const statuses = [];
    for (const guess of [...Array(7).fill('BBBBBBBBB'), code])
      statuses.push((await guarded.request(`/api/clubs/${guess}/invitation`)).status);
    expect([statuses[0], statuses.at(-1)]).toEqual([404, 429]);
    await ada.call('POST', `/clubs/${code}/tables`, { game: 'table-tank', seats: ['human', 'easy'] });
  });
});
