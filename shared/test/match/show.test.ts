import { TAUNT_LIMIT } from '@tabletop-tanks/shared/protocol/chat';
import { SHOW } from '@tabletop-tanks/shared/protocol/show';
import { range } from 'es-toolkit';
import { GAMES } from '../games';
import { play, Player, startMatch, tokenOf } from './support/player';
import { World } from './support/world';

const ROUTE = { seq: 0, intents: [{ type: 'drive', route: ['east'] }] };
const ARROW = { shape: 'arrow', from: { x: 1, y: 2 }, to: { x: 3, y: 4 } };

let world;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.errors).toEqual([]));

const watch = (code, name = 'Fan') => Player.join(world, code, name, { show: true });
const tick = () => world.wind(SHOW.gapMs);

describe('aim', () => {
  test('reaches the watchers who ask for it, late ones too, and nobody else, and is not stored', async () => {
    const { code, ada } = await startMatch(world);
    const [fan, oldClient, ben] = [
      await watch(code),
      await Player.join(world, code, 'Old'),
      await watch(code, 'Ben'),
    ];
    const stored = JSON.stringify(world.store.matches.get(code));
    expect(await ada.ask('aim', ROUTE)).toBeNull();
    await tick();
    expect([fan, await watch(code, 'Late'), oldClient, ben].map(({ shown }) => shown)).toEqual([
      [{ aim: ROUTE }],
      [{ aim: ROUTE }],
      [],
      [],
    ]);
    expect(JSON.stringify(world.store.matches.get(code))).toBe(stored);
    await ada.move();
    expect((await watch(code, 'Later')).shown).toEqual([]);
  });

  test('comes only from the seat to act, about this position, in the game’s own shape', async () => {
    const { code, ada, ben } = await startMatch(world);
    const fan = await watch(code);
    const tries = [
      [ben, ROUTE],
      [fan, ROUTE],
      [ada, { ...ROUTE, seq: 1 }],
      [ada, { seq: 0, intents: [{ type: 'drive', route: ['<b>'] }] }],
      [ada, { seq: 0, intents: range(3).map(() => ROUTE.intents[0]) }],
      [ada, { ...ROUTE, text: 'Hello' }],
    ];
    const refusals = [];
    for (const [sender, aim] of tries) refusals.push(await sender.ask('aim', aim));
    await tick();
    expect([refusals, fan.shown]).toEqual([
      ['not-your-turn', 'not-seated', 'stale', 'malformed', 'malformed', 'unknown-field'],
      [],
    ]);
  });

  test.each(GAMES.filter(({ rules }) => rules.isSettingUp))(
    'shows nothing of an army in $game before it is placed',
    async ({ game, loadout }) => {
      const { code, hostToken } = await world.create({ game, options: { first: 0 } });
      const ada = await Player.sit(world, code, 'Ada', { hostToken, loadout });
      expect(await ada.ask('aim', { seq: 0, intents: [] })).toBe('not-started');
      const players = [ada, await Player.sit(world, code, 'Ben', { loadout })];
      const aim = () =>
        players
          .find(({ seatToAct }) => seatToAct !== undefined)
          .ask('aim', { seq: ada.seq, piece: 0, intents: [] });
      expect(await aim()).toBe('aim-hidden');
      await play(players, 2);
      expect(await aim()).toBeNull();
    },
  );

  test('is on by default only in a private match that has not asked otherwise', async () => {
    const rooms = [];
    for (const request of [{}, { public: true }, { liveAim: false }])
      rooms.push((await startMatch(world, request)).ada.room);
    expect(rooms.map(({ liveAim }) => liveAim)).toEqual([true, false, false]);
  });

  test.each([
    ['setPublic', 'public'],
    ['setOpen', 'open'],
  ])('stays off when %s takes a match off the lists', async (type, field) => {
    const { code, hostToken } = await world.create();
    const ada = await Player.sit(world, code, 'Ada', { hostToken });
    for (const value of [true, false]) expect(await ada.ask(type, { [field]: value })).toBeNull();
    expect(ada.room).toMatchObject({ public: false, liveAim: false });
  });
});

