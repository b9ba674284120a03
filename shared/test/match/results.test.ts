import { inboxItemsOf } from '@tabletop-tanks/shared/match/effects/inbox-items';
import { countMatch, factsOf, resultAgainst } from '@tabletop-tanks/shared/match/effects/results';
import { withoutPlayer } from '@tabletop-tanks/shared/match/seats/deleted-player';
import { uniq } from 'es-toolkit';
import fc from 'fast-check';
import { play, Player, tokenOf } from './support/player';
import { BOT_PACE_MS, World } from './support/world';

/** A match between players, whose ids are their names. Ada moves first. */
async function table(names = ['Ada', 'Ben'], options = {}) {
  const world = new World();
  const { code } = await world.create({ seats: names.map(() => 'human'), options: { first: 0, ...options } });
  const join = (name, more) => Player.join(world, code, name, { playerId: name, ...more });
  const sit = async (name) => {
    const player = await join(name);
    expect(await player.ask('sit', { name, nonce: name })).toBeNull();
    return player;
  };
  const players = [];
  for (const name of names) players.push(await sit(name));
  const count = () => {
    const record = world.recordOf(code);
    const results = inboxItemsOf(record).map(({ player, result }) => [player, result?.result ?? null]);
    return { ...Object.fromEntries(results), isRated: countMatch(factsOf(record)).isRated };
  };
  const botMoves = async () => {
    const { seq } = world.recordOf(code);
    while (world.recordOf(code).seq === seq) await world.wind(BOT_PACE_MS);
  };
  return { world, code, players, join, sit, count, botMoves };
}

const resign = async (player) => expect(await player.ask('resign', { seat: player.seats[0] })).toBeNull();
const hand = async (player, seat, kind) => expect(await player.ask('setSeat', { seat, kind })).toBeNull();

/** Ada keeps Ben waiting until he may hand her seat on. */
async function withAdaAway() {
  const match = await table();
  await match.players[0].leave();
  await match.world.wind(61_000);
  return { ...match, ben: match.players[1] };
}

test.each([
  ['loses', 0, { Ada: 'lost', Ben: 'won', isRated: true }],
  ['wins', 1, { Ada: null, Ben: 'lost', isRated: false }],
])('someone lets a bot make a move, takes the seat back, and %s', async (_, loser, expected) => {
  const { players, count, botMoves } = await table();
  await hand(players[0], 0, 'hard');
  await botMoves();
  await players[0].ask('reclaim', { seat: 0 });
  await resign(players[loser]);
  expect(count()).toEqual(expected);
});

test('a bot that is sent away before it moves changes nothing', async () => {
  const { players, count } = await table();
  await hand(players[0], 0, 'hard');
  await players[0].ask('reclaim', { seat: 0 });
  await resign(players[1]);
  expect(count()).toEqual({ Ada: 'won', Ben: 'lost', isRated: true });
});

test('whoever leaves a seat gets its loss, and so does whoever followed them', async () => {
  const { players, count, sit } = await table();
  await play(players, 2);
  await hand(players[0], 0, 'human');
  await resign(await sit('Cy'));
  expect(count()).toEqual({ Ada: 'lost', Cy: 'lost', Ben: 'won', isRated: true });
});

test('leaving and sitting down again does not hide a bot’s help', async () => {
  const { players, count, sit, botMoves } = await table();
  await hand(players[0], 0, 'hard');
  await botMoves();
  await hand(players[0], 0, 'human');
  await sit('Ada');
  await resign(players[1]);
  expect(count()).toEqual({ Ada: null, Ben: 'lost', isRated: false });
});

test('sharing a seat’s link with another player dodges no loss', async () => {
  const { players, count, join } = await table();
  await players[0].ask('share', { seat: 0, token: tokenOf('link') });
  await resign(await join('Cy', { token: tokenOf('link') }));
  expect(count()).toEqual({ Ada: 'lost', Cy: 'lost', Ben: 'won', isRated: true });
});

test('putting a bot in an absent opponent’s seat dodges no loss, and wins them nothing', async () => {
  const { ben, count, botMoves } = await withAdaAway();
  await hand(ben, 0, 'easy');
  await botMoves();
  await resign(ben);
  expect(count()).toEqual({ Ada: null, Ben: 'lost', isRated: true });
});

