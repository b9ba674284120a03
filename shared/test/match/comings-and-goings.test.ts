import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { games } from '@tabletop-tanks/shared/games';
import { play, Player, startMatch, tokenOf } from './support/player';
import { World } from './support/world';

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

const ABSENT_MS = 60_000;
const RELOAD_MS = 8000;

async function startThree(request = {}) {
  const seats = ['human', 'human', 'human'];
  const { code } = await world.create({ seats, options: { first: 0 }, ...request });
  const players = [];
  for (const name of ['Ada', 'Ben', 'Cy']) players.push(await Player.sit(world, code, name));
  return { code, players };
}

describe('a seat that changes hands', () => {
  test('has a tenure for each holder in the replay, which still verifies', async () => {
    const { code, ada, ben, players } = await startMatch(world);
    await play(players, 2);
    await ben.ask('setSeat', { seat: 1, kind: 'human' });
    await play([ada, await Player.sit(world, code, 'Cy')], 2);
    await ada.ask('resign', { seat: 0 });
    const replay = await world.replayOf(code);
    expect(replay.tenures.map(({ seat, name, from, to }) => [seat, name, from, to])).toEqual([
      [0, 'Ada', 1, null],
      [1, 'Ben', 1, 2],
      [1, 'Cy', 3, null],
    ]);
    expect(verifyReplay(games['table-tank'].rules, replay).ok).toBe(true);
  });

  test('goes back to its owner in a rematch, from a bot that stood in', async () => {
    const { ada, ben } = await startMatch(world);
    await play([ada], 1);
    await ben.leave();
    await world.wind(ABSENT_MS);
    await ada.ask('setSeat', { seat: 1, kind: 'easy' });
    await ada.ask('resign', { seat: 0 });
    await ada.ask('rematch');
    const back = await Player.join(world, ada.room.rematchCode, 'Ben');
    expect([back.seats, back.room.seats[1].kind]).toEqual([[1], 'human']);
  });

  test('is never one that is out', async () => {
    const { code, players } = await startThree();
    await players[0].ask('resign', { seat: 0 });
    for (const seat of [0, 2]) await players[seat].ask('setSeat', { seat, kind: 'human' });
    const newcomer = await Player.join(world, code, 'Di');
    expect(await newcomer.ask('sit', { name: 'Di', nonce: 'n', seat: 0 })).toBe('seat-out');
    await newcomer.ask('sit', { name: 'Di', nonce: 'n' });
    expect(newcomer.seats).toEqual([2]);
  });

  test('by a private link is that one seat alone', async () => {
    const { code } = await world.create();
    const both = await Player.sit(world, code, 'Ada');
    await both.ask('sit', { name: 'Ben', nonce: 'n' });
    await both.ask('share', { seat: 1, token: tokenOf('link') });
    expect([(await Player.join(world, code, 'link')).seats, both.seats]).toEqual([[1], [0, 1]]);
  });
});

describe('waiting for someone', () => {
  test('who is idle takes a nudge and then a countdown, after which the seat can be handed on', async () => {
    const { ada, ben } = await startMatch(world);
    expect(await ada.ask('nudge', { seat: 1 })).toBe('not-awaited');
    expect(await ben.ask('countDown', { seat: 0 })).toBe('nudge-first');
    expect([await ben.ask('nudge', { seat: 0 }), await ben.ask('nudge', { seat: 0 })]).toEqual([
      null,
      'already-nudged',
    ]);
    await world.wind(ABSENT_MS / 2);
    expect(await ben.ask('countDown', { seat: 0 })).toBeNull();
    expect(ada.room.seats[0]).toMatchObject({ nudge: 'countdown', waitSeconds: 60 });
    await world.wind(ABSENT_MS - 1);
    expect(await ben.ask('setSeat', { seat: 0, kind: 'easy' })).toBe('seat-protected');
    await world.wind(1);
    expect(await ben.ask('setSeat', { seat: 0, kind: 'easy' })).toBeNull();
  });

  test('ends with their move', async () => {
    const { ada, ben, players } = await startMatch(world);
    await ben.ask('nudge', { seat: 0 });
    await world.wind(ABSENT_MS / 2);
    await ben.ask('countDown', { seat: 0 });
    await play(players, 2);
    await world.wind(2 * ABSENT_MS);
    expect(ada.room.seats[0]).toMatchObject({ nudge: '', waitSeconds: 0, absent: false });
  });

  test('is left to the clock, if there is one', async () => {
    const { ben } = await startMatch(world, { clock: { secondsPerTurn: 600 } });
    expect(await ben.ask('nudge', { seat: 0 })).toBe('has-clock');
  });

  test('goes on where it was after a reload, and after a restart', async () => {
    const { code, ada, ben } = await startMatch(world);
    await ada.leave();
    await world.wind(20_000);
    await ben.leave();
    expect((await Player.join(world, code, 'Ben')).room.seats[0].waitSeconds).toBe(40);
    await world.wind(10_000);
    await world.restart();
    expect((await Player.join(world, code, 'Ben')).room.seats[0].waitSeconds).toBe(30);
  });

  test('does not start during a pause', async () => {
    const { ada, ben, players } = await startMatch(world, { clock: { secondsPerTurn: 30 } });
    for (const player of players) await player.ask('offer', { kind: 'pause', agree: true });
    await ada.leave();
    await world.wind(2 * ABSENT_MS);
    expect(await ben.ask('setSeat', { seat: 0, kind: 'human' })).toBe('seat-protected');
  });

  test('who hosts a lobby and left before choosing an army lets the others take over', async () => {
    const { code, hostToken } = await world.create({ game: 'tank-wars' });
    const host = await Player.sit(world, code, 'Ada', { hostToken });
    const ben = await Player.sit(world, code, 'Ben');
    await host.leave();
    expect(await ben.ask('setSeat', { seat: 0, kind: 'human' })).toBe('host-only');
    await world.wind(ABSENT_MS);
    for (const kind of ['human', 'easy']) expect(await ben.ask('setSeat', { seat: 0, kind })).toBeNull();
  });
});

