import { Club } from '../support/club';
import { Device } from '../support/device';

export function testScreens(getServer) {
  async function newTelevision() {
    const { token } = (await getServer().request('/api/screen', { body: {} })).body;
    const television = new Device(getServer(), null, token);
    return Object.assign(television, await television.get('/screen'));
  }
  const stopped = [404, 'no-such-screen'];

  test('a television shows the club whose member enters its code, and can do nothing else', async () => {
    const [club, other] = [await Club.of(getServer(), 'Ada', 'Ben', 'Cy'), await Club.of(getServer(), 'Eve')];
    const [television, id] = [await newTelevision(), await club.start('knockout')];
    expect(await club.refused('POST', '/screens', { code: 'BBBBB' })).toEqual(stopped);
    for (const code of [television.code.toLowerCase(), television.code])
      await club.call('POST', '/screens', { code }, club.members[1]);
    expect(await other.refused('POST', '/screens', { code: television.code })).toEqual(stopped);
    expect(await television.get('/screen')).toMatchObject({
      club: { code: club.code, members: { length: 3 } },
      event: { id },
    });
    expect(await club.refused('GET', '/chat', undefined, television)).toEqual([401, 'no-player']);
  });

  test('it stops when its member is removed, an organiser says so, its time is up, or five more are started', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben');
    const started = async (member) => {
      const television = await newTelevision();
      await club.call('POST', '/screens', { code: television.code }, member);
      return television;
    };
    const ends = [
      () => club.call('DELETE', '/screens'),
      () => getServer().sql('UPDATE screens SET expires_at = 1'),
      async () => {
        await getServer().sql('UPDATE screens SET expires_at = expires_at - 1000');
        for (let count = 0; count < 5; count++) await started();
      },
      () => club.call('DELETE', `/members/${club.members[1].id}`),
    ];
    for (const end of ends) {
      const television = await started(club.members[1]);
      await television.get('/screen');
      await end();
      expect(await television.refused('GET', '/screen')).toEqual(stopped);
    }
  });

  test('live aim starts off in a match that may be rated', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [{ code }] = (await club.event(await club.start('knockout'))).matches;
    const tableOf = async (seats) => (await club.call('POST', '/tables', { game: 'table-tank', seats })).code;
    const codes = [code, await tableOf(['human', 'human']), await tableOf(['human', 'easy'])];
    const guests = await Promise.all(codes.map((match) => club.owner.join(match)));
    expect(guests.map(({ roomState }) => roomState.liveAim)).toEqual([false, false, true]);
  });
}
