import { beat, matchBetween, newPlayers } from '../support/device';
import { play } from '../support/guest';
import { until } from '../support/wait';

export function testInbox(getServer) {
  test('your turn comes first, by deadline, then waiting, hosted and finished matches, in pages', async () => {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    const finished = await beat(ada, ben);
    const later = await matchBetween([ada, ben], { clock: { daysPerTurn: 3 } });
    const sooner = await matchBetween([ada, ben], { clock: { daysPerTurn: 1 } });
    const waiting = await matchBetween([ben, ada]);
    const hosted = await ada.create();
    const inbox = await ada.get('/me/matches');
    expect(inbox).toMatchObject([
      { code: sooner.code, standing: 'your-turn', yourTurn: true, result: null },
      { code: later.code, standing: 'your-turn' },
      { code: waiting.code, standing: 'waiting', yourTurn: false, leftMs: null },
      { code: hosted, standing: 'hosting', phase: 'lobby' },
      { code: finished, standing: 'finished', result: 'won' },
    ]);
    expect(Math.round(inbox[0].leftMs / 3_600_000)).toBe(24);
    expect(await ada.get('/me/matches?offset=2&limit=2')).toEqual(inbox.slice(2, 4));
    expect(await ada.refused('GET', '/me/matches?limit=101')).toEqual([400, 'malformed']);
    await play(sooner.guests, 1);
    expect((await ben.get('/me/matches'))[0].yourTurn).toBe(true);
    expect((await ada.inboxEntry(sooner.code)).standing).toBe('waiting');
  });

  test('chat is unread until one of the player’s devices has shown it', async () => {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    const { code, guests } = await matchBetween([ada, ben]);
    const isUnread = async (device) => (await device.inboxEntry(code)).hasUnreadChat;
    guests[1].send('say', { text: 'Your go' });
    const [{ number }] = await until(() => guests[0].chat.length > 0 && guests[0].chat);
    expect([await isUnread(ada), await isUnread(ben)]).toEqual([true, false]);
    (await (await ada.pairAnother()).join(code)).send('look', { seq: 0, line: number, isLooking: true });
    await until(async () => !(await isUnread(ada)), 'the line to count as read');
  });

  test('the result goes to whoever held the seat at the end', async () => {
    const [ada, ben, cy] = await newPlayers(getServer(), 'Ada', 'Ben', 'Cy');
    const { code, guests } = await matchBetween([ada, ben]);
    await play(guests, 2);
    guests[1].send('setSeat', { seat: 1, kind: 'human' });
    await until(() => guests[1].seats.length === 0);
    expect((await ben.inboxEntry(code)).standing).toBe('left');
    await cy.sit(code);
    guests[0].send('resign', { seat: 0 });
    await until(() => guests[0].outcome, 'the end');
    const results = await Promise.all([ada, ben, cy].map((player) => player.inboxEntry(code)));
    expect(results.map(({ result }) => result)).toEqual(['lost', null, 'won']);
    expect((await ben.get('/me/profile')).games).toEqual([]);
  });

  test('a challenge keeps a seat that only its player can take, and reaches their inbox', async () => {
    const [ada, ben, eve] = await newPlayers(getServer(), 'Ada', 'Ben', 'Eve');
    await beat(ada, ben);
    const code = await ada.challenge(ben);
    expect((await ben.get('/me/matches'))[0]).toMatchObject({
      code,
      yourTurn: true,
      challenger: { id: ada.id, name: 'Ada' },
    });
    expect((await (await eve.join(code)).refused('sit', { name: 'Eve', nonce: 'n' })).code).toBe(
      'table-full',
    );
    const guests = [await ada.join(code), await ben.join(code)];
    for (const guest of guests) guest.send('ready', { seat: guest.seats[0], nonce: 'n' });
    await until(() => guests[0].state, 'the start');
    expect((await ben.inboxEntry(code)).challenger).toBeNull();
  });

  test('a challenge can be declined, and a block declines the open ones and stops more', async () => {
    const [ada, ben, eve] = await newPlayers(getServer(), 'Ada', 'Ben', 'Eve');
    const finished = await beat(ada, ben);
    const challenge = (other) =>
      ada.refused('POST', '/matches', {
        game: 'table-tank',
        seats: ['human', 'human'],
        reserved: [ada.id, other.id],
      });
    expect((await challenge(eve))[1]).toBe('cannot-challenge');
    const codes = [await ada.challenge(ben), await ada.challenge(ben), await ada.challenge(ben)];
    expect((await challenge(ben))[1]).toBe('too-many-challenges');
    const host = await ada.join(codes[0]);
    await ben.call('DELETE', `/me/challenges/${codes[0]}`);
    await until(() => host.roomState.seats[1].challenge === 'declined', 'the host to be told');
    expect((await ada.inboxEntry(codes[0])).isDeclined).toBe(true);

    await ben.call('PUT', `/me/blocks/${ada.id}`);
    expect(await ben.get('/me/matches')).toMatchObject([{ code: finished }]);
    expect((await challenge(ben))[1]).toBe('cannot-challenge');
    await ben.call('DELETE', `/me/blocks/${ada.id}`);
    expect(await challenge(ben)).toEqual([201, undefined]);
  });

  /** Ada asks alone, once Ben has gone. Gives her socket in the rematch. */
  async function rematchAlone(ada, finished) {
    const context = await ada.join(finished);
    context.send('rematch');
    const code = await until(() => context.roomState.rematchCode, 'the rematch');
    return { code, guest: await ada.join(code) };
  }

  test('a rematch is a challenge to a player who has gone, and a bot’s game in their seat is not theirs', async () => {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    const { code, guest } = await rematchAlone(ada, await beat(ada, ben));
    expect((await ben.inboxEntry(code)).challenger).toEqual({ id: ada.id, name: 'Ada' });
    guest.send('ready', { seat: 0, nonce: 'n' });
    guest.send('setSeat', { seat: 1, kind: 'easy' });
    await until(() => guest.state, 'the start');
    guest.send('resign', { seat: 0 });
    await until(() => guest.outcome, 'the end');
    expect([(await ada.inboxEntry(code)).result, (await ben.inboxEntry(code)).result]).toEqual([
      'lost',
      null,
    ]);
    expect((await ben.get('/me/profile')).games[0].score).toEqual({ won: 0, lost: 1, drawn: 0 });
  });

  test('a rematch does not get round a block', async () => {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    const finished = await beat(ada, ben);
    await ben.call('PUT', `/me/blocks/${ada.id}`);
    const { guest } = await rematchAlone(ada, finished);
    expect(guest.roomState.seats[1].name).toBe('');
    expect(await ben.get('/me/matches')).toMatchObject([{ code: finished }]);
  });

  test('a match that two merged players were both in takes one place on one page', async () => {
    const [phone, laptop, ben] = await newPlayers(getServer(), 'Ada', 'Ada L', 'Ben');
    const older = await beat(phone, ben);
    const code = await phone.create();
    const guests = [await laptop.sit(code), await ben.sit(code)];
    await until(() => guests[1].state, 'the start');
    guests[1].send('resign', { seat: 1 });
    await until(() => guests[0].outcome, 'the end');
    await laptop.call('POST', '/pairings', await phone.call('POST', '/me/pairings'));
    expect(await phone.get('/me/matches?limit=2')).toMatchObject([{ code, result: 'won' }, { code: older }]);
    expect(await phone.get('/me/matches?offset=1')).toMatchObject([{ code: older }]);
  });

  test('a match between two players who then merged is their turn whichever seat is to move', async () => {
    const [phone, laptop] = await newPlayers(getServer(), 'Ada', 'Ada L');
    const codes = [(await matchBetween([phone, laptop])).code, (await matchBetween([laptop, phone])).code];
    await laptop.call('POST', '/pairings', await phone.call('POST', '/me/pairings'));
    expect(await phone.get('/me/matches')).toMatchObject(codes.map((code) => ({ code, yourTurn: true })));
  });
}