describe('a screen in the browser of someone seated', () => {
  const screenOf = (code, name, options) =>
    Player.join(world, code, name, { watchOnly: true, show: true, ...options });

  test.each([
    ['their big screen', { ownScreen: true }],
    ['an embed', {}],
  ])('as %s gets reactions, but no aim, drawing or spectators’ chat', async (_, options) => {
    const { code, ada } = await startMatch(world);
    const [screen, fan] = [await screenOf(code, 'Ben', options), await watch(code)];
    await ada.ask('setCommentator', { id: fan.id });
    await ada.ask('aim', ROUTE);
    await fan.ask('draw', ARROW);
    await fan.ask('react', { reaction: 'wow' });
    await fan.ask('say', { text: 'Go east' });
    await tick();
    const [late, strangers] = [await screenOf(code, 'Ben', options), await screenOf(code, 'Di', options)];
    expect([screen.shown, screen.heard]).toEqual([[{ reactions: { wow: 1 } }], []]);
    expect([late.shown, late.heard]).toEqual([[], []]);
    expect([strangers.shown, strangers.heard]).toEqual([[{ aim: ROUTE }], ['Go east']]);
  });

  test('gets no aim if it was opened before that browser had a player', async () => {
    const { code } = await world.create({ options: { first: 0 } });
    const browser = { token: undefined, browserId: 'ben’s browser' };
    const screen = await Player.join(world, code, 'Ben', { ...browser, watchOnly: true, show: true });
    const ada = await Player.sit(world, code, 'Ada');
    const ben = await Player.join(world, code, 'Ben', { ...browser, playerId: 'ben' });
    await ben.ask('sit', { name: 'Ben', nonce: 'n' });
    expect(await ada.ask('aim', ROUTE)).toBeNull();
    await tick();
    expect(screen.shown).toEqual([]);
  });
});

describe('whoever is out', () => {
  const WOW = { reaction: 'wow' };

  /** Ada plays first, Cy has resigned, and Fan is the commentator. */
  async function startWithCyOut() {
    const { code, ada, ben } = await startMatch(world, { seats: ['human', 'human', 'human'] });
    const cy = await watch(code, 'Cy');
    await cy.ask('sit', { name: 'Cy', nonce: 'n' });
    const fan = await watch(code);
    await ada.ask('setCommentator', { id: fan.id });
    expect([await cy.ask('react', WOW), await cy.ask('resign', { seat: 2 })]).toEqual([
      'spectators-only',
      null,
    ]);
    return { code, ada, ben, cy, fan };
  }

  test('shares the watchers’ reactions, also after a reload, but never gets aim, drawings or their chat', async () => {
    const { code, ada, cy, fan } = await startWithCyOut();
    const [inPlay, screen] = [
      await watch(code, 'Ben'),
      await Player.join(world, code, 'Cy', { watchOnly: true, show: true }),
    ];
    const aim = { ...ROUTE, seq: ada.seq };
    await ada.ask('aim', aim);
    await fan.ask('draw', ARROW);
    await fan.ask('say', { text: 'Go east' });
    await fan.ask('react', { reaction: 'love' });
    const reloaded = await watch(code, 'Cy');
    expect([await cy.ask('react', WOW), await cy.ask('draw', ARROW)]).toEqual([null, 'commentator-only']);
    await tick();
    const reactions = { love: 1, wow: 1 };
    expect([fan.shown, inPlay.shown]).toEqual([[{ aim, drawings: [ARROW], reactions }], []]);
    for (const page of [cy, reloaded, screen])
      expect([page.shown, page.heard]).toEqual([[{ reactions }], []]);
  });

  test('gains nothing while their browser has another seat in play', async () => {
    const { code } = await world.create({ seats: ['human', 'human', 'human', 'human'] });
    const tabOf = (playerId, browserId) =>
      Player.join(world, code, playerId, { token: undefined, browserId, playerId, show: true });
    const [twoSeats, inPlay, otherTab] = [
      await tabOf('ada', 'tablet'),
      await tabOf('ben', 'laptop'),
      await tabOf('cy', 'laptop'),
    ];
    for (const page of [twoSeats, twoSeats, inPlay, otherTab])
      await page.ask('sit', { name: page.name, nonce: 'n' });
    expect([await twoSeats.ask('resign', { seat: 0 }), await otherTab.ask('resign', { seat: 3 })]).toEqual([
      null,
      null,
    ]);
    await (await watch(code)).ask('react', WOW);
    await tick();
    for (const page of [twoSeats, inPlay, otherTab])
      expect([page.shown, await page.ask('react', WOW)]).toEqual([[], 'spectators-only']);
  });

  test('is a player like the others once the match is over, and in its rematch', async () => {
    const { ada, ben, cy } = await startWithCyOut();
    await ben.ask('resign', { seat: 1 });
    expect(await cy.ask('react', WOW)).toBe('spectators-only');
    for (const player of [ada, ben, cy]) await player.ask('rematch');
    const again = [];
    for (const { name } of [ada, ben, cy]) again.push(await watch(cy.room.rematchCode, name));
    for (const player of again) await player.ask('ready', { seat: player.seats[0], nonce: 'n' });
    expect([again[2].room.phase, await again[2].ask('react', WOW)]).toEqual(['playing', 'spectators-only']);
  });

  test('has no tank to taunt from', async () => {
    const { cy } = await startWithCyOut();
    expect(await cy.ask('taunt', { taunt: 'yawn' })).toBe('already-out');
  });
});

