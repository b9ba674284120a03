import { GAMES } from '../games';
import { Player } from './support/player';
import { BOT_PACE_MS, World } from './support/world';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];
const TEAMS = [0, 1, 0, 1];

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

async function seated(count, { game = 'table-tank', loadout, options } = {}) {
  const seats = NAMES.map(() => 'human');
  const { code, hostToken } = await world.create({
    game,
    seats,
    preset: 'standard',
    options: { teams: TEAMS, ...options },
  });
  const players = [];
  for (const name of NAMES.slice(0, count))
    players.push(await Player.sit(world, code, name, { loadout, ...(name === 'Ada' && { hostToken }) }));
  return { code, players };
}

describe('in the lobby', () => {
  test('a player changes sides by moving to a free seat, once however often it is asked', async () => {
    const {
      players: [ada, ben],
    } = await seated(2);
    const move = (player, seat, to) => player.ask('moveSeat', { seat, to });
    expect([await move(ben, 1, 0), await move(ben, 0, 2)]).toEqual(['seat-taken', 'not-your-seat']);
    expect([await move(ben, 1, 2), await move(ben, 1, 2)]).toEqual([null, 'not-your-seat']);
    expect([ben.seats, ada.room.seats.map(({ name }) => name)]).toEqual([[2], ['Ada', '', 'Ben', '']]);
  });

  test('an army that is over the new seat’s budget is chosen again', async () => {
    const { game, loadout } = GAMES.find((each) => each.game === 'tank-wars');
    const {
      players: [ada],
    } = await seated(1, { game, loadout, options: { handicaps: [null, null, { budget: 25 }, null] } });
    await ada.ask('moveSeat', { seat: 0, to: 1 });
    expect(ada.room.seats[1].ready).toBe(true);
    await ada.ask('moveSeat', { seat: 1, to: 2 });
    expect(ada.room.seats[2]).toMatchObject({ name: 'Ada', ready: false });
  });

  test('there is no team chat, since sides can still change', async () => {
    const {
      players: [ada],
    } = await seated(3);
    expect(await ada.ask('say', { text: 'psst', team: true })).toBe('no-partner');
  });
});

describe('in play', () => {
  test('sides are fixed', async () => {
    const {
      players: [ada],
    } = await seated(4);
    expect(await ada.ask('moveSeat', { seat: 0, to: 1 })).toBe('already-started');
  });

  test('team chat reaches partners alone, also after a restart and after the end', async () => {
    const { code, players } = await seated(4);
    const fan = await Player.join(world, code, 'Fan');
    await players[0].ask('say', { text: 'go left', team: true });
    await players[0].ask('say', { text: 'good luck' });
    expect([...players, fan].map(({ heard }) => heard.length)).toEqual([2, 1, 2, 1, 0]);
    for (const seat of [0, 2]) await players[seat].ask('resign', { seat });

    await world.restart();
    const again = await Promise.all(['Ben', 'Cy', 'Fan'].map((name) => Player.join(world, code, name)));
    expect(again.map(({ heard }) => heard)).toEqual([['good luck'], ['go left', 'good luck'], []]);
  });

  describe('a team chat is offered and taken only if a partner can read it', () => {
    /** Each name sits in the seats where it stands, and null is a bot. Gives each one's chat, and what trying it brings. */
    async function teamChatsOf(names, change = () => undefined) {
      const seats = names.map((name) => (name ? 'human' : 'easy'));
      const { code } = await world.create({ seats, options: { teams: TEAMS } });
      const players = {};
      for (const [seat, name] of names.entries())
        if (name) players[name] = await Player.sit(world, code, name, { seat });
      await change(players);
      const chats = {};
      for (const [name, player] of Object.entries(players))
        chats[name] = [player.team, await player.ask('say', { text: 'psst', team: true })];
      return chats;
    }
    const NONE = [undefined, 'no-partner'];

    test('not one who also plays for the other side', async () => {
      expect(await teamChatsOf(['Ada', 'Ada', 'Cy', 'Di'])).toEqual({ Ada: NONE, Cy: NONE, Di: NONE });
    });

    test('not a bot, but one at the same device', async () => {
      expect(await teamChatsOf(['Ada', 'Ben', 'Ada', null])).toEqual({ Ada: [[0, 2], null], Ben: NONE });
    });

    test('not one who has left, but one whom a bot stands in for', async () => {
      const { Ada, Ben } = await teamChatsOf(NAMES, async ({ Cy, Di }) => {
        await Cy.ask('setSeat', { seat: 2, kind: 'human' });
        await Di.ask('setSeat', { seat: 3, kind: 'easy' });
      });
      expect([Ada, Ben]).toEqual([NONE, [[1, 3], null]]);
    });
  });

  test('pointing reaches partners alone, is limited in rate, and is not stored', async () => {
    const { code, players } = await seated(4);
    const fan = await Player.join(world, code, 'Fan');
    const before = world.recordOf(code);
    expect(await players[1].ask('point', { x: 2, y: 3 })).toBeNull();
    const place = { seat: 1, x: 2, y: 3 };
    expect([...players, fan].map(({ pointed }) => pointed)).toEqual([
      undefined,
      place,
      undefined,
      place,
      undefined,
    ]);
    expect([await fan.ask('point', { x: 1, y: 1 }), await players[1].ask('point', { x: 'a1' })]).toEqual([
      'no-partner',
      'malformed',
    ]);
    const answers = [];
    for (let tap = 0; tap < 20; tap++) answers.push(await players[1].ask('point', { x: 1, y: 1 }));
    expect(answers.at(-1)).toBe('too-fast');
    expect(world.recordOf(code)).toEqual(before);
  });

  test.each(GAMES)(
    'in $game a partner plays on alone, a side wins whole, and the rematch keeps the teams',
    async ({ game, loadout }) => {
      const { players } = await seated(4, { game, loadout });
      const [ada, ben, cy, di] = players;
      await ada.ask('resign', { seat: 0 });
      await ben.ask('resign', { seat: 1 });
      expect(ada.outcome).toBeNull();
      await di.ask('resign', { seat: 3 });
      expect(cy.outcome).toMatchObject({ result: 'win', winner: 2, winners: [0, 2] });

      for (const player of players) await player.ask('rematch', null);
      const next = await Player.join(world, ada.room.rematchCode, 'Ada');
      expect([next.snapshot.options.teams, next.room.seats.map(({ wins }) => wins)]).toEqual([
        TEAMS,
        [1, 0, 1, 0],
      ]);
    },
  );

  test('friends play together against bots', async () => {
    const seats = ['human', 'easy', 'human', 'easy'];
    const { code } = await world.create({ seats, preset: 'blitz', options: { teams: TEAMS } });
    const friends = [await Player.sit(world, code, 'Ada'), await Player.sit(world, code, 'Cy')];
    while (!friends[0].outcome) {
      const mover = friends.find(({ seatToAct }) => seatToAct !== undefined);
      await (mover ? mover.move() : world.wind(8 * BOT_PACE_MS));
    }
    expect([
      [0, 2],
      [1, 3],
    ]).toContainEqual(friends[0].outcome.winners);
  });
});
