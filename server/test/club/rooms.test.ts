import { Club } from '../support/club';
import { Device } from '../support/device';
import { watchInbox, watchRoom } from '../support/live-room';
import { runCli, useServer } from '../support/server';
import { until } from '../support/wait';
import { CLUB_SETTINGS } from './every-store';

const memberIn = ({ state }, { id }) => state.members.find((member) => member.id === id);
const linesOf = ({ state }) => Object.values(state.chat).map(({ text }) => text);

async function signOut(_club, member) {
  const other = await member.pairAnother();
  const { id } = (await other.get('/me/profile')).devices.find(({ isThis }) => !isThis);
  await other.call('DELETE', `/me/devices/${id}`);
}

describe('with no sweep', () => {
  const server = useServer({ ...CLUB_SETTINGS, SWEEP_SECONDS: '3600' });
  const refusalOf = async (room, body) =>
    (await server.request(`/matchmake/joinOrCreate/${room}`, { body })).body.error?.code;

  test('chat, a new name and today’s daily result reach a member’s page', async () => {
    const club = await Club.of(server, 'Ada', 'Ben');
    const [[ada, ben], day] = [club.members, new Date().toISOString().slice(0, 10)];
    await club.call('POST', '/chat', { text: 'Before' });
    const page = await club.watch(ben);
    expect(linesOf(page)).toEqual(['Before']);
    await club.call('POST', '/chat', { text: 'After' });
    await until(() => linesOf(page).join() === 'Before,After');
    await ada.call('PATCH', '/me', { name: 'Ben' });
    await until(() => memberIn(page, ada).name === 'Ben');
    await ada.keep({ shelf: 'solved', id: `daily/${day}/tank-wars/solved/2`, text: '1' });
    expect(await until(() => page.state.daily[0])).toMatchObject({
      day,
      player: ada.id,
      results: { 'tank-wars': { tries: 2, isSolved: true } },
    });
  });

  test('a club event calls its players, and each result brings the next match', async () => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
    const [ada, ben] = club.members;
    const [page, inbox] = [await club.watch(), await watchInbox(ada)];
    const id = await club.start('knockout');
    const code = await until(() => Object.keys(page.state.matches)[0]);
    await club.attend(code);
    await until(() => page.state.matches[code].phase === 'playing');
    await club.decide(code, ben);
    const final = await until(() => inbox.state.clubs[0].matches.find(({ part }) => part === 'called'));
    await club.decide(final.code, ada);
    await until(() => page.state.events[id].champion === ada.id);
    await until(() => Object.keys(page.state.matches).length === 0);
  });

  test('a rematch shows at once', async () => {
    const club = await Club.of(server, 'Ada', 'Ben');
    const [page, { guests }] = [await club.watch(), await club.table(club.members)];
    guests[0].send('resign', { seat: 0 });
    await until(() => guests[1].outcome);
    for (const guest of guests) guest.send('rematch');
    await until(() => page.state.matches[guests[0].roomState.rematchCode]);
  });

  test('a member is here while any tab has the club or one of its matches open, and a program when it asks', async () => {
    const club = await Club.of(server, 'Ada', 'Ben');
    const ben = club.members[1];
    const { code } = await club.call('POST', '/tables', { game: 'table-tank', seats: ['human', 'human'] });
    const [page, first, second] = [await club.watch(), await club.watch(ben), await club.watch(ben)];
    await first.room.leave();
    expect((await club.get()).members[1].isHere).toBe(true);
    await second.room.leave();
    await until(() => !memberIn(page, ben).isHere);
    expect(await club.refused('POST', '/deals', { game: 'table-tank' })).toEqual([409, 'too-few-here']);
    const watcher = await ben.join(code);
    await until(() => memberIn(page, ben).isHere);
    watcher.drop();
    await until(() => !memberIn(page, ben).isHere);
    await ben.get(club.path());
    await until(() => memberIn(page, ben).isHere);
  });

  test.each([
    ['is removed', (club, ben) => club.call('DELETE', `/members/${ben.id}`), 'no-such-club'],
    ['leaves', (club, ben) => club.call('DELETE', `/members/${ben.id}`, undefined, ben), 'not-a-member'],
    ['is signed out', signOut, 'no-player'],
    ['is deleted', (_club, ben) => ben.call('DELETE', '/me'), 'no-player'],
    ['has the club deleted', (club) => club.call('DELETE', ''), 'no-such-club'],
  ])('a member who %s is closed out of the club and its matches', async (_, act, reason) => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
    const [ada, ben, cy] = club.members;
    const { code } = await club.table([ada, cy]);
    const [page, watcher] = [await club.watch(ben), await ben.join(code)];
    await act(club, ben);
    await until(() => page.closeCode && watcher.closeCode, 'both sockets to close');
    expect(await refusalOf('club', { code: club.code, player: ben.token })).toBe(reason);
  });

  test('a deleted player is withdrawn from a running club event', async () => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
    const [id, page] = [await club.start('league'), await club.watch()];
    await club.members[2].call('DELETE', '/me');
    await until(() => page.state.events[id].entrants[2].hasWithdrawn);
  });

  test('a television shows its code, then the club without its chat, until it is stopped', async () => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
    const { token } = (await server.request('/api/screen', { body: {} })).body;
    const television = await watchRoom(server, 'screen', { token });
    expect(television.state).toEqual(await new Device(server, null, token).get('/screen'));
    await club.call('POST', '/chat', { text: 'Between us' });
    await club.call('POST', '/screens', { code: television.state.code });
    await until(() => television.state.club?.code === club.code);
    const id = await club.start('knockout');
    await until(() => television.state.club.events[id]);
    expect(JSON.stringify(television.state)).not.toContain('Between us');
    await club.call('DELETE', '/screens');
    await until(() => television.closeCode);
    expect(await refusalOf('screen', { token })).toBe('no-such-screen');
  });
});

describe('the sweep', () => {
  const server = useServer(CLUB_SETTINGS);

  test('shows moves, and closes a screen whose time is up and a club that a command deleted', async () => {
    const club = await Club.of(server, 'Ada', 'Ben');
    const { token } = (await server.request('/api/screen', { body: {} })).body;
    const [page, television] = [await club.watch(), await watchRoom(server, 'screen', { token })];
    const { code, guests } = await club.table(club.members, { options: { first: 0 } });
    await guests[0].move();
    await until(() => page.state.matches[code]?.seq === 1);
    await server.sql('UPDATE screens SET expires_at = 1');
    await until(() => television.closeCode);
    runCli(['delete', club.code], { DATA_DIR: server.dataDir });
    await until(() => page.closeCode);
  });
});
