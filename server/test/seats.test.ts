import { MAX_NAME_LENGTH } from '@tabletop-tanks/shared/text/names';
import { range } from 'es-toolkit';
import { Guest, play, startMatch, tokenOf } from './support/guest';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const refusalCode = async (guest, ...request) => (await guest.refused(...request)).code;

describe('before the start', () => {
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
