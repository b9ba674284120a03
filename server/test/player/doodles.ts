import { matchBetween, newPlayers } from '../support/device';
import { until } from '../support/wait';

const [STAR, MOON] = ['AAgg_A', 'BBcc DD'];

export function testDoodles(getServer) {
  const draw = (device, doodle) => device.call('PATCH', '/me', { doodle });
  const doodleOf = async (device) => (await device.get('/me/profile')).doodle;
  const merge = async (from, into) => from.call('POST', '/pairings', await into.call('POST', '/me/pairings'));
  const seatOf = (guest, seat) => guest.room.state.seats[seat];

  test('a doodle is on every device and in the export, and a bad one changes nothing', async () => {
    const [phone] = await newPlayers(getServer(), 'Ada');
    await draw(phone, STAR);
    await phone.call('PATCH', '/me', { name: 'Ada L' });
    const { status, body } = await phone.request('PATCH', '/me', { doodle: 'AB'.repeat(161) });
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(/doodle.*at most 160 points/)]);
    expect(await doodleOf(await phone.pairAnother())).toBe(STAR);
    expect((await phone.get('/me/export')).doodle).toBe(STAR);
    await draw(phone, '');
    expect(await doodleOf(phone)).toBe('');
  });

  test('a merge keeps the remaining player’s doodle, or else the other’s', async () => {
    const [blank, star, moon] = await newPlayers(getServer(), 'Ada', 'Ada', 'Ada');
    await draw(star, STAR);
    await draw(moon, MOON);
    await merge(star, blank);
    expect(await doodleOf(blank)).toBe(STAR);
    await merge(moon, blank);
    expect(await doodleOf(blank)).toBe(STAR);
  });

  test('a host’s clearing follows a merge', async () => {
    const [ada, ben, other] = await newPlayers(getServer(), 'Ada', 'Ben', 'Ben');
    const { code, guests } = await matchBetween([ada, ben]);
    guests[0].send('clearDoodle', { seat: 1 });
    await until(() => seatOf(guests[0], 1).doodleCleared);
    await merge(ben, other);
    const merged = await other.join(code);
    await until(() => merged.seats.length > 0 && seatOf(merged, 1));
    expect(seatOf(merged, 1).doodleCleared).toBe(true);
  });

  test('a deleted player’s doodle goes from their matches', async () => {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    const { guests } = await matchBetween([ada, ben]);
    guests[1].send('setDoodle', { seat: 1, doodle: STAR });
    await until(() => seatOf(guests[0], 1).doodle === STAR);
    await ben.call('DELETE', '/me');
    await until(() => seatOf(guests[0], 1).gone === 'deleted');
    expect(seatOf(guests[0], 1).doodle).toBe('');
  });
}