test('someone who comes back from a bot that was forced on them keeps their win', async () => {
  const { ben, count, botMoves, join } = await withAdaAway();
  await hand(ben, 0, 'easy');
  await botMoves();
  await (await join('Ada')).ask('reclaim', { seat: 0 });
  await resign(ben);
  expect(count()).toEqual({ Ada: 'won', Ben: 'lost', isRated: true });
});

test('taking an absent opponent’s seat dodges no loss', async () => {
  const { ben, count } = await withAdaAway();
  await hand(ben, 0, 'human');
  await ben.ask('sit', { name: 'Ben', nonce: 'again' });
  await ben.ask('resign', { seat: 1 });
  expect(count()).toEqual({ Ada: null, Ben: 'lost', isRated: true });
});

test('a player who is out and leaves keeps their team’s win', async () => {
  const { players, count } = await table(['Ada', 'Ben', 'Cy', 'Di'], { teams: [0, 1, 0, 1] });
  await resign(players[0]);
  await hand(players[0], 0, 'human');
  for (const seat of [1, 3]) await resign(players[seat]);
  expect(count()).toEqual({ Ada: 'won', Ben: 'lost', Cy: 'won', Di: 'lost', isRated: true });
});

test('a win is still rated when the loser has been deleted', async () => {
  const { world, code, players } = await table();
  await resign(players[0]);
  expect(countMatch(factsOf(withoutPlayer(world.recordOf(code), 'Ada'))).isRated).toBe(true);
});

const holder = fc.record({
  player: fc.constantFrom('ada', 'ben', 'cy', 'di', 'eve', 'flo', 'gus', null),
  bot: fc.constant(null),
  handover: fc.constantFrom(undefined, undefined, 'chosen', 'forced'),
});
const anyMatch = fc
  .record({
    seats: fc.array(fc.array(holder, { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 4 }),
    leaders: fc.constantFrom([0], [1], [0, 1]),
    ruling: fc.constantFrom(null, null, null, 0, 1, 'draw', 'void'),
  })
  .map(({ seats, leaders, ruling }) => ({
    hasRatedTerms: true,
    ruling,
    participants: seats.flatMap((holders, seat) =>
      holders.map((one, index) => ({
        ...one,
        seat,
        side: seat,
        isLate: index > 0,
        result: !leaders.includes(seat) ? 'lost' : leaders.length > 1 ? 'drawn' : 'won',
      })),
    ),
  }));

test('no handover dodges a loss or earns a win, and a ruling replaces the board', () => {
  let ratedCount = 0;
  const property = fc.property(anyMatch, (facts) => {
    const { seats, players, isRated } = countMatch(facts);
    const starters = facts.participants.filter(({ isLate }) => !isLate);
    const resultOf = (id) => players.find(({ player }) => player === id).result;
    const areDistinct = uniq(starters.map(({ player }) => player).filter(Boolean)).length === seats.length;
    ratedCount += Number(isRated);
    if (facts.ruling !== null) {
      const otherBoard = facts.participants.map((one) => ({ ...one, result: 'won' }));
      expect(countMatch({ ...facts, participants: otherBoard })).toEqual(countMatch(facts));
    }
    if (facts.ruling === 'void')
      expect([isRated, players.some(({ result }) => result)]).toEqual([false, false]);
    if (!areDistinct) return expect(isRated).toBe(false);
    for (const [seat, { player, result }] of seats.entries()) {
      if (result === 'lost') expect(resultOf(player)).toBe('lost');
      else if (starters[seat].handover === 'chosen')
        expect([resultOf(player), isRated]).toEqual([null, false]);
    }
    const stayed = facts.participants.filter(
      ({ seat, isLate, handover }) => seats[seat].result !== 'lost' || (!isLate && !handover),
    );
    const losersStay = starters
      .filter((one) => !stayed.includes(one))
      .map((one) => ({ ...one, handover: undefined }));
    expect(countMatch({ ...facts, participants: [...stayed, ...losersStay] }).isRated).toBe(isRated);
    const opposite = { won: 'lost', lost: 'won', drawn: 'drawn' };
    for (const own of seats)
      for (const other of seats)
        expect(resultAgainst(other, own)).toBe(opposite[resultAgainst(own, other)] ?? null);
  });
  fc.assert(property, { seed: 30, numRuns: 2000 });
  expect(ratedCount).toBeGreaterThan(100);
});
