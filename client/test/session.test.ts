import { effect, signal } from '@preact/signals';
import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { ok } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { games } from '@tabletop-tanks/shared/games';
import { seatToPlay } from '@tabletop-tanks/shared/match/permissions';
import { CHAT } from '@tabletop-tanks/shared/protocol/chat';
import { GAMES } from '../../shared/test/games';
import { Player, tokenOf } from '../../shared/test/match/support/player';
import { BOT_PACE_MS, settle, World } from '../../shared/test/match/support/world';
import { Session } from '../src/data/session/session';
import { sendDraft } from '../src/data/storage/slot';

/** A `Connection` to a match in the same process. */
function connectTo(world, code, credentials, handlers) {
  const line = world.connect(code, credentials, (type, notice) => handlers[type]?.(notice));
  const send = (type, request) => Boolean(line.then((open) => open.send(type, request)));
  return {
    status: signal('online'),
    closeReason: null,
    serverProblem: signal(null),
    send,
    fetchReplay: async () => ok(await world.replayOf(code)),
    close: () => void line.then((open) => open.close()),
  };
}

async function openSession(world, code, game, name) {
  const credentials = { token: tokenOf(name) };
  const connect = (handlers) => connectTo(world, code, credentials, handlers);
  const session = new Session({ code, series: code }, games[game], connect);
  await settle();
  return session;
}

test.each(GAMES)(
  'a whole match of $game is played through a Session, with no server, socket or database',
  async ({ game, rules, loadout }) => {
    const world = new World();
    const { code } = await world.create({ game, seats: ['human', 'easy'] });
    const session = await openSession(world, code, game, 'Ada');
    // `session.sit` would draw a nonce at random.
    session.send('sit', { name: 'Ada', nonce: 'Ada', loadout });
    await settle();
    while (session.room.value.phase === 'playing') {
      const { seq, state } = session.live.value;
      const seat = seatToPlay(session.situation);
      if (seat.ok)
        session.act(games[game].bots.normal.chooseIntent(state, seat.value, seededDice(`move ${seq}`)));
      await world.wind(8 * BOT_PACE_MS);
      expect([session.refusal.value, session.live.value.seq > seq]).toEqual([null, true]);
    }

    const { value: replay } = await session.fetchReplay();
    expect(verifyReplay(rules, replay).error).toBeUndefined();
    expect(rules.outcome(session.live.value.state)).toEqual(world.recordOf(code).outcome);
    const latecomer = await openSession(world, code, game, 'Fan');
    expect(latecomer.history.steps.value.map(({ after }) => after)).toEqual(
      session.history.steps.value.map(({ after }) => after),
    );
    expect([latecomer.history.lastSeq, world.errors]).toEqual([replay.entries.length, []]);
  },
);

test('a lobby that changes size never shows seats, a role and options that disagree', async () => {
  const world = new World();
  const seats = Array(4).fill('human');
  const { code, hostToken } = await world.create({ seats, options: { teams: [0, 1, 0, 1] } });
  const ada = await Player.sit(world, code, 'Ada', { hostToken });
  const ben = await openSession(world, code, 'table-tank', 'Ben');
  ben.send('sit', { name: 'Ben', nonce: 'Ben', seat: 3 });
  await settle();
  const shown = new Set();
  const stop = effect(() => {
    const { room, role } = ben.situation;
    shown.add(`seat ${role.seats} of ${room.seats.length}, teams ${ben.live.value.options.teams}`);
  });
  await ada.ask('setSeatCount', { count: 3 });
  await ada.ask('start');
  stop();
  expect([...shown]).toEqual([
    'seat 3 of 4, teams 0,1,0,1',
    'seat 2 of 3, teams 0,1,1',
    'seat 1 of 2, teams undefined',
  ]);
});

test('a player hears that their draw was offered and declined, but not of their own withdrawal', async () => {
  const world = new World();
  const { code } = await world.create({ game: 'table-tank', seats: ['human', 'human'], aids: false });
  const [ada, ben, cy] = await Promise.all(
    ['Ada', 'Ben', 'Cy'].map((name) => openSession(world, code, 'table-tank', name)),
  );
  const newsAfter = async (act, session = ada) =>
    [act(), await settle(), session.announcements.latest.value?.what][2];
  await newsAfter(() => ada.send('sit', { name: 'Ada', nonce: 'Ada' }));
  expect(await newsAfter(() => ben.send('sit', { name: 'Ben', nonce: 'Ben' }), cy)).toBe('seats-gone');
  expect(ada.room.value.aids).toBe(false);
  expect(await newsAfter(() => ada.offer({ kind: 'draw', agree: true }))).toBe('draw-offered');
  expect(await newsAfter(() => ada.offer({ kind: 'draw', agree: false }))).toBeUndefined();
  await newsAfter(() => ada.offer({ kind: 'draw', agree: true }));
  expect(await newsAfter(() => ben.offer({ kind: 'draw', agree: false }))).toBe('draw-declined');
});

test('a chat draft is sent once as one line, and kept when the server refuses it', async () => {
  const world = new World();
  const { code } = await world.create({ game: 'table-tank', seats: ['human', 'human'] });
  const { chat } = await openSession(world, code, 'table-tank', 'Ada');
  const submit = () => sendDraft(chat.draft, (text) => chat.send({ text }));
  for (let sent = 1; sent <= CHAT.burst; sent++) {
    chat.draft.write('one\ttwo');
    await Promise.all([submit(), submit()]);
    expect(chat.lines.value.map(({ text }) => text)).toEqual(Array(sent).fill('one two'));
    expect(chat.draft.read()).toBeNull();
  }
  chat.draft.write('too fast');
  await submit();
  expect([chat.lines.value.length, chat.draft.read()]).toEqual([CHAT.burst, 'too fast']);
});

test('the news that the last seat is taken ends when a seat is free again', async () => {
  const world = new World();
  const { code } = await world.create({ game: 'table-tank', seats: ['easy', 'human'] });
  const [ada, ben] = await Promise.all(
    ['Ada', 'Ben'].map((name) => openSession(world, code, 'table-tank', name)),
  );
  ada.send('sit', { name: 'Ada', nonce: 'Ada' });
  await settle();
  expect(ben.announcements.latest.value).toEqual({ what: 'seats-gone' });
  ada.send('setSeat', { seat: 1, kind: 'human' });
  await settle();
  expect(ben.announcements.latest.value).toBeNull();
});

test('a seat that is asked for as the socket drops is taken on the next socket', async () => {
  const world = new World();
  const { code } = await world.create({ game: 'table-tank', seats: ['human', 'human'] });
  const status = signal('online');
  let line = { send: () => true };
  let reconnect;
  const session = new Session({ code, series: code }, games['table-tank'], (handlers) => {
    reconnect = () => (line = connectTo(world, code, { token: tokenOf('Ada') }, handlers));
    return { isLocal: true, status, send: (type, request) => line.send(type, request) };
  });
  await session.takeFirstSeat('Ada');
  status.value = 'reconnecting';
  reconnect();
  await settle();
  expect(world.recordOf(code).seats.map(({ name }) => name)).toEqual(['Ada', '']);
});
