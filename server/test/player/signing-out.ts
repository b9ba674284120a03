import { Club } from '../support/club';
import { Device, matchBetween, newPlayers } from '../support/device';
import { Guest, startMatch, tokenOf } from '../support/guest';
import { until } from '../support/wait';

export function testSigningOut(getServer) {
  const request = (path, options) => getServer().request(`/api${path}`, options);
  const bearer = (token) => ({ headers: { Authorization: `Bearer ${token}` } });
  const works = async (pairing) => (await request('/pairings/preview', { body: pairing })).status === 200;
  const seatsOf = async (code, token) => (await request(`/matches/${code}/seats`, bearer(token))).body;
  const roleOf = ({ received }) => received.findLast(({ type }) => type === 'you').message;

  const rowOf = async (device) => (await device.get('/me/profile')).devices.find(({ isThis }) => isThis);
  const signOut = async (device, by) => by.call('DELETE', `/me/devices/${(await rowOf(device)).id}`);
  const areIn = (...devices) =>
    Promise.all(devices.map(async (device) => (await device.request('GET', '/me')).status === 200));

  async function comeBy(link) {
    const { id, token } = (await request('/pairings', { body: link })).body;
    return new Device(getServer(), id, token);
  }

  async function twoDevices() {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    return { ada, ben, lost: await ada.pairAnother() };
  }

  async function share(device, code, name) {
    const [guest, token] = [await device.join(code), tokenOf(name)];
    guest.send('share', { seat: 0, token });
    await until(async () => (await seatsOf(code, token)).length === 1, 'the link to work');
    guest.drop();
    return token;
  }

  test('the codes and the recovery link that a device made end with it, and it is told why', async () => {
    const { ada, lost } = await twoDevices();
    const made = [await lost.call('POST', '/me/pairings'), await lost.call('POST', '/me/recovery')];
    const own = await ada.call('POST', '/me/pairings');
    const { devices } = await ada.get('/me/profile');
    expect(devices.filter(({ hasRecoveryLink }) => hasRecoveryLink)).toMatchObject([{ isThis: false }]);
    await signOut(lost, ada);
    expect(await Promise.all([...made, own].map(works))).toEqual([false, false, true]);
    expect((await ada.get('/me/profile')).hasRecoveryLink).toBe(false);
    expect([await lost.get('/me/signed-out'), await ada.get('/me/signed-out')]).toEqual([
      { reason: 'remote' },
      null,
    ]);
  });

  test('another device’s recovery link ends only if the one that is signed out has used it', async () => {
    const { ada, lost } = await twoDevices();
    const link = await ada.call('POST', '/me/recovery');
    const thief = await comeBy(link);
    await signOut(lost, ada);
    expect(await works(link)).toBe(true);
    await signOut(thief, ada);
    expect(await works(link)).toBe(false);
  });

  test('the devices that came in through it go too, at any depth, with their own ways in', async () => {
    const { ada, ben, lost } = await twoDevices();
    const [sibling, byCode] = [await ada.pairAnother(), await lost.pairAnother()];
    const byLink = await comeBy(await byCode.call('POST', '/me/recovery'));
    const { code } = await matchBetween([ada, ben]);
    const [token, pairing] = [await share(byLink, code, 'deep'), await byLink.call('POST', '/me/pairings')];
    const [id, ...others] = (await Promise.all([lost, byCode, byLink].map(rowOf))).map((row) => row.id);
    const { devices } = await ada.get('/me/profile');
    expect(devices.find((device) => device.id === id)).toMatchObject({
      signsOutWith: others,
      addedAt: expect.any(Number),
    });
    await signOut(lost, ada);
    expect(await areIn(ada, sibling, lost, byCode, byLink)).toEqual([true, true, false, false, false]);
    expect([await seatsOf(code, token), await works(pairing)]).toEqual([[], false]);
    expect(await byLink.get('/me/signed-out')).toEqual({ reason: 'remote' });
  });

  test('the device that asks stays, with those that came in through it', async () => {
    const [old] = await newPlayers(getServer(), 'Ada');
    const [context, other] = [await old.pairAnother(), await old.pairAnother()];
    const tablet = await context.pairAnother();
    await signOut(old, context);
    expect(await areIn(context, tablet, old, other)).toEqual([true, true, false, false]);
  });

  test('one that signs itself out leaves the others, which still go with the device above it', async () => {
    const { ada, lost } = await twoDevices();
    const between = await lost.pairAnother();
    const [byCode, link] = [await between.pairAnother(), await between.call('POST', '/me/recovery')];
    await between.signOut();
    const byLink = await comeBy(link);
    expect(await areIn(byCode, byLink)).toEqual([true, true]);
    await signOut(lost, ada);
    expect([...(await areIn(byCode, byLink)), await works(link)]).toEqual([false, false, false]);
  });

  test('a player who merged in by its code loses every device and recovery link', async () => {
    const { ada, lost } = await twoDevices();
    const [first] = await newPlayers(getServer(), 'Eve');
    const [second, third] = [await first.pairAnother(), await first.pairAnother()];
    const link = await first.call('POST', '/me/recovery');
    await first.signOut();
    await second.call('POST', '/pairings', await lost.call('POST', '/me/pairings'));
    await signOut(lost, ada);
    expect([...(await areIn(ada, second, third)), await works(link)]).toEqual([true, false, false, false]);
  });

  test('devices that were stored without their origin go one at a time', async () => {
    const { ada, lost } = await twoDevices();
    const other = await lost.pairAnother();
    await getServer().sql(`UPDATE devices SET paired_by = NULL, added_at = NULL WHERE player = '${ada.id}'`);
    await signOut(lost, ada);
    expect([await areIn(lost), await rowOf(other)]).toMatchObject([[false], { addedAt: null }]);
  });

  test('signing yourself out keeps your recovery link, and ends your codes and seat links', async () => {
    const { ben, lost } = await twoDevices();
    const { code } = await matchBetween([lost, ben]);
    const made = [await lost.call('POST', '/me/pairings'), await lost.call('POST', '/me/recovery')];
    const token = await share(lost, code, 'link');
    const [phone] = await newPlayers(getServer(), 'Ada’s phone');
    await phone.call('POST', '/me/claims', { claims: [{ code, token }] });
    await lost.signOut();
    expect(await Promise.all(made.map(works))).toEqual([false, true]);
    expect([await seatsOf(code, token), await seatsOf(code, phone.token)]).toEqual([[], [0]]);
  });

  test.each(['loaded', 'not loaded'])(
    'in a match that is %s, its links end, and so does all that came of them',
    async (state) => {
      const { ada, ben, lost } = await twoDevices();
      const [thief] = await newPlayers(getServer(), 'Eve');
      const { code, guests } = await matchBetween([ada, ben]);
      const [kept, held, made] = [
        await share(ada, code, 'kept'),
        await share(ada, code, 'held'),
        await share(lost, code, 'made'),
      ];
      await lost.call('POST', '/me/claims', { claims: [{ code, token: held }] });
      await thief.call('POST', '/me/claims', { claims: [{ code, token: made }] });
      const passedOn = await share(thief, code, 'passed-on');
      const byLink = await Guest.join(getServer(), code, { token: made });
      if (state === 'not loaded') {
        for (const guest of [...guests, byLink]) guest.drop();
        const isUnloaded = async () => (await getServer().get('/healthz')).loadedMatches === 0;
        await until(isUnloaded, 'the match to unload');
      }
      await signOut(lost, ada);
      const tokens = [ada.token, kept, held, made, thief.token, passedOn];
      expect(await Promise.all(tokens.map((token) => seatsOf(code, token)))).toEqual([
        [0],
        [0],
        [],
        [],
        [],
        [],
      ]);
      expect(await thief.inboxEntry(code)).toBeUndefined();
      if (state === 'loaded')
        await until(() => byLink.seats.length === 0, 'the open socket to lose the seat');
      expect(await (await ada.join(code)).refused('share', { seat: 0, token: held })).toMatchObject({
        code: 'link-revoked',
      });
    },
  );

  test('the seat and host tokens that it brought or was given end, and its player keeps both parts', async () => {
    const { ada, lost } = await twoDevices();
    const { code, hostToken, ada: sitter } = await startMatch(getServer());
    await lost.call('POST', '/me/claims', { claims: [{ code, token: tokenOf('Ada'), hostToken }] });
    const plan = { game: 'table-tank', seats: ['human', 'human'] };
    const created = [await lost.call('POST', '/matches', plan), await ada.call('POST', '/matches', plan)];
    await signOut(lost, ada);
    await until(() => sitter.seats.length === 0 && !roleOf(sitter).isHost, 'the tokens to end');
    expect(roleOf(await ada.join(code))).toMatchObject({ seats: [0], isHost: true });
    const hosts = await Promise.all(
      created.map((match) => Guest.join(getServer(), match.code, { hostToken: match.hostToken })),
    );
    expect(hosts.map((guest) => roleOf(guest).isHost)).toEqual([false, true]);
  });

  test('what was made before its maker was recorded ends with any device', async () => {
    const { ada, ben, lost } = await twoDevices();
    const { code, guests } = await matchBetween([ada, ben]);
    const [token, link] = [await share(ada, code, 'old'), await ada.call('POST', '/me/recovery')];
    for (const guest of guests) guest.drop();
    await getServer().sql(`UPDATE matches SET key_origins = NULL, epoch = epoch + 1 WHERE code = '${code}'`);
    await getServer().sql(`UPDATE pairings SET device = NULL WHERE player = '${ada.id}'`);
    await until(async () => (await getServer().get('/healthz')).loadedMatches === 0, 'the match to unload');
    await signOut(lost, ada);
    expect([await seatsOf(code, token), await seatsOf(code, ada.token), await works(link)]).toEqual([
      [],
      [0],
      false,
    ]);
  });

  test('the televisions that it started stop', async () => {
    const club = await Club.of(getServer(), 'Ada');
    const lost = await club.owner.pairAnother();
    const tokens = [];
    for (const device of [lost, club.owner]) {
      const { token } = (await request('/screen', { body: {} })).body;
      await club.call('POST', '/screens', (await request('/screen', bearer(token))).body, device);
      tokens.push(token);
    }
    await signOut(lost, club.owner);
    const answers = await Promise.all(tokens.map((token) => request('/screen', bearer(token))));
    expect(answers.map(({ status }) => status)).toEqual([404, 200]);
  });

  test('a sign-out that was cut off before it reached the matches is finished by a sweep', async () => {
    const { ben, lost } = await twoDevices();
    const { code } = await matchBetween([lost, ben]);
    const token = await share(lost, code, 'link');
    const { id } = await rowOf(lost);
    await getServer().sql(`INSERT INTO sign_outs VALUES ('hash-${id}', '${id}', 'remote', '${lost.id}', 0)`);
    await until(async () => (await seatsOf(code, token)).length === 0, 'the link to end');
  });

  test('a recovery link that is replaced while it is being used stays dead', async () => {
    const [ada] = await newPlayers(getServer(), 'Ada');
    for (let round = 0; round < 5; round++) {
      const old = await ada.call('POST', '/me/recovery');
      const use = () => request('/pairings', { body: old });
      await Promise.all([use(), use(), ada.call('POST', '/me/recovery'), use()]);
      expect(await works(old)).toBe(false);
    }
  });
}
