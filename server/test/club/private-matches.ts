import { Club } from '../support/club';
import { Device } from '../support/device';
import { Guest, tokenOf } from '../support/guest';
import { until } from '../support/wait';

const TABLE = { game: 'table-tank', seats: ['human', 'human'] };

/** What someone with this token, or with none, is told by each way into a match. */
export async function waysInto(server, code, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const answers = await Promise.all([
    ...['', '/snapshot', '/replay'].map((path) => server.request(`/api/matches/${code}${path}`, { headers })),
    server.request(`/matchmake/joinById/${code}`, { body: {}, headers }),
  ]);
  return [...new Set(answers.map(({ body }) => body.error?.code ?? 'in'))].join();
}

export function testPrivateMatches(getServer) {
  const answerTo = (code, token) => waysInto(getServer(), code, token);
  const previewOf = async (code) =>
    (await getServer().request(`/m/${code}`)).text.match(/<meta property.*/)[0];

  async function clubWithTable() {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy', 'Di');
    const [ada, ben, cy, di] = club.members;
    return { club, ada, ben, cy, di, ...(await club.table([ben, cy])) };
  }

  test('an outsider learns nothing of a table, its rematch, a dealt match or an event’s', async () => {
    const { club, di, code, guests } = await clubWithTable();
    const { owner: outsider } = await Club.of(getServer(), 'Eve');
    guests[0].send('resign', { seat: 0 });
    await club.counted(code);
    for (const guest of guests) guest.send('rematch');
    const rematch = await until(() => guests[0].roomState.rematchCode);
    await club.attend(rematch);
    const [dealt] = (await club.call('POST', '/deals', { game: 'table-tank' })).codes;
    const [{ code: leg }] = (await club.event(await club.start('knockout'))).matches;
    for (const match of [dealt, leg]) await club.attend(match);
    for (const match of [code, rematch, dealt, leg]) {
      for (const token of [undefined, outsider.token, tokenOf('Eve')])
        expect(await answerTo(match, token)).toBe('members-only');
      expect(await answerTo(match, di.token)).toBe('in');
      expect(await previewOf(match)).not.toMatch(/Ben|Cy|table-tank/);
    }
  });

  test('someone who is removed finishes their match, and nobody gets a rematch of it', async () => {
    const { club, ben, cy, code, guests } = await clubWithTable();
    await club.call('DELETE', `/members/${cy.id}`);
    const removed = await cy.join(code);
    removed.send('resign', { seat: 1 });
    await until(() => guests[0].roomState.seats[1].gone === 'left-club');
    for (const guest of [removed, await ben.join(code)])
      expect(await guest.refused('rematch')).toMatchObject({
        code: 'rematch-left-club',
        params: { name: 'Cy' },
      });
  });

  test('there is no rematch against a deleted player', async () => {
    const { cy, guests } = await clubWithTable();
    await cy.call('DELETE', '/me');
    await until(() => guests[0].outcome);
    expect((await guests[0].refused('rematch')).code).toBe('rematch-deleted');
  });

  test('a member sits and chats under their label, whatever name they send', async () => {
    const club = await Club.of(getServer(), 'Ben', 'Joanna');
    const { code } = await club.call('POST', '/tables', TABLE);
    const joanna = await club.members[1].join(code);
    joanna.send('say', { text: 'Hello', name: 'Ben' });
    joanna.send('sit', { name: 'Ben', nonce: 'joanna' });
    await until(() => joanna.roomState.seats[0].name !== '' && joanna.chat.length > 0);
    expect([joanna.roomState.seats[0].name, joanna.chat[0].name]).toEqual(['Joanna', 'Joanna']);
  });

  test('only an organiser opens a match, and can shut it again', async () => {
    const { club, ada, ben, di, code, guests } = await clubWithTable();
    const [organiser, member] = [await ada.join(code), await di.join(code)];
    member.send('say', { text: 'Between us', name: 'Di' });
    await until(() => organiser.chat.length === 1);
    for (const [type, message] of [
      ['setMembersOnly', { membersOnly: false }],
      ['setPublic', { public: true }],
    ])
      expect((await guests[0].refused(type, message)).code).toBe('organiser-opens');
    expect(await club.refused('POST', '/tables', { ...TABLE, public: true }, ben)).toEqual([
      403,
      'organiser-opens',
    ]);

    organiser.send('setMembersOnly', { membersOnly: false });
    await until(() => !organiser.roomState.membersOnly);
    const stranger = await Guest.join(getServer(), code, { token: tokenOf('Eve') });
    await stranger.settle();
    expect([await answerTo(code), stranger.chat]).toEqual(['in', []]);
    guests[0].send('setPublic', { public: true });
    await until(() => organiser.roomState.public);

    organiser.send('setMembersOnly', { membersOnly: true });
    await until(() => stranger.closeCode, 'the stranger to be put out');
    expect([await answerTo(code), organiser.roomState.public, member.closeCode]).toEqual([
      'members-only',
      false,
      undefined,
    ]);
  });

  test('a screen watches and cannot sit, until it is stopped', async () => {
    const { club, code } = await clubWithTable();
    const { token } = (await getServer().request('/api/screen', { body: {} })).body;
    const television = new Device(getServer(), null, token);
    expect(await answerTo(code, token)).toBe('members-only');
    await club.call('POST', '/screens', await television.get('/screen'));
    expect(await answerTo(code, token)).toBe('in');
    const screen = await Guest.join(getServer(), (await club.call('POST', '/tables', TABLE)).code, { token });
    expect((await screen.refused('sit', { name: 'TV', nonce: 'n' })).code).toBe('needs-token');
    await club.call('DELETE', '/screens');
    await until(() => screen.closeCode, 'the screen to be put out');
    expect(await answerTo(code, token)).toBe('members-only');
  });

  test('someone who is removed stops watching, and a match stays its players’ when the club goes', async () => {
    const { club, ada, ben, di, code } = await clubWithTable();
    const watcher = await di.join(code);
    await club.call('DELETE', `/members/${di.id}`);
    await until(() => watcher.closeCode, 'the watcher to be put out');
    expect(await answerTo(code, di.token)).toBe('members-only');
    await club.call('DELETE', '');
    expect([await answerTo(code), await answerTo(code, ada.token), await answerTo(code, ben.token)]).toEqual([
      'members-only',
      'members-only',
      'in',
    ]);
  });
}
