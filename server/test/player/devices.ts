import { beat, Device, matchBetween, newPlayers } from '../support/device';
import { Guest, play, startMatch, tokenOf } from '../support/guest';
import { until } from '../support/wait';

const textsOf = (things) => things.map(({ text }) => text).sort();
const score = (won, lost) => ({ won, lost, drawn: 0 });

export function testDevices(getServer) {
  const redeem = (code) => getServer().request('/api/pairings', { body: { code } });

  test('a code pairs one device, however it is typed, and that device has the player’s seats', async () => {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    const { code: match } = await matchBetween([ada, ben]);
    const { code } = await ada.call('POST', '/me/pairings');
    const typed = ` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase();
    const answers = await Promise.all([redeem(typed), redeem(typed)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404]);
    const laptop = new Device(getServer(), ada.id, answers.find(({ body }) => body.token).body.token);
    expect(await laptop.get('/me')).toEqual({ id: ada.id, name: 'Ada' });
    expect((await laptop.join(match)).seats).toEqual([0]);
  });

  test('a code expires after ten minutes, and a sixth ends the first', async () => {
    const [ada] = await newPlayers(getServer(), 'Ada');
    const codes = [];
    for (let made = 0; made < 6; made++) {
      codes.push((await ada.call('POST', '/me/pairings')).code);
      await getServer().sql(`UPDATE pairings SET expires_at = expires_at - 10 WHERE player = '${ada.id}'`);
    }
    expect([(await redeem(codes[0])).status, (await redeem(codes[1])).status]).toEqual([404, 201]);
    await getServer().sql(`UPDATE pairings SET expires_at = expires_at - 600000 WHERE player = '${ada.id}'`);
    expect((await redeem(codes[5])).body.error.code).toBe('no-such-pairing');
  });

  test('a recovery link works again and again, until another is made', async () => {
    const [ada] = await newPlayers(getServer(), 'Ada');
    const { code } = await ada.call('POST', '/me/recovery');
    expect([(await redeem(code)).body.id, (await redeem(code)).body.id]).toEqual([ada.id, ada.id]);
    await ada.call('POST', '/me/recovery');
    expect((await redeem(code)).status).toBe(404);
  });

  test('with twenty devices a player gets no more codes, and a recovery link still lets them in', async () => {
    const [ada] = await newPlayers(getServer(), 'Ada');
    const { code } = await ada.call('POST', '/me/recovery');
    for (let count = 1; count < 20; count++) await ada.pairAnother();
    expect(await ada.refused('POST', '/me/pairings')).toEqual([409, 'too-many-devices']);
    const found = new Device(getServer(), ada.id, (await redeem(code)).body.token);
    expect((await found.get('/me/profile')).devices).toHaveLength(20);
  });

  test('pairing a device that has a player merges the two, and loses nothing', async () => {
    const [phone, laptop, ben, cy] = await newPlayers(getServer(), 'Ada', 'Ada L', 'Ben', 'Cy');
    const finished = [await beat(phone, ben), await beat(ben, laptop), await beat(laptop, cy)];
    const { code: running, guests } = await matchBetween([laptop, ben]);
    await laptop.call('PUT', `/me/blocks/${cy.id}`);
    await phone.keep({ id: 'same', text: 'one' }, { id: 'clash', text: 'phone’s' });
    await laptop.keep({ id: 'same', text: 'one' }, { id: 'clash', text: 'laptop’s' });

    const { code } = await phone.call('POST', '/me/pairings');
    expect(await laptop.call('POST', '/pairings', { code })).toEqual({ id: phone.id, token: laptop.token });
    expect((await phone.get('/me/matches')).map((match) => match.code).sort()).toEqual(
      [...finished, running].sort(),
    );
    expect(textsOf(await laptop.keptThings())).toEqual(['laptop’s', 'one', 'phone’s']);
    const { name, devices, games, friends } = await laptop.get('/me/profile');
    expect([name, devices.length, games]).toEqual(['Ada', 2, [{ game: 'table-tank', score: score(2, 1) }]]);
    expect(friends).toContainEqual({
      id: ben.id,
      name: 'Ben',
      label: 'Ben',
      score: score(1, 1),
      isBlocked: false,
    });
    expect(friends).toContainEqual({
      id: cy.id,
      name: 'Cy',
      label: 'Cy',
      score: score(1, 0),
      isBlocked: true,
    });

    const resumed = await phone.join(running);
    guests[1].send('resign', { seat: 1 });
    await until(() => resumed.outcome, 'the end');
    expect([resumed.seats, (await phone.inboxEntry(running)).result]).toEqual([[0], 'won']);
  });

  test('signing a device out closes its sockets, and leaves the player’s other devices alone', async () => {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    const { code, guests } = await matchBetween([ada, ben]);
    const lost = await ada.pairAnother();
    const thief = await lost.join(code);
    const { devices } = await ada.get('/me/profile');
    await ada.call('DELETE', `/me/devices/${devices.find(({ isThis }) => !isThis).id}`);
    await until(() => thief.closeCode, 'the socket to close');
    await expect(lost.join(code)).rejects.toMatchObject({ code: 401 });
    await play(guests, 2);
  });

  const partings = {
    'is signed out': (device) => device.signOut(),
    'loses its player': (device) => device.call('DELETE', '/me'),
    async 'goes to another player'(device, other) {
      await device.call('POST', '/pairings', await other.call('POST', '/me/pairings'));
    },
    async 'makes way for a twenty-first'(device) {
      const { code } = await device.call('POST', '/me/recovery');
      await getServer().sql(`UPDATE devices SET seen_at = 0 WHERE player = '${device.id}'`);
      for (let count = 0; count < 20; count++) await redeem(code);
    },
  };

  test.each(Object.keys(partings))(
    'a socket that has passed a check closes when its device %s',
    async (way) => {
      const [ada, ben, cy] = await newPlayers(getServer(), 'Ada', 'Ben', 'Cy');
      const { code } = await startMatch(getServer());
      const [watcher, bystander] = [await ada.join(code), await ben.join(code)];
      // Anyone's signing out has every socket checked.
      await cy.signOut();
      await partings[way](ada, ben);
      expect(await until(() => watcher.closeCode, 'the socket to close')).toBe(1012);
      expect(bystander.closeCode).toBeFalsy();
    },
  );

  test('a seat token keeps its seat after it is handed to a player, who gets its past too', async () => {
    const { code, hostToken, ada, ben } = await startMatch(getServer());
    const [player, thief] = await newPlayers(getServer(), 'Ada', 'Eve');
    ben.send('resign', { seat: 1 });
    await until(() => ada.outcome, 'the end');
    await thief.call('POST', '/me/claims', { claims: [{ code, token: tokenOf('Eve') }] });
    const claims = [{ code, token: tokenOf('Ada'), hostToken }, { code: 'nonsense' }];
    for (let times = 0; times < 2; times++) await player.call('POST', '/me/claims', { claims });
    expect(await player.get('/me/matches')).toMatchObject([{ code, result: 'won' }]);
    expect((await player.get('/me/profile')).games).toEqual([{ game: 'table-tank', score: score(1, 0) }]);
    expect(await thief.get('/me/matches')).toEqual([]);
    expect((await Guest.join(getServer(), code, { token: tokenOf('Ada') })).seats).toEqual([0]);
  });
}
