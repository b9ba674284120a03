import { play, Player, startMatch } from './support/player';
import { BOT_PACE_MS, World } from './support/world';

const RELOAD_MS = 8000;

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

describe('before the start', () => {
  test('only the host frees another’s seat or hands it to a bot', async () => {
    const { code, hostToken } = await world.create({ seats: ['human', 'human', 'human'] });
    const ada = await Player.sit(world, code, 'Ada', { hostToken });
    const ben = await Player.sit(world, code, 'Ben');
    expect(await ben.ask('setSeat', { seat: 0, kind: 'human' })).toBe('host-only');
    expect(await ben.ask('setSeat', { seat: 2, kind: 'easy' })).toBe('host-only');

    await ada.ask('setSeat', { seat: 1, kind: 'human' });
    expect(ben.seats).toEqual([]);
    for (const seat of [1, 2]) await ada.ask('setSeat', { seat, kind: 'easy' });
    expect(ada.room).toMatchObject({
      phase: 'playing',
      seats: [{ kind: 'human' }, { kind: 'easy' }, { kind: 'easy' }],
    });
  });

  test('one device holds both seats and plays them in turn', async () => {
    const { code } = await world.create();
    const device = await Player.sit(world, code, 'Ada');
    await device.ask('sit', { name: 'Ben', nonce: 'Ben' });
    await play([device], 4);
    expect(device).toMatchObject({ seats: [0, 1], seq: 4 });
  });
});

describe('in play', () => {
  test('the others may hand on a seat after 60 s offline on its turn, not before, and spectators never', async () => {
    const { code, ada, ben } = await startMatch(world);
    const handOn = (player) => player.ask('setSeat', { seat: 1, kind: 'easy' });
    await ben.leave();
    await world.wind(600_000);
    expect(await handOn(ada)).toBe('seat-protected');

    await ada.move();
    await world.wind(59_999);
    expect([await handOn(ada), ada.refusal.message]).toEqual([
      'seat-protected',
      expect.stringContaining('offline for 60 s on their turn'),
    ]);
    await world.wind(1);
    expect(ada.room.seats[1].absent).toBe(true);
    expect([await handOn(await Player.join(world, code, 'Fan')), await handOn(ada)]).toEqual([
      'not-seated',
      null,
    ]);
    await world.wind(8 * BOT_PACE_MS);
    expect(ada.seq).toBe(2);
  });

  test('coming back ends the wait', async () => {
    const { code, ada, ben } = await startMatch(world);
    await ada.leave();
    await world.wind(59_000);
    await (await Player.join(world, code, 'Ada')).leave();
    await world.wind(59_000);
    expect(ben.room.seats[0].absent).toBe(false);
  });

  test('the owner hands the seat to a bot and takes it back', async () => {
    const { ada, ben, players } = await startMatch(world);
    await ben.ask('setSeat', { seat: 1, kind: 'easy' });
    await ada.move();
    expect(await ben.move()).toBe('bot-is-playing');
    await world.wind(8 * BOT_PACE_MS);
    await ben.ask('reclaim', { seat: 1 });
    await play(players, 2);
    expect(ada.entries.filter(({ seat }) => seat === 1).map(({ by }) => by)).toEqual(['bot', 'person']);
  });

  test('a freed seat goes to a newcomer, and its old token no longer holds it', async () => {
    const { code, ada, ben } = await startMatch(world);
    await ben.ask('setSeat', { seat: 1, kind: 'human' });
    await play([ada, await Player.sit(world, code, 'Cy')], 2);
    expect(await ben.ask('reclaim', { seat: 1 })).toBe('not-your-seat');
  });
});

describe('a rematch', () => {
  test('needs every player, keeps seats, options and the score, and swaps who starts', async () => {
    const { code, ada, ben } = await startMatch(world, { options: { map: 'matchbox', die: 3 } });
    expect(await ada.ask('rematch')).toBe('match-not-over');
    await ada.ask('resign', { seat: 0 });
    await ada.ask('rematch');
    expect([ben.outcome.winner, ben.room.rematchCode]).toEqual([1, '']);

    await ben.ask('rematch');
    const again = await Player.join(world, ada.room.rematchCode, 'Ben');
    expect(again).toMatchObject({ seats: [1], snapshot: { options: { ...ada.snapshot.options, first: 1 } } });
    expect(again.room.seats.map(({ wins }) => wins)).toEqual([0, 1]);
    expect(again.snapshot.seedHash).not.toBe(ada.snapshot.seedHash);
    expect(world.recordOf(ada.room.rematchCode).series).toBe(code);
  });

  test('waits for someone who is here though a bot played for them, and gives them their seat', async () => {
    const { ada, ben } = await startMatch(world);
    await ben.ask('setSeat', { seat: 1, kind: 'easy' });
    await ada.ask('resign', { seat: 0 });
    await ada.ask('rematch');
    expect(ada.room).toMatchObject({ rematchCode: '', seats: [{ wantsRematch: true }, {}] });
    await ben.ask('rematch');
    expect((await Player.join(world, ben.room.rematchCode, 'Ben')).seats).toEqual([1]);
  });

  test('does not wait for a host who has gone, and the others can fill that seat', async () => {
    const { ada, ben } = await startMatch(world);
    await ben.ask('resign', { seat: 1 });
    await ben.ask('rematch');
    await ada.leave();
    await world.wind(RELOAD_MS);
    const again = await Player.join(world, ben.room.rematchCode, 'Ben');
    expect(again.room.seats[0].name).toBe('Ada');
    await again.ask('setSeat', { seat: 0, kind: 'easy' });
    await again.ask('ready', { seat: 1 });
    expect(again.room.phase).toBe('playing');
  });
});
