import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { checkSetUp, createMatch } from '@tabletop-tanks/shared/match/life/create';
import { withoutPlayer } from '@tabletop-tanks/shared/match/seats/deleted-player';
import { createMatchSchema } from '@tabletop-tanks/shared/protocol/http';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { Player } from './support/player';
import { World } from './support/world';

const PARTY_GAMES = Object.keys(games);
const humans = (count) => Array(count).fill('human');
const party = (count = 8, more = {}) => ({
  game: 'pencil-battle',
  preset: 'party',
  seats: humans(count),
  ...more,
});
const namesIn = ({ room }) => room.seats.map(({ kind, name }) => name || kind);
const optionsOf = (game, request, count, preset?) =>
  unwrap(configureGame(games[game].rules, request, count, preset));

let world;
beforeEach(() => void (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

/** Seats each name at the seat given for it. Ada is the host. */
async function gather(request, seats) {
  const { code, hostToken } = await world.create(request);
  const players = [];
  for (const [name, seat] of Object.entries(seats))
    players.push(await Player.sit(world, code, name, { seat, ...(name === 'Ada' && { hostToken }) }));
  return [code, ...players];
}

describe('start', () => {
  test.each(PARTY_GAMES)('begins a party of %s with those who are seated, on their board', async (game) => {
    const [code, ada, ben] = await gather(party(8, { game }), { Ada: 1, Ben: 5 });
    await ada.ask('setSeat', { seat: 7, kind: 'easy' });
    expect(await ada.ask('start')).toBeNull();
    expect([ben.room.phase, namesIn(ben), ada.seats, ben.seats]).toEqual([
      'playing',
      ['Ada', 'Ben', 'easy'],
      [0],
      [1],
    ]);
    expect(ben.snapshot.options).toEqual(optionsOf(game, {}, 3, 'party'));
    expect(world.recordOf(code).clock).toMatchObject({ turnMs: 20_000, timeouts: [0, 0, 0] });
    await world.wind(10 * 60_000);
    expect(verifyReplay(games[game].rules, await world.replayOf(code)).error).toBeUndefined();
  });

  test('is for the host, needs two players on two sides, and happens once', async () => {
    const teams = [0, 1, 0, 1, 0, 1, 0, 1];
    const [code, ada] = await gather(party(8, { options: { teams } }), { Ada: 0 });
    expect(await ada.ask('start')).toBe('too-few-seated');
    const ben = await Player.sit(world, code, 'Ben', { seat: 4 });
    expect(await ada.ask('start')).toBe('one-side-seated');
    await ada.ask('setSeat', { seat: 7, kind: 'hard' });
    expect([await ben.ask('start'), await ben.ask('setSeatCount', { count: 4 })]).toEqual([
      'host-only',
      'host-only',
    ]);
    await Promise.all([ada.line.send('start'), ada.line.send('start')]);
    expect([ada.refusal.code, ada.snapshot.options.teams]).toEqual(['already-started', [0, 0, 1]]);
    expect(await ada.ask('setSeatCount', { count: 4 })).toBe('already-started');
  });

  test('gives a legal loadout to whoever has not picked one, and keeps the others’', async () => {
    const { rules, bots } = games['tank-wars'];
    const options = { handicaps: [null, null, { budget: 50 }] };
    const [code, ada] = await gather({ game: 'tank-wars', seats: humans(3), options }, { Ada: 0, Ben: 2 });
    const loadout = bots.easy.chooseLoadout(ada.snapshot.options, seededDice('army'), 0);
    await ada.ask('ready', { seat: 0, loadout });
    expect(await ada.ask('start')).toBeNull();
    const { header } = world.recordOf(code);
    expect([header.options.handicaps, header.loadouts[0]]).toEqual([[null, { budget: 50 }], loadout]);
    expect(rules.checkLoadout(header.options, header.loadouts[1], 1).ok).toBe(true);
  });

  test.each([
    ['table-tank', { first: 3 }, 1],
    ['table-tank', { first: 2 }, null],
    ['pencil-battle', { first: 1, teams: [0, 1, 1, 0] }, 0],
  ])('in %s with %j keeps the first move with its player', async (game, options, first) => {
    const [, ada] = await gather({ game, seats: humans(4), options }, { Ada: 1, Ben: 3 });
    expect(await ada.ask('start')).toBeNull();
    expect(ada.snapshot.options.first).toBe(first);
  });

  test('passes to the players once a party’s host has been away for a while', async () => {
    const [, ada, ben] = await gather(party(), { Ada: 0, Ben: 1, Cy: 2 });
    await ada.leave();
    await world.wind(59_000);
    expect(await ben.ask('start')).toBe('host-only');
    await world.wind(1000);
    expect(await ben.ask('start')).toBeNull();
    expect(namesIn(ben)).toEqual(['Ada', 'Ben', 'Cy']);
  });
});

describe('setSeatCount', () => {
  test('drops open seats, then bots, and never a person', async () => {
    const seats = ['easy', 'human', 'human', 'hard', 'human', 'human', 'human'];
    const [code, ada, , cy] = await gather(
      { game: 'pencil-battle', preset: 'party', seats },
      { Ada: 1, Ben: 4, Cy: 6 },
    );
    expect(await ada.ask('setSeatCount', { count: 2 })).toBe('seats-in-use');
    await ada.ask('setSeatCount', { count: 6 });
    expect([namesIn(cy), cy.seats, cy.room.phase]).toEqual([
      ['easy', 'Ada', 'human', 'hard', 'Ben', 'Cy'],
      [5],
      'lobby',
    ]);
    await ada.ask('setSeatCount', { count: 4 });
    expect(world.recordOf(code).header.names).toEqual([expect.stringMatching(/easy/i), 'Ada', 'Ben', 'Cy']);
  });

  test('changes a default map with the count, and tells everyone the options', async () => {
    const [code, ada] = await gather({ preset: 'standard', clock: { secondsPerTurn: 30 } }, { Ada: 0 });
    const fan = await Player.join(world, code, 'Fan');
    for (const count of [4, 3, 2]) {
      expect(await ada.ask('setSeatCount', { count })).toBeNull();
      expect(fan.snapshot.options).toEqual(optionsOf('table-tank', {}, count, 'standard'));
      expect(world.recordOf(code).clock.timeouts).toHaveLength(count);
    }
    expect([
      await ada.ask('setSeatCount', { count: 5 }),
      await ada.ask('setSeatCount', { count: 9 }),
    ]).toEqual(['only-party', 'malformed']);
  });

  test('keeps a chosen map, and refuses more seats than it has', async () => {
    const [, ada] = await gather({ options: { map: 'matchbox' } }, { Ada: 0 });
    expect(await ada.ask('setSeatCount', { count: 3 })).toBe('seat-count');
  });

  test('adds the teams that a game needs', async () => {
    const [, ada] = await gather({ game: 'pencil-battle' }, { Ada: 0 });
    await ada.ask('setSeatCount', { count: 4 });
    expect(ada.snapshot.options.teams).toEqual([0, 1, 0, 1]);
  });

  test('keeps a countdown with its seat', async () => {
    const [, ada, ben] = await gather({ game: 'tank-wars', seats: humans(4) }, { Ada: 0, Ben: 3 });
    await ben.leave();
    await world.wind(30_000);
    await ada.ask('setSeatCount', { count: 2 });
    expect(ada.room.seats.map(({ waitSeconds }) => waitSeconds)).toEqual([0, 30]);
  });

  test('is refused for a match that goes on from a position', async () => {
    const options = optionsOf('table-tank', {}, 3);
    const position = games['table-tank'].rules.start(options, [null, null, null], seededDice('position'));
    const [, ada] = await gather({ seats: humans(3), position }, { Ada: 0, Ben: 1 });
    expect([await ada.ask('setSeatCount', { count: 4 }), await ada.ask('start')]).toEqual([
      'seats-of-position',
      'seats-of-position',
    ]);
  });
});

test.each([
  ['standard', 'still-expected'],
  ['party', null],
])('a challenged seat is never dropped by a count, and with %s, start answers %s', async (preset, answer) => {
  const request = createMatchSchema.parse({
    game: 'pencil-battle',
    preset,
    seats: ['human', 'human', 'human'],
    options: { teams: [0, 1, 1] },
  });
  const reserved = ['Ada', 'Ben', 'Cy'].map((name) => ({ id: name, name }));
  const { code } = unwrap(
    await createMatch(world.ports, request, unwrap(checkSetUp(games, request)), { host: 'Ada', reserved }),
  );
  const [ada, cy] = [
    await Player.join(world, code, 'Ada', { playerId: 'Ada' }),
    await Player.join(world, code, 'Cy', { playerId: 'Cy' }),
  ];
  await cy.ask('ready', { seat: 2, loadout: 'standard' });
  expect([await ada.ask('setSeatCount', { count: 2 }), await ada.ask('start')]).toEqual([
    'seats-in-use',
    answer,
  ]);
});

describe('a party’s rematch', () => {
  /** Ada, the host, has left before the others ask for it. */
  async function rematchWithoutAda(beforeAsking?) {
    const { code, hostToken } = await world.create(party(3));
    const players = [];
    for (const name of ['Ada', 'Ben', 'Cy']) {
      players.push(
        await Player.join(world, code, name, { playerId: name, ...(name === 'Ada' && { hostToken }) }),
      );
      await players.at(-1).ask('sit', { name, nonce: name });
    }
    for (const seat of [0, 1]) await players[seat].ask('resign', { seat });
    await players[0].leave();
    await world.wind(10_000);
    await beforeAsking?.(code);
    for (const player of players.slice(1)) expect(await player.ask('rematch')).toBeNull();
    const { rematchCode } = world.recordOf(code);
    const join = (name) => Player.join(world, rematchCode, name, { playerId: name });
    return { code: rematchCode, join, ben: await join('Ben'), cy: await join('Cy') };
  }

  test('is started by any player, without whoever has not come', async () => {
    const { code, ben, cy } = await rematchWithoutAda();
    expect(await (await Player.join(world, code, 'Fan')).ask('start')).toBe('host-only');
    expect(await ben.ask('start')).toBeNull();
    expect([cy.room.phase, namesIn(cy), cy.seats, cy.room.seats[1].wins]).toEqual([
      'playing',
      ['Ben', 'Cy'],
      [1],
      1,
    ]);
  });

  test('is the host’s to start while the host is there', async () => {
    const { ben, join } = await rematchWithoutAda();
    await join('Ada');
    expect(await ben.ask('start')).toBe('host-only');
  });

  test('goes on without a deleted player', async () => {
    const { ben } = await rematchWithoutAda((code) =>
      world.loaded.get(code).controller.match.revise((record) => withoutPlayer(record, 'Ada')),
    );
    expect(namesIn(ben)).toEqual(['human', 'Ben', 'Cy']);
  });

  test('grows for newcomers, up to eight', async () => {
    const { code, ben } = await rematchWithoutAda();
    for (const name of ['Di', 'Eve', 'Flo', 'Gus', 'Hal']) await Player.sit(world, code, name);
    expect(namesIn(ben)).toEqual(['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal']);
    expect(ben.snapshot.options).toEqual(optionsOf('pencil-battle', {}, 8, 'party'));
    const ninth = await Player.join(world, code, 'Ivy');
    expect(await ninth.ask('sit', { name: 'Ivy', nonce: 'Ivy' })).toBe('table-full');
  });
});
