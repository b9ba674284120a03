import { MAX_NAME_LENGTH } from '@tabletop-tanks/shared';
import { range } from 'es-toolkit';
import { Guest, play, startMatch, tokenOf, whoseTurn } from './support/guest';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const refusalCode = async (guest, ...request) => (await guest.refused(...request)).code;

describe('before the start', () => {
  test('only the host frees another’s seat or hands it to a bot', async () => {
    const { code, hostToken } = await server.createMatch({ seats: ['human', 'human', 'human'] });
    const ada = await Guest.sit(server, code, 'Ada', { hostToken });
    const ben = await Guest.sit(server, code, 'Ben');
    expect(await refusalCode(ben, 'setSeat', { seat: 0, kind: 'human' })).toBe('host-only');
    expect(await refusalCode(ben, 'setSeat', { seat: 2, kind: 'easy' })).toBe('host-only');

    ada.send('setSeat', { seat: 1, kind: 'human' });
    await until(() => ben.seats.length === 0);
    for (const seat of [1, 2]) ada.send('setSeat', { seat, kind: 'easy' });
    await until(() => ada.roomState.phase === 'playing');
    expect(ada.roomState.seats.map(({ kind }) => kind)).toEqual(['human', 'easy', 'easy']);
  });

  test('of two who reach for the last seat, one gets it and the other watches', async () => {
    const { code } = await server.createMatch({ seats: ['human', 'easy'] });
    const rivals = await Promise.all(
      ['Ada', 'Ben'].map((name) => Guest.join(server, code, { token: tokenOf(name) })),
    );
    for (const rival of rivals) rival.send('sit', { name: 'Me', nonce: 'n' });
    await until(() => rivals.every((rival) => rival.seats.length + rival.refusals.length > 0));
    expect(rivals.map((rival) => rival.refusals[0]?.code ?? 'seated').sort()).toEqual([
      'seated',
      'table-full',
    ]);
  });

  test('one device holds both seats and plays them in turn', async () => {
    const { code } = await server.createMatch();
    const device = await Guest.sit(server, code, 'Ada');
    device.send('sit', { name: 'Ben', nonce: 'Ben' });
    await play([device], 4);
    expect(device).toMatchObject({ seats: [0, 1], seq: 4 });
  });

  test('names of every length arrive as typed, and others are refused with the cause', async () => {
    const { code } = await server.createMatch();
    const guest = await Guest.join(server, code, { token: tokenOf('Ada') });
    const lengths = range(MAX_NAME_LENGTH).map((index) => index + 1);
    const names = ['x', 'ש', '戦', '🙂']
      .flatMap((sign) => lengths.map((length) => sign.repeat(length)))
      .filter((name) => name.length <= MAX_NAME_LENGTH);
    for (const name of [...names, '<b>{name}</b> & "\'', '👩‍👩‍👧']) {
      guest.send('sit', { name, nonce: 'n' });
      expect(await until(() => guest.roomState.seats[0].name)).toBe(name);
      guest.send('setSeat', { seat: 0, kind: 'human' });
      await until(() => guest.roomState.seats[0].name === '');
    }
    for (const name of ['x'.repeat(33), '  ', 'a\nb', 'a\u202Eb'])
      expect((await guest.refused('sit', { name, nonce: 'n' })).message).toMatch(/^sit\.name: must/);
  });
});

