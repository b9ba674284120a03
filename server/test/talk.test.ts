import { CHAT } from '@tabletop-tanks/shared/protocol/chat';
import { range } from 'es-toolkit';
import { GAMES } from '../../shared/test/games';
import { Guest, startMatch, tokenOf } from './support/guest';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const heard = (guest) => guest.chat.map(({ text, emote }) => text ?? emote);
const watch = (code, name) => Guest.join(server, code, { token: tokenOf(name) });

async function say(guest, text) {
  const count = guest.chat.at(-1)?.number ?? 0;
  guest.send('say', { text });
  return until(
    () => guest.chat.find((line) => line.number > count && line.text === text),
    'the line to come back',
  );
}

test('the two chats stay apart until the end, survive a restart, and are not in the replay', async () => {
  const { code, ada, ben } = await startMatch(server);
  const fan = await watch(code, 'Fan');
  await say(ada, 'good luck');
  await say(fan, 'Ben should go left');
  ben.send('emote', { emote: 'shh' });
  await until(() => heard(ada).includes('shh'));
  await fan.settle();
  expect([heard(ada), heard(fan)]).toEqual([['good luck', 'shh'], ['Ben should go left']]);
  expect(JSON.stringify(ben.received)).not.toContain('go left');

  await server.kill();
  await server.start();
  const [again, fanAgain] = [await watch(code, 'Ben'), await watch(code, 'Fan')];
  expect([heard(again), heard(fanAgain)]).toEqual([['good luck', 'shh'], ['Ben should go left']]);
  again.send('resign', { seat: 1 });
  await until(() => heard(again).length === 3);
  await fanAgain.settle();
  expect([heard(again), heard(fanAgain)]).toEqual([
    ['good luck', 'Ben should go left', 'shh'],
    ['Ben should go left'],
  ]);
  expect((await server.request(`/api/matches/${code}/replay`)).text).not.toMatch(/good luck|go left/);
});

test('someone who takes a seat, or leaves one, reads that chat only from then on, also after a restart', async () => {
  const { code, ada, ben } = await startMatch(server, { public: true });
  const cy = await watch(code, 'Cy');
  await say(ada, 'between us');
  await say(cy, 'Ben is losing');
  ben.send('setSeat', { seat: 1, kind: 'human' });
  await until(() => cy.roomState.seats[1].name === '');
  cy.send('sit', { name: 'Cy', nonce: 'Cy' });
  await until(() => cy.seats.length > 0);
  await say(ada, 'welcome');
  await Promise.all([cy.settle(), ben.settle()]);
  expect([heard(cy), heard(ben)]).toEqual([['welcome'], []]);
  expect([JSON.stringify(cy.received), JSON.stringify(ben.received)]).toEqual([
    expect.not.stringContaining('between us'),
    expect.not.stringContaining('is losing'),
  ]);

  await server.kill();
  await server.start();
  const again = await watch(code, 'Cy');
  again.send('resign', { seat: 1 });
  await until(() => heard(again).length > 1);
  expect([heard(again), heard(await watch(code, 'Ada'))]).toEqual([
    ['Ben is losing', 'welcome'],
    ['between us', 'Ben is losing', 'welcome'],
  ]);
});

test('making a private match public does not show strangers what its spectators had said', async () => {
  const { code, ada } = await startMatch(server);
  const [fan, quiet] = [await watch(code, 'Fan'), await watch(code, 'Quiet')];
  await say(fan, 'among friends');
  ada.send('setPublic', { public: true });
  await until(() => quiet.roomState.public);
  await say(fan, 'hello, world');
  expect([heard(await watch(code, 'Stranger')), heard(await watch(code, 'Quiet'))]).toEqual([
    ['hello, world'],
    ['among friends', 'hello, world'],
  ]);
});

test('a seat that comes free in a closed match does not show what was said there, nor does its link preview', async () => {
  const { code, hostToken } = await server.createMatch();
  const host = await Guest.join(server, code, { hostToken });
  host.send('setClosed', { closed: true });
  const [ada] = [await Guest.sit(server, code, 'Ada', { hostToken }), await Guest.sit(server, code, 'Ben')];
  await say(host, 'behind closed doors');
  expect((await server.request(`/m/${code}`)).text).not.toContain('Ada');
  ada.send('setSeat', { seat: 0, kind: 'human' });
  await until(() => ada.seats.length === 0);
  expect(heard(await watch(code, 'Stranger'))).toEqual([]);
});

