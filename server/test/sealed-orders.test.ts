import { ROUTES } from '@tabletop-tanks/shared/api';
import { Club } from './support/club';
import { Device } from './support/device';
import { Guest } from './support/guest';
import { watchInbox, watchRoom } from './support/live-room';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();

const SECRETS = ['123.45678', '0.654321'];
const ORDER = { type: 'shoot', tank: 0, direction: 123.45678, power: 0.654321 };
const hasSecret = (value) => SECRETS.some((secret) => JSON.stringify(value).includes(secret));

const READS = Object.values(ROUTES)
  .flatMap((routes) => Object.values(routes))
  .flatMap(({ endpoint }) => /^GET (.*)/.exec(endpoint)?.[1] ?? []);

test('no route, page, room or message has a sealed order until its round is played, even across a kill', async () => {
  const club = await Club.of(server, 'Ada', 'Ben', 'Cy', 'Di');
  const [ada, ben, cy, di] = club.members;
  const { token } = (await server.request('/api/screen', { body: {} })).body;
  const television = new Device(server, null, token);
  await club.call('POST', '/screens', { code: (await television.get('/screen')).code });
  const event = await club.start('league', { players: [ben.id, cy.id, di.id] });
  // Ben is Ada's partner, and still may not see her order.
  const terms = {
    game: 'pencil-battle',
    preset: 'party',
    options: { teams: [0, 0, 1] },
    clock: { secondsPerTurn: 600 },
  };
  const { code, guests } = await club.table([ada, ben, cy], terms);
  guests[0].send('setPublic', { public: true });
  await until(() => guests[0].roomState.public);

  const listen = async () => ({
    sockets: [
      await ben.join(code),
      await cy.join(code, { packed: true }),
      await di.join(code, { show: true }),
      await ada.join(code, { watchOnly: true, ownScreen: true, show: true }),
      await Guest.join(server, code, { token, watchOnly: true, show: true }),
    ],
    rooms: [
      await club.watch(ben),
      await watchInbox(ben),
      await watchInbox(ada),
      await watchRoom(server, 'screen', { token }),
      await watchRoom(server, 'public', { thumbnails: true }),
    ],
  });
  /** The names of everything that shows the order to anyone, its giver's own routes included. */
  const leaks = async ({ sockets, rooms }) => {
    const paths = READS.map((path) =>
      path
        .replace('clubs/:code', `clubs/${club.code}`)
        .replace(':code', code)
        .replace(':event', event)
        .replace(/:\w+/, '1'),
    );
    const found = new Set();
    for (const path of [...paths, `/m/${code}`, `/tv/${code}`])
      for (const reader of [ada, ben, di, television, null]) {
        const headers = reader ? { Authorization: `Bearer ${reader.token}` } : {};
        if (hasSecret((await server.request(path, { headers })).text)) found.add(path.replace(code, 'CODE'));
      }
    for (const socket of sockets) {
      socket.send('sync');
      await socket.settle();
      if (hasSecret(socket.received)) found.add('a socket');
    }
    if (rooms.some(({ state, messages }) => hasSecret([state, messages]))) found.add('a live room');
    return [...found, ...(hasSecret(server.output) ? ['the log'] : [])];
  };

  const listeners = await listen();
  expect((await guests[0].refused('aim', { seq: 0, intents: [ORDER] })).code).toBe('aim-hidden');
  guests[0].send('act', { seq: 0, intent: ORDER });
  await until(() => hasSecret(guests[0].received), 'the acknowledgement');
  await until(() => listeners.sockets.every(({ roomState }) => roomState.seats[0].ordered));
  expect(await leaks(listeners)).toEqual([]);
  expect((await server.get(`/api/matches/${code}`)).toAct).toEqual([1, 2]);

  await server.kill();
  await server.start();
  const afterKill = await listen();
  expect(await leaks(afterKill)).toEqual([]);

  const [benAgain, cyAgain] = afterKill.sockets;
  benAgain.send('act', { seq: 0, intent: { type: 'move', tank: 2, direction: 0, power: 0 } });
  cyAgain.send('act', { seq: 0, intent: { type: 'move', tank: 4, direction: 0, power: 0 } });
  await until(() => benAgain.seq === 1, 'the round');
  expect(await leaks(afterKill)).toEqual(expect.arrayContaining(['/api/matches/CODE/replay', 'a socket']));
});
