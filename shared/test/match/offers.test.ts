import { Player, startMatch } from './support/player';
import { World } from './support/world';

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

const draw = (agree) => ['offer', { kind: 'draw', agree }];

test('a draw needs both players, and lapses when it is declined or played past', async () => {
  const { ada, ben, players } = await startMatch(world);
  for (const answer of [() => ada.ask(...draw(false)), () => ada.move()]) {
    await ben.ask(...draw(true));
    expect(ada.room.seats[1].offersDraw).toBe(true);
    await answer();
    expect(ada.room.seats[1].offersDraw).toBe(false);
  }
  expect(await ada.ask('offer', { kind: 'pause', agree: true })).toBe('no-clock');
  for (const player of players) await player.ask(...draw(true));
  expect(ada.outcome).toEqual({ result: 'draw', seats: [0, 1], reason: 'agreement' });
});

test('a bot agrees to no draw, and a spectator offers none', async () => {
  const { code } = await world.create({ seats: ['human', 'easy'] });
  const [ada, fan] = [await Player.sit(world, code, 'Ada'), await Player.join(world, code, 'Fan')];
  expect([await ada.ask(...draw(true)), await fan.ask(...draw(true))]).toEqual([
    'no-draw-with-bots',
    'not-seated',
  ]);
});

test('a draw offer does not pass to whoever takes over the seat', async () => {
  const { code, ada, ben } = await startMatch(world);
  await ada.ask(...draw(true));
  await ada.ask('setSeat', { seat: 0, kind: 'human' });
  await Player.sit(world, code, 'Cy');
  await ben.ask(...draw(true));
  expect([ben.outcome, ben.room.seats.map(({ offersDraw }) => offersDraw)]).toEqual([null, [false, true]]);
});
