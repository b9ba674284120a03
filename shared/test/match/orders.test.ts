import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { revealMs } from '@tabletop-tanks/shared/engine/party';
import { openReplay, parseReplayJson } from '@tabletop-tanks/shared/files/replay-file';
import { games } from '@tabletop-tanks/shared/games';
import { awaitedSeats } from '@tabletop-tanks/shared/match/effects/inbox-items';
import { Player } from './support/player';
import { BOT_PACE_MS, World } from './support/world';

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

const ROUND_MS = 20_000;
const DAY_MS = 86_400_000;
const game = games['pencil-battle'];

/** A shot too short to hit anything. */
const shot = (seat, direction = 10) => ({ type: 'shoot', tank: 2 * seat, direction, power: 0.01 });
const order = (player, intent = shot(player.seats[0]), seq = player.seq) =>
  player.ask('act', { seq, intent });
const orderedIn = ({ room }) => room.seats.map(({ ordered }) => ordered);
const lastOrders = ({ entries }) => entries.at(-1).orders.map(({ seat, by }) => `${seat} ${by}`);

async function startParty(request = {}) {
  const { seats = ['human', 'human', 'human'] } = request;
  const { code } = await world.create({ game: 'pencil-battle', preset: 'party', seats, ...request });
  const players = [];
  for (const name of ['Ada', 'Ben', 'Cy'].slice(0, seats.filter((kind) => kind === 'human').length))
    players.push(await Player.sit(world, code, name));
  return { code, players, ada: players[0], ben: players[1], cy: players[2] };
}

/** Lets the open round's time run out. */
const timeOut = (code) => world.wind(world.recordOf(code).clock.deadline - world.time.now());

test('a round closes when all are in, as one entry with everyone’s latest order', async () => {
  const { code, ada, ben, cy } = await startParty();
  for (const [player, intent] of [[cy], [ada], [ada, shot(0, 77)]])
    expect(await order(player, intent)).toBeNull();
  expect([orderedIn(ben), world.recordOf(code).toAct, ada.orders, ben.orders, ben.seq]).toEqual([
    [true, false, true],
    [1],
    [{ seat: 0, intent: shot(0, 77) }],
    [],
    0,
  ]);
  await order(ben);
  expect(ben.entries).toEqual([
    {
      seq: 1,
      orders: [shot(0, 77), shot(1), shot(2)].map((intent, seat) => ({ seat, by: 'person', intent })),
      events: expect.any(Array),
    },
  ]);
  expect([orderedIn(ben), world.recordOf(code).toAct, ada.orders]).toEqual([
    [false, false, false],
    [0, 1, 2],
    [],
  ]);
});

test('an illegal order is refused with its cause, and the earlier one stands', async () => {
  const { ada, ben, cy } = await startParty();
  await order(ada);
  expect([await order(ada, shot(1)), await order(ada, { type: 'shoot' })]).toEqual([
    'not-your-tank',
    'malformed',
  ]);
  expect(await ada.ask('act', { seq: 0, seat: 1, intent: shot(1) })).toBe('not-your-seat');
  await order(ben).then(() => order(cy));
  expect(ada.entries[0].orders[0].intent).toEqual(shot(0));
});

test('a resent order is acknowledged again; after its round it is stale, and any other order is late', async () => {
  const { code, ada, ben } = await startParty();
  await order(ada).then(() => order(ada));
  expect(ada.received.filter(({ type, notice }) => type === 'orders' && notice.length > 0)).toHaveLength(2);
  await timeOut(code);
  expect([
    await order(ada, shot(0), 0),
    await order(ada, shot(0, 5), 0),
    await order(ben, shot(1), 0),
  ]).toEqual(['stale', 'late', 'late']);
  expect([await order(ada, shot(0), 2), orderedIn(ada)]).toEqual(['stale', [false, false, false]]);
});

test('an order survives a restart, and is shown again to its owner alone', async () => {
  const { code, ada } = await startParty();
  await order(ada);
  await world.restart();
  const [again, ben] = [await Player.join(world, code, 'Ada'), await Player.join(world, code, 'Ben')];
  const screen = await Player.join(world, code, 'Ada', { watchOnly: true, ownScreen: true });
  expect([again.orders, ben.orders, screen.orders]).toEqual([[{ seat: 0, intent: shot(0) }], [], undefined]);
  await timeOut(code);
  expect(lastOrders(ben)).toEqual(['0 person']);
});