describe('in play', () => {
  test('one seat in two tabs stays online and playable when the first closes', async () => {
    const { code, ada, ben } = await startMatch(server);
    const secondTab = await Guest.join(server, code, { token: tokenOf('Ada') });
    await ada.room.leave();
    await play([secondTab, ben], 2);
    expect(ben.roomState).toMatchObject({
      spectators: 0,
      seats: [{ name: 'Ada', online: true }, { name: 'Ben' }],
    });
  });

  test('not even the host can take the seat of someone who has just gone offline', async () => {
    const { ada, ben } = await startMatch(server);
    if (ada.seatToAct === 0) await ada.move();
    ben.drop();
    await until(() => !ada.roomState.seats[1].online);
    expect((await ada.refused('setSeat', { seat: 1, kind: 'easy' })).message).toContain(
      'offline for 60 s on their turn',
    );
  });

  test('the owner hands the seat to a bot and takes it back', async () => {
    const { ada, ben, players } = await startMatch(server);
    ben.send('setSeat', { seat: 1, kind: 'easy' });
    await play([ada], 2);
    await whoseTurn([ada]);
    ben.send('reclaim', { seat: 1 });
    await until(() => ada.roomState.seats[1].kind === 'human');
    await play(players, 2);
    expect(
      ada.received
        .filter(({ type, message }) => type === 'entry' && message.seat === 1)
        .map(({ message }) => message.by)
        .slice(-2),
    ).toEqual(['bot', 'person']);
  });

  test('a freed seat goes to a newcomer, and its old token no longer holds it', async () => {
    const { code, ada, ben } = await startMatch(server);
    ben.send('setSeat', { seat: 1, kind: 'human' });
    await until(() => ben.seats.length === 0);
    await play([ada, await Guest.sit(server, code, 'Cy')], 2);
    expect(await refusalCode(ben, 'reclaim', { seat: 1 })).toBe('not-your-seat');
  });

  describe('once the wait for an absent player is over', () => {
    const impatient = useServer({ ABSENT_SECONDS: '0' });

    test('the other players may hand the seat on, but only on its turn, and spectators never', async () => {
      const { code, players } = await startMatch(impatient);
      const stayer = await whoseTurn(players);
      const leaver = players.find((player) => player !== stayer);
      const [seat] = leaver.seats;
      leaver.drop();
      await until(() => !stayer.roomState.seats[seat].online);
      expect(await refusalCode(stayer, 'setSeat', { seat, kind: 'easy' })).toBe('seat-protected');

      await stayer.move();
      await until(() => stayer.roomState.seats[seat].absent);
      expect(await refusalCode(await Guest.join(impatient, code), 'setSeat', { seat, kind: 'easy' })).toBe(
        'not-seated',
      );
      stayer.send('setSeat', { seat, kind: 'easy' });
      await until(() => stayer.seq === 2);
    });
  });
});

test('after a resignation, a rematch needs every player, keeps seats, options and the score, and swaps who starts', async () => {
  const { code, ada, ben } = await startMatch(server, { options: { map: 'matchbox', die: 3 } });
  expect(await refusalCode(ada, 'rematch')).toBe('match-not-over');
  ada.send('resign', { seat: 0 });
  ada.send('rematch');
  await until(() => ben.roomState.seats[0].wantsRematch);
  expect([ben.outcome.winner, ben.roomState.rematchCode]).toEqual([1, '']);

  ben.send('rematch');
  const next = await until(() => ada.roomState.rematchCode);
  const again = await Guest.join(server, next, { token: tokenOf('Ben') });
  expect(again).toMatchObject({
    seats: [1],
    snapshot: { options: { ...ada.snapshot.options, first: 1 - ada.state.active } },
  });
  expect(again.roomState.seats.map(({ wins }) => wins)).toEqual([0, 1]);
  expect(again.snapshot.seedHash).not.toBe(ada.snapshot.seedHash);
  expect((await server.get(`/api/matches/${next}`)).series).toBe(code);
});

test('a rematch waits for someone who is here though a bot played for them, and gives them their seat', async () => {
  const { ada, ben } = await startMatch(server);
  ben.send('setSeat', { seat: 1, kind: 'easy' });
  await until(() => ada.roomState.seats[1].kind === 'easy');
  ada.send('resign', { seat: 0 });
  ada.send('rematch');
  await ada.refused('setOpen', { open: true });
  expect(ada.roomState).toMatchObject({ rematchCode: '', seats: [{ wantsRematch: true }, {}] });
  ben.send('rematch');
  expect(
    (await Guest.join(server, await until(() => ben.roomState.rematchCode), { token: tokenOf('Ben') })).seats,
  ).toEqual([1]);
});

test('a rematch does not wait for a host who has gone, and the others can fill that seat', async () => {
  const { ada, ben } = await startMatch(server);
  ben.send('resign', { seat: 1 });
  ben.send('rematch');
  await until(() => ben.roomState.seats[1].wantsRematch);
  ada.drop();
  const again = await Guest.join(server, await until(() => ben.roomState.rematchCode), {
    token: tokenOf('Ben'),
  });
  expect(again.roomState.seats[0].name).toBe('Ada');
  again.send('setSeat', { seat: 0, kind: 'easy' });
  again.send('ready', { seat: 1 });
  await until(() => again.roomState.phase === 'playing');
});
