import { Player, startMatch } from './support/player';
import { World } from './support/world';

const [STAR, MOON] = ['AAgg_A', 'BBcc DD'];
const doodlesOf = ({ room }) => room.seats.map(({ doodle }) => doodle);

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

async function rematchOf(ada, ben) {
  await ada.ask('resign', { seat: 0 });
  for (const player of [ada, ben]) await player.ask('rematch');
  return Player.join(world, ada.room.rematchCode, 'Ben');
}

test('a doodle reaches everyone, outlasts a restart, and only its seat’s holder can change it', async () => {
  const { code, ada, ben } = await startMatch(world);
  expect(await ben.ask('setDoodle', { seat: 1, doodle: STAR })).toBeNull();
  expect(await ada.ask('setDoodle', { seat: 1, doodle: MOON })).toBe('not-your-seat');
  expect(await ben.ask('setDoodle', { seat: 1, doodle: '<b>' })).toBe('malformed');
  expect(doodlesOf(ada)).toEqual(['', STAR]);
  await world.restart();
  expect(doodlesOf(await Player.join(world, code, 'Cy'))).toEqual(['', STAR]);
});

test('it stays through a stand-in and a rematch', async () => {
  const { ada, ben } = await startMatch(world);
  await ben.ask('setDoodle', { seat: 1, doodle: STAR });
  await ben.ask('setSeat', { seat: 1, kind: 'easy' });
  expect(doodlesOf(await rematchOf(ada, ben))).toEqual(['', STAR]);
});

test('it goes when the seat changes hands', async () => {
  const { code, ben } = await startMatch(world);
  await ben.ask('setDoodle', { seat: 1, doodle: STAR });
  await ben.ask('setSeat', { seat: 1, kind: 'human' });
  expect(doodlesOf(await Player.sit(world, code, 'Cy'))).toEqual(['', '']);
});

test('a second person at a device never has its own seat, whoever moves or leaves', async () => {
  const { code } = await world.create({ seats: ['human', 'human', 'human'] });
  const ada = await Player.sit(world, code, 'Ada', { seat: 1 });
  await ada.ask('sit', { name: 'Ben', nonce: 'ben', seat: 0 });
  await ada.ask('setDoodle', { seat: 1, doodle: STAR });
  await ada.ask('moveSeat', { seat: 1, to: 2 });
  expect([ada.ownSeat, doodlesOf(ada)]).toEqual([2, ['', '', STAR]]);
  await ada.ask('setSeat', { seat: 2, kind: 'human' });
  expect([ada.seats, ada.ownSeat]).toEqual([[0], undefined]);
});

test('what the host clears does not come back by a resend, another sitting or a rematch', async () => {
  const { ada, ben } = await startMatch(world);
  await ada.ask('setDoodle', { seat: 0, doodle: MOON });
  await ben.ask('setDoodle', { seat: 1, doodle: STAR });
  expect(await ben.ask('clearDoodle', { seat: 0 })).toBe('host-only');
  expect(await ada.ask('clearDoodle', { seat: 5 })).toBe('no-such-seat');
  expect(await ada.ask('clearDoodle', { seat: 1 })).toBeNull();
  expect(doodlesOf(ben)).toEqual([MOON, '']);
  const resend = (player) => player.ask('setDoodle', { seat: 1, doodle: STAR });
  expect(await resend(ben)).toBe('doodle-cleared');
  await ben.ask('setSeat', { seat: 1, kind: 'human' });
  await ben.ask('sit', { name: 'Bob', nonce: 'bob' });
  expect(await resend(ben)).toBe('doodle-cleared');
  expect(await resend(await rematchOf(ada, ben))).toBe('doodle-cleared');
});

test('the next person in a cleared seat may draw', async () => {
  const { code, ada, ben } = await startMatch(world);
  await ada.ask('clearDoodle', { seat: 1 });
  await ben.ask('setSeat', { seat: 1, kind: 'human' });
  const cy = await Player.sit(world, code, 'Cy');
  expect(await cy.ask('setDoodle', { seat: 1, doodle: MOON })).toBeNull();
});