describe('under a clock of three days', () => {
  const TERMS = { clock: { daysPerTurn: 3 } };
  const TURN_MS = 3 * 86_400_000;
  const takeFirstSeat = (player) => player.ask('setSeat', { seat: 0, kind: 'human' });

  test('someone who leaves the lobby before they are ready has three days, also through a restart', async () => {
    const { code, hostToken } = await world.create({ ...TERMS, game: 'tank-wars' });
    await (await Player.sit(world, code, 'Ada', { hostToken })).leave();
    await Player.sit(world, code, 'Ben');
    await world.wind(TURN_MS - 1);
    await world.restart();
    const ben = await Player.join(world, code, 'Ben');
    expect(await takeFirstSeat(ben)).toBe('host-only');
    await world.wind(1);
    expect(await takeFirstSeat(ben)).toBeNull();
  });

  test('someone who has never moved has all of their first turn, and only a minute of the next', async () => {
    const { ada, ben } = await startMatch(world, TERMS);
    await ada.leave();
    await world.wind(TURN_MS - 1);
    expect(await takeFirstSeat(ben)).toBe('seat-protected');
    await world.wind(1);
    await play([ben], 1);
    expect(await takeFirstSeat(ben)).toBe('seat-protected');
    await world.wind(ABSENT_MS);
    expect(await takeFirstSeat(ben)).toBeNull();
  });

  test('someone who asks for a rematch and closes the page keeps their seat in it', async () => {
    const { ada, ben, players } = await startMatch(world, TERMS);
    await ada.ask('resign', { seat: 0 });
    for (const player of players) await player.ask('rematch');
    const alone = await Player.join(world, ben.room.rematchCode, 'Ben');
    await world.wind(2 * ABSENT_MS);
    expect(await takeFirstSeat(alone)).toBe('host-only');
  });
});

describe('a wish for a rematch', () => {
  async function askedByAda() {
    const match = await startMatch(world);
    await match.ada.ask('resign', { seat: 0 });
    await match.ada.ask('rematch');
    return match;
  }

  test('waits for someone who reloads', async () => {
    const { code, ada, ben } = await askedByAda();
    await ben.leave();
    await world.wind(RELOAD_MS - 1);
    const back = await Player.join(world, code, 'Ben');
    await world.wind(RELOAD_MS);
    expect([ada.room.rematchCode, back.room.seats[0].wantsRematch]).toEqual(['', true]);
  });

  test('leaves with whoever asked', async () => {
    const { ada, ben } = await askedByAda();
    await ada.leave();
    await world.wind(RELOAD_MS);
    expect([ben.room.rematchCode, ben.room.seats[0].wantsRematch]).toEqual(['', false]);
  });

  test('can be made again once both have left', async () => {
    const { code, players } = await askedByAda();
    for (const player of players) await player.leave();
    await world.wind(RELOAD_MS);
    const back = await Player.join(world, code, 'Ada');
    expect(back.room.seats[0].wantsRematch).toBe(false);
    await back.ask('rematch');
    expect(back.room.rematchCode).not.toBe('');
  });
});

describe('a draw that two of three have offered', () => {
  test('is agreed when the third resigns', async () => {
    const { players } = await startThree();
    for (const player of players.slice(0, 2)) await player.ask('offer', { kind: 'draw', agree: true });
    await players[2].ask('resign', { seat: 2 });
    expect(players[0].outcome).toEqual({ result: 'draw', seats: [0, 1], reason: 'agreement' });
  });

  test('is agreed when the third forfeits', async () => {
    const { players } = await startThree({ clock: { secondsPerTurn: 30 } });
    const [ada, ben, cy] = players;
    for (const player of [ada, ben]) await player.ask('offer', { kind: 'draw', agree: true });
    while (!ada.outcome && ada.seq < 20) {
      if (cy.seatToAct === undefined) await play([ada, ben], 1);
      else await world.wind(30_000);
    }
    expect(ada.outcome).toEqual({ result: 'draw', seats: [0, 1], reason: 'agreement' });
  });
});

test('the host hears someone who chats in the lobby before sitting down', async () => {
  const { code, hostToken } = await world.create();
  const host = await Player.sit(world, code, 'Ada', { hostToken });
  await (await Player.join(world, code, 'Ben')).ask('say', { text: 'Which side?', name: 'Ben' });
  expect(host.heard).toEqual(['Which side?']);
});

test('a name must show something', async () => {
  const { code } = await world.create();
  const ghost = await Player.join(world, code, 'Ghost');
  expect(await ghost.ask('sit', { name: '\u200b', nonce: 'n' })).toBe('malformed');
});