test('a round whose last order was stored just before a crash is played after it', async () => {
  const { code, players } = await startParty({ clock: null });
  const { append } = world.store;
  world.store.append = () => Promise.reject(new Error('power cut'));
  for (const player of players) expect(await order(player)).toBeNull();
  await world.restart();
  [world.store.append, world.errors] = [append, []];
  await world.wind(0);
  expect((await world.replayOf(code)).entries.map(({ orders }) => orders.length)).toEqual([3]);
});

test('orders outlast a resignation, whose own order is dropped, and which can close the round', async () => {
  const { ada, ben, cy } = await startParty();
  await order(ada).then(() => order(ben));
  await ben.ask('resign', { seat: 1 });
  expect(await order(cy, shot(2), 0)).toBeNull();
  expect([ada.entries[0].seat, lastOrders(ada)]).toEqual([1, ['0 person', '2 person']]);

  const other = await startParty();
  await order(other.ada).then(() => order(other.ben));
  await other.cy.ask('resign', { seat: 2 });
  await world.wind(0);
  expect(lastOrders(other.ada)).toEqual(['0 person', '1 person']);
});

test('whoever takes over a freed seat does not get its order', async () => {
  const { code, ada } = await startParty();
  await order(ada);
  await ada.ask('setSeat', { seat: 0, kind: 'human' });
  const di = await Player.sit(world, code, 'Di');
  expect([di.orders, orderedIn(di)[0], ada.orders]).toEqual([[], false, []]);
});

test('one device orders for each of its seats in turn, or for the one that it names', async () => {
  const { code } = await world.create({
    game: 'pencil-battle',
    preset: 'party',
    seats: ['human', 'human', 'human'],
  });
  const ada = await Player.sit(world, code, 'Ada');
  await ada.ask('sit', { name: 'Ben', nonce: 'Ben' });
  await Player.sit(world, code, 'Cy');
  await order(ada, shot(0)).then(() => order(ada, shot(1)));
  await ada.ask('act', { seq: 0, seat: 0, intent: shot(0, 3) });
  expect(ada.orders).toEqual([
    { seat: 0, intent: shot(0, 3) },
    { seat: 1, intent: shot(1) },
  ]);
});

test('nobody’s aim is passed on', async () => {
  const { ada } = await startParty();
  expect(await ada.ask('aim', { seq: 0, intents: [shot(0)] })).toBe('aim-hidden');
});

describe('the clock', () => {
  test('is 20 s unless one is given, and stands still while a round is shown', async () => {
    const { ada } = await startParty();
    await world.wind(ROUND_MS - 1);
    expect(ada.seq).toBe(0);
    await world.wind(1);
    const heldMs = revealMs(ada.entries[0].events);
    expect([lastOrders(ada), ada.received.findLast(({ type }) => type === 'clock').notice]).toEqual([
      [],
      { leftMs: ROUND_MS, heldMs },
    ]);
    await world.wind(heldMs + ROUND_MS - 1);
    expect(ada.seq).toBe(1);
    await world.wind(1);
    expect(ada.seq).toBe(2);
    expect((await startParty({ clock: null })).ada.room.turnSeconds).toBe(0);
  });

  test('of days gives a group a move a day, with nobody connected, and waits only for those who have yet to order', async () => {
    const { code, ada, players } = await startParty({ clock: { daysPerTurn: 1 } });
    await order(ada);
    for (const player of players) await player.leave();
    await world.wind(DAY_MS - 1);
    expect([world.recordOf(code).seq, awaitedSeats(world.recordOf(code))]).toEqual([0, [1, 2]]);
    await world.wind(1);
    expect([world.recordOf(code).seq, awaitedSeats(world.recordOf(code))]).toEqual([1, [0, 1, 2]]);
  });

  test('stops for a pause, which keeps the orders and takes no more', async () => {
    const { code, ada, ben, players } = await startParty();
    await order(ada);
    for (const player of players) await player.ask('offer', { kind: 'pause', agree: true });
    await world.wind(DAY_MS);
    expect([ada.seq, await order(ben)]).toEqual([0, 'paused']);
    await ben.ask('offer', { kind: 'pause', agree: false });
    await timeOut(code);
    expect(lastOrders(ada)).toEqual(['0 person']);
  });

  test('never forfeits a seat: after three missed rounds a bot stands in, until its player acts', async () => {
    const { code, ada, ben, cy } = await startParty();
    const playRound = async () => {
      await order(ada).then(() => order(ben));
      await world.wind(BOT_PACE_MS);
    };
    for (let round = 0; round < 3; round++) await playRound().then(() => timeOut(code));
    expect([lastOrders(ada), awaitedSeats(world.recordOf(code))]).toEqual([
      ['0 person', '1 person'],
      [0, 1],
    ]);
    await playRound();
    expect(lastOrders(ada)).toEqual(['0 person', '1 person', '2 timeout']);
    await world.wind(BOT_PACE_MS);
    expect([orderedIn(cy)[2], cy.orders]).toEqual([true, []]);
    await order(cy).then(playRound);
    expect([lastOrders(ada)[2], ada.room.seats[2].timeouts]).toEqual(['2 person', 0]);
    await playRound();
    expect(world.recordOf(code).toAct).toEqual([2]);
  });
});