describe('a taunt', () => {
  const YAWN = { taunt: 'yawn' };

  test('reaches players in their chat, and watchers as its seat and kind alone', async () => {
    const { code, ben } = await startMatch(world);
    const [fan, ada] = [await watch(code), await watch(code, 'Ada')];
    const screen = await Player.join(world, code, 'Ada', { watchOnly: true, show: true });
    expect([await ben.ask('taunt', YAWN), await fan.ask('taunt', YAWN)]).toEqual([null, 'not-seated']);
    await ben.ask('emote', { emote: 'hello' });
    await tick();
    expect(ada.received.find(({ type }) => type === 'said').notice).toMatchObject({
      author: ben.id,
      seat: 1,
      emote: 'yawn',
    });
    const shown = [{ taunts: [{ seat: 1, ...YAWN }] }];
    expect([fan.shown, fan.heard, screen.shown, ada.shown]).toEqual([shown, [], shown, []]);
  });

  test('is limited for each seat, whatever the device and across a restart', async () => {
    const { code, ben } = await startMatch(world);
    const token = tokenOf('link');
    await ben.ask('share', { seat: 1, token });
    for (let sent = 0; sent < TAUNT_LIMIT.count; sent++) expect(await ben.ask('taunt', YAWN)).toBeNull();
    await world.restart();
    const [phone, ada] = [await Player.join(world, code, 'Ben', { token }), await watch(code, 'Ada')];
    expect([
      await phone.ask('taunt', YAWN),
      await ada.ask('taunt', YAWN),
      await phone.ask('emote', { emote: 'yawn' }),
    ]).toEqual(['taunt-too-fast', null, 'malformed']);
    await world.wind(TAUNT_LIMIT.seconds * 1000);
    expect(await phone.ask('taunt', YAWN)).toBeNull();
  });
});

test('however much is sent within a tick, each watcher gets one notice', async () => {
  const { code, ada } = await startMatch(world);
  const fans = await Promise.all(range(30).map((number) => watch(code, `Fan${number}`)));
  for (const piece of range(20)) await ada.ask('aim', { ...ROUTE, piece });
  for (const fan of fans) await fan.ask('react', { reaction: 'wow' });
  expect([
    await fans[0].ask('react', { reaction: 'wow' }),
    await ada.ask('react', { reaction: 'wow' }),
  ]).toEqual(['too-fast', 'spectators-only']);
  await tick();
  expect(fans[9].shown).toEqual([{ aim: { ...ROUTE, piece: 19 }, reactions: { wow: 30 } }]);
});

test('only the commentator whom the host names draws, for the watchers alone, also after a restart', async () => {
  const { code, ada, ben } = await startMatch(world);
  const [named, other] = [await watch(code, 'Cy'), await watch(code, 'Di')];
  expect([
    await named.ask('draw', ARROW),
    await ben.ask('setCommentator', { id: named.id }),
    await ada.ask('setCommentator', { id: ben.id }),
  ]).toEqual(['commentator-only', 'host-only', 'no-such-spectator']);
  await ada.ask('setCommentator', { id: named.id });
  expect([await other.ask('draw', ARROW), await ada.ask('draw', ARROW)]).toEqual([
    'commentator-only',
    'commentator-only',
  ]);
  await world.restart();
  const [back, fan, player] = [await watch(code, 'Cy'), await watch(code, 'Di'), await watch(code, 'Ben')];
  expect([
    await back.ask('draw', { ...ARROW, to: { x: 1e9, y: 0 } }),
    await back.ask('draw', ARROW),
    await back.ask('draw', ARROW),
  ]).toEqual(['malformed', null, 'too-fast']);
  await tick();
  expect([fan.shown, player.shown]).toEqual([[{ drawings: [ARROW] }], []]);
});
