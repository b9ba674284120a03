import { range } from 'es-toolkit';
import { beat, matchBetween, newPlayers } from '../support/device';
import { until } from '../support/wait';

export function testMerges(getServer) {
  const codeOf = (device) => device.call('POST', '/me/pairings');
  const text = (kilobytes) => 'x'.repeat(kilobytes * 1024);

  async function expectRefused(from, into, cause) {
    const [code, before] = [await codeOf(into), await from.keptThings()];
    const { status, body } = await from.request('POST', '/pairings', code);
    expect([status, body.error]).toEqual([
      409,
      { code: 'too-much-to-merge', message: expect.stringMatching(cause), params: expect.any(Object) },
    ]);
    expect([(await from.get('/me')).id, await from.keptThings()]).toEqual([from.id, before]);
    return code;
  }

  test('a merge that would keep too much is refused whole, and its code works once there is room', async () => {
    const [phone, laptop, ben] = await newPlayers(getServer(), 'Ada', 'Ada L', 'Ben');
    await phone.keep({ id: 'a', text: text(60) }, { id: 'same', text: text(30) });
    await laptop.keep({ id: 'b', text: text(60) }, { id: 'same', text: text(30) });
    const code = await expectRefused(laptop, phone, /100 KB/);
    await beat(laptop, ben);
    await laptop.call('POST', '/pairings', code);
    expect((await phone.keptThings()).map(({ id }) => id)).toEqual(['a', 'same', 'b']);
  });

  test('so is one past the limit of things, devices or clubs', async () => {
    const pair = () => newPlayers(getServer(), 'Ada', 'Ada L');
    const [things, devices, clubs] = [await pair(), await pair(), await pair()];
    for (const device of things)
      await device.keep(...range(501).map((id) => ({ id: device.id + id, text: 'x' })));
    for (let count = 0; count < 10; count++) {
      for (const device of devices) await device.pairAnother();
      for (const device of clubs) await device.call('POST', '/clubs', { name: 'Club' });
    }
    await clubs[0].call('POST', '/clubs', { name: 'Club' });
    await expectRefused(...things, /1,000 maps/);
    await expectRefused(...devices, /20 devices/);
    await expectRefused(...clubs, /20 clubs/);
  });

  const merge = async (from, into) => from.call('POST', '/pairings', await codeOf(into));

  test('opponents who merge in the middle of a match hold both seats, and get no result', async () => {
    const [phone, laptop] = await newPlayers(getServer(), 'Ada', 'Ada L');
    const { code, guests } = await matchBetween([phone, laptop]);
    await merge(laptop, phone);
    await until(() => guests[0].seats.length === 2, 'both seats');
    guests[0].send('resign', { seat: 1 });
    await until(() => guests[0].outcome, 'the end');
    expect(await phone.get('/me/matches')).toMatchObject([{ code, standing: 'finished', result: null }]);
  });

  test('a finished match between two who merge counts for nothing, and their other results stay', async () => {
    const [phone, laptop, ben] = await newPlayers(getServer(), 'Ada', 'Ada L', 'Ben');
    await beat(phone, laptop);
    await beat(laptop, ben);
    await merge(laptop, phone);
    expect((await phone.get('/me/matches')).map(({ result }) => result)).toEqual(['won', null]);
    expect((await phone.get('/me/profile')).games[0].score).toEqual({ won: 1, drawn: 0, lost: 0 });
  });

  test.each(['loaded', 'unloaded'])(
    'deletion erases what an earlier id left in a match that is %s',
    async (kind) => {
      const [phone, laptop, ben] = await newPlayers(getServer(), 'Ada', 'Lovelace', 'Ben');
      const { code, guests } = await matchBetween([laptop, ben]);
      guests[0].send('say', { text: 'A secret' });
      await until(() => guests[1].chat.length === 1, 'the line');
      if (kind === 'unloaded')
        await getServer()
          .kill('SIGTERM')
          .then(() => getServer().start());
      await merge(laptop, phone);
      expect(await phone.get('/me/export')).toMatchObject({
        earlierIds: [laptop.id],
        chat: [{ text: 'A secret' }],
      });
      await phone.call('DELETE', '/me');
      const again = await ben.join(code);
      await until(() => again.outcome, 'the resignation');
      expect([again.chat, again.roomState.seats[0].name]).toEqual([[], 'Former player']);
    },
  );

  const writes = {
    'an army': [
      (device) =>
        device.request('POST', '/me/kept', {
          changes: [{ shelf: 'armies', id: 'a', text: 'New', base: null }],
        }),
      async (device) => (await device.keptThings()).length === 1,
    ],
    'a recovery link': [
      (device) => device.request('POST', '/me/recovery'),
      async (device) => (await device.get('/me/profile')).hasRecoveryLink,
    ],
    'a deletion': [
      (device) => device.request('DELETE', '/me'),
      async (device) => (await device.request('GET', '/me')).status === 401,
    ],
  };

  test.each(Object.keys(writes))('%s that races a merge holds, or is refused', async (name) => {
    const [write, hasHeld] = writes[name];
    for (const delay of range(12)) {
      const [phone, laptop] = await newPlayers(getServer(), 'Ada', 'Ada L');
      const code = await codeOf(phone);
      // Each round lets the merge get a little further first.
      const later = async () => {
        for (let count = 0; count < delay % 4; count++) await getServer().request('/api/server');
        return write(laptop);
      };
      const [{ status, body }] = await Promise.all([later(), laptop.request('POST', '/pairings', code)]);
      if (status < 300) expect(await hasHeld(laptop)).toBe(true);
      else expect([status, body.error.code, await hasHeld(laptop)]).toEqual([409, 'player-changed', false]);
    }
  });
}
