import { GAMES } from '../games';
import { play, Player, startMatch } from './support/player';
import { BOT_PACE_MS, World } from './support/world';

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

const DAY_MS = 86_400_000;
const DAILY = { clock: { daysPerTurn: 1 } };

test.each(GAMES)(
  'in $game deadlines fall with nobody connected: a bot plays each turn, marked as such, and the third in a row forfeits',
  async ({ game, rules, loadout }) => {
    const { code, players } = await startMatch(world, { game, clock: { secondsPerTurn: 30 } }, loadout);
    for (const player of players) await player.leave();
    await world.wind(DAY_MS);
    const { header, entries } = await world.replayOf(code);
    const { outcome } = world.recordOf(code);
    const turns = new Set();
    entries.reduce((state, { seat, events }) => {
      if (seat !== outcome.winner) turns.add(rules.turn(state));
      return events.reduce(rules.apply, state);
    }, header.state);
    expect([outcome.reason, entries.at(-1).intent, turns.size]).toEqual(['forfeit', { type: 'forfeit' }, 3]);
    expect(new Set(entries.map(({ by }) => by))).toEqual(new Set(['timeout']));
  },
);

test('a turn lasts to its last millisecond, also through a restart, and the next gets the full time', async () => {
  const { code } = await startMatch(world, DAILY);
  await world.wind(DAY_MS / 2);
  await world.restart();
  const ada = await Player.join(world, code, 'Ada');
  expect(ada.leftMs).toBe(DAY_MS / 2);
  await world.wind(DAY_MS / 2 - 1);
  expect(ada.seq).toBe(0);
  await world.wind(1);
  expect([ada.entries.map(({ by }) => by), ada.leftMs]).toEqual([['timeout'], DAY_MS]);
});

test('a turn played in person clears the count of timeouts', async () => {
  const { ada, players } = await startMatch(world, DAILY);
  await world.wind(DAY_MS);
  await play(players, 1);
  expect(ada.room.seats[0].timeouts).toBe(1);
  await play(players, 1);
  expect(ada.room.seats[0].timeouts).toBe(0);
});

test('a running clock protects the seat of someone who is away', async () => {
  const { ada, ben } = await startMatch(world, DAILY);
  await play([ada, ben], 2);
  await ada.leave();
  await world.wind(DAY_MS / 2);
  expect(await ben.ask('setSeat', { seat: 0, kind: 'easy' })).toBe('seat-protected');
});

test('a pause needs both players, stops the clock and the moves, and either can end it', async () => {
  const { code, ada, ben } = await startMatch(world, DAILY);
  await world.wind(1000);
  await ada.ask('offer', { kind: 'pause', agree: true });
  expect(ben.room).toMatchObject({ paused: false, seats: [{ offersPause: true }, {}] });
  await ben.ask('offer', { kind: 'pause', agree: true });

  await world.restart();
  await world.wind(3 * DAY_MS);
  const [mover, waiter] = [await Player.join(world, code, 'Ada'), await Player.join(world, code, 'Ben')];
  expect(await mover.move()).toBe('paused');
  await waiter.ask('offer', { kind: 'pause', agree: false });
  expect([mover.leftMs, await mover.move()]).toEqual([DAY_MS - 1000, null]);
});

test.each([
  ['resigns', ['resign', { seat: 0 }]],
  ['hands the seat to a bot', ['setSeat', { seat: 0, kind: 'easy' }]],
])('a pause ends when the last person %s', async (_what, request) => {
  const { code } = await world.create({ ...DAILY, seats: ['human', 'easy', 'easy'], options: { first: 1 } });
  const ada = await Player.sit(world, code, 'Ada');
  await ada.ask('offer', { kind: 'pause', agree: true });
  await world.wind(8 * BOT_PACE_MS);
  expect([ada.room.paused, ada.seq]).toEqual([true, 0]);
  await ada.ask(...request);
  await world.wind(8 * BOT_PACE_MS);
  expect([ada.room.paused, ada.entries.at(-1).by]).toEqual([false, 'bot']);
});
