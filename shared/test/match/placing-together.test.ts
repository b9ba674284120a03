// Tank Wars' set-up by sealed orders, in a match that is otherwise played in turns.
import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { openReplay, parseReplayJson } from '@tabletop-tanks/shared/files/replay-file';
import { games } from '@tabletop-tanks/shared/games';
import { DOCTRINE_IDS, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { suggestFormation } from '@tabletop-tanks/shared/games/tank-wars/rules/placing';
import { Player } from './support/player';
import { World } from './support/world';

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

const TURN_MS = 60_000;
const loadout = { name: 'One', tanks: [{ class: 'medium', move: 8 }] };
const place = (x, y = 5.125) => ({ type: 'place', tanks: [{ x, y, heading: 0 }] });
const order = (player, intent, seq = player.seq) => player.ask('act', { seq, intent });

async function start(names = ['Ada', 'Ben'], first = 1) {
  const { code } = await world.create({
    game: 'tank-wars',
    preset: 'standard',
    options: { first },
    seats: names.map(() => 'human'),
    clock: { secondsPerTurn: TURN_MS / 1000 },
  });
  const players = [];
  for (const name of names) players.push(await Player.sit(world, code, name, { loadout }));
  return [code, ...players];
}

test('a formation is secret and can be replaced until all are in, and then turns begin with a full clock', async () => {
  const [code, ada, ben] = await start();
  expect([await order(ada, place(3)), await order(ada, place(4)), await order(ada, place(30))]).toEqual([
    null,
    null,
    'bad-tank',
  ]);
  expect(await order(ben, { type: 'end-turn' })).toBe('place-first');
  expect([world.recordOf(code).toAct, JSON.stringify(ben.received).includes('5.125')]).toEqual([[1], false]);
  await order(ben, place(44));
  const [{ orders, events }] = ada.entries;
  expect([orders.map(({ intent }) => intent), events.map(({ type }) => type)]).toEqual([
    [place(4), place(44)],
    ['placed', 'placed', 'turn'],
  ]);
  const { toAct, clock } = world.recordOf(code);
  expect([toAct, clock.deadline - world.time.now()]).toEqual([[1], TURN_MS]);
  expect([await order(ben, place(44), 0), await order(ben, { type: 'end-turn' })]).toEqual(['stale', null]);
});

test('whoever runs out of time gets the suggested formation, and the replay verifies', async () => {
  const [code, ada, ben] = await start();
  await order(ada, place(4));
  await world.wind(TURN_MS);
  const { header } = world.recordOf(code);
  expect(ben.entries[0].events[1]).toEqual({
    type: 'placed',
    seat: 1,
    tanks: suggestFormation(header.state, 1),
  });
  await ben.ask('resign', { seat: 1 });
  const module = games['tank-wars'];
  const file = unwrap(parseReplayJson(JSON.parse(JSON.stringify(await world.replayOf(code)))));
  expect([file.version, verifyReplay(module.rules, unwrap(openReplay(module, file))).ok]).toEqual([2, true]);
});

test('formations outlast the resignation of whoever was to move first', async () => {
  const [code, ada, ben, cy] = await start(['Ada', 'Ben', 'Cy']);
  await order(ada, place(4));
  await ben.ask('resign', { seat: 1 });
  await order(cy, place(44, 30), 0);
  expect([cy.entries[1].orders.map(({ intent }) => intent), world.recordOf(code).toAct]).toEqual([
    [place(4), place(44, 30)],
    [2],
  ]);
});

test.each(DOCTRINE_IDS)('bots never mirror %s, or each other', async (doctrine) => {
  for (let match = 0; match < 5; match++) {
    const seats = ['easy', 'human', 'normal', 'easy'];
    const { code } = await world.create({ game: 'tank-wars', preset: 'standard', seats });
    await Player.sit(world, code, 'Ada', { loadout: shippedArmy(doctrine, 100) });
    expect(new Set(world.recordOf(code).header.loadouts.map(({ name }) => name)).size).toBe(4);
  }
});