describe('bots', () => {
  test('leave a lone player time to take over from their stand-in, and then order at once', async () => {
    const { code, ada } = await startParty({ seats: ['human', 'easy'] });
    for (let round = 0; round < 3; round++) await timeOut(code);
    await world.wind(revealMs(ada.entries[2].events) + 9000);
    await order(ada);
    await world.wind(0);
    expect([ada.seq, lastOrders(ada)]).toEqual([4, ['0 person', '1 bot']]);
  });

  test('are asked with the public state alone, and hold no person up', async () => {
    const questions = [];
    const { choose } = world.ports.bots;
    world.ports.bots = { choose: (question) => (questions.push(question), choose(question)) };
    const { ada } = await startParty({ seats: ['human', 'human', 'easy', 'hard'] });
    await order(ada, shot(0, 123.456));
    await ada.ask('setSeat', { seat: 0, kind: 'normal' });
    await world.wind(BOT_PACE_MS);
    expect(orderedIn(ada)).toEqual([true, false, true, true]);
    expect(questions.map(({ state }) => state)).toEqual([ada.state, ada.state]);
  });

  test('that fail are replaced by a simpler one', async () => {
    world.ports.bots = { choose: async () => ({ type: 'fly' }) };
    const { ada } = await startParty({ seats: ['human', 'easy'] });
    await order(ada);
    await world.wind(2 * BOT_PACE_MS);
    expect([lastOrders(ada), world.errors.splice(0).length > 0]).toEqual([['0 person', '1 bot'], true]);
  });

  test('give up their order when the seat’s owner takes it back', async () => {
    const { ada } = await startParty();
    await ada.ask('setSeat', { seat: 0, kind: 'normal' });
    await world.wind(BOT_PACE_MS);
    expect(orderedIn(ada)[0]).toBe(true);
    await ada.ask('reclaim', { seat: 0 });
    expect(orderedIn(ada)[0]).toBe(false);
  });

  test('on their own leave time to watch each round, and their replay is version 2 and verifies', async () => {
    const { code } = await world.create({
      game: 'pencil-battle',
      preset: 'party',
      seats: Array(8).fill('easy'),
    });
    await world.wind(DAY_MS);
    const replay = unwrap(openReplay(game, unwrap(parseReplayJson(await world.replayOf(code)))));
    const { entries, version, header } = replay;
    expect([version, header.version, entries.length]).toEqual([2, 2, 8]);
    for (const [index, { at }] of entries.slice(1).entries())
      expect(at - entries[index].at).toBeGreaterThan(revealMs(entries[index].events));
    expect(verifyReplay(game.rules, replay).value.code).toBe('verified');

    const orders = entries[3].orders.with(0, { ...entries[3].orders[0], intent: shot(0) });
    const forged = { ...replay, entries: entries.with(3, { ...entries[3], orders }) };
    expect(verifyReplay(game.rules, forged).error).toMatchObject({
      code: 'entry-differs',
      params: { seq: 4 },
    });
  });
});