test('only the host chooses who can find a match, and a rematch is as its match was at the end', async () => {
  const { code, ada, ben } = await startMatch(server, { public: true });
  expect((await ben.refused('setPublic', { public: false })).code).toBe('host-only');
  ada.send('setPublic', { public: false });
  ada.send('resign', { seat: 0 });
  await until(() => ben.outcome);
  for (const player of [ada, ben]) player.send('rematch');
  const next = await until(() => ada.roomState.rematchCode);
  expect([next === code, (await watch(next, 'Ben')).roomState.public]).toEqual([false, false]);
});

test('chat is limited in length and rate, and says so', async () => {
  const { ada } = await startMatch(server);
  expect((await ada.refused('say', { text: 'x'.repeat(281) })).message).toBe(
    'say.text: must be at most 280 characters',
  );
  for (const index of range(20)) ada.send('say', { text: `line ${index}` });
  expect((await until(() => ada.refusals[1])).message).toBe(
    'You can send 5 messages in 10 seconds. Wait a moment.',
  );
});

test.each(GAMES)(
  'in $game, chat of every length arrives as typed, and only the last 200 lines are kept',
  async ({ game, loadout }) => {
    const { code } = await startMatch(server, { game }, loadout);
    const signs = ['x', 'ש', '戦', '<'];
    let speaker;
    for (const length of range(CHAT.maxLength).map((index) => index + 1)) {
      if (length % CHAT.burst === 1) {
        speaker?.drop();
        speaker = await Guest.join(server, code);
      }
      const text =
        length % 7 === 0 ? '🙂'.repeat(length >> 1).padEnd(length, '&') : signs[length % 4].repeat(length);
      expect((await say(speaker, text)).text).toHaveLength(length);
    }
    expect(heard(await Guest.join(server, code)).map(({ length }) => length)).toEqual(
      range(200).map((index) => 81 + index),
    );
  },
);

test('the host removes a spectator, who cannot come back, and nobody else can remove one', async () => {
  const { code, ada, ben } = await startMatch(server);
  const [heckler, fan] = [await watch(code, 'Heckler'), await watch(code, 'Fan')];
  heckler.send('say', { text: 'boo', name: 'Heckler' });
  const { id } = await until(() => ada.audience.find(({ name }) => name === 'Heckler'));
  expect([(await ben.refused('removeSpectator', { id })).code, ben.audience]).toEqual([
    'host-only',
    undefined,
  ]);
  ada.send('removeSpectator', { id });
  await until(() => heckler.closeCode);
  await expect(watch(code, 'Heckler')).rejects.toMatchObject({ code: 403 });
  await expect(
    Guest.join(server, code, { token: tokenOf('Heckler'), watchOnly: true }),
  ).rejects.toMatchObject({ code: 403 });
  expect((await Guest.join(server, code, { token: tokenOf('Ben'), watchOnly: true })).seats).toEqual([]);
  await fan.settle();
});

test('a private match can be closed to spectators, over sockets and routes alike, and still lets its players in', async () => {
  const { code, hostToken } = await server.createMatch();
  const ada = await Guest.sit(server, code, 'Ada', { hostToken });
  ada.send('setClosed', { closed: true });
  await until(() => ada.roomState.closedToSpectators);
  const lurker = await Guest.join(server, code);
  await Guest.sit(server, code, 'Ben');
  await until(() => lurker.closeCode);
  expect(lurker.state).toBeNull();

  await expect(Guest.join(server, code)).rejects.toMatchObject({ code: 403 });
  for (const route of ['replay', 'snapshot']) {
    const ask = (headers) => server.request(`/api/matches/${code}/${route}`, { headers });
    expect([
      (await ask()).body.error.code,
      (await ask({ Authorization: `Bearer ${tokenOf('Ben')}` })).status,
    ]).toEqual(['closed-to-spectators', 200]);
  }
  expect((await watch(code, 'Ben')).seats).toEqual([1]);
  expect(
    (await (await startMatch(server, { public: true })).ada.refused('setClosed', { closed: true })).code,
  ).toBe('public-match');
});

test('only the bare view may be framed by another site', async () => {
  const { code } = await server.createMatch();
  const ancestors = async (path) =>
    /frame-ancestors ([^;]+)/.exec((await server.request(path)).headers.get('content-security-policy'))[1];
  expect([await ancestors(`/embed/${code}`), await ancestors(`/m/${code}`)]).toEqual(['*', "'none'"]);
});
