import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { MAX_SEATS } from '@tabletop-tanks/shared/engine/seats';
import { PLAYER_LIMITS } from '@tabletop-tanks/shared/player/limits';
import { MAX_NAME_LENGTH } from '@tabletop-tanks/shared/text/names';
import { PublicState } from '../src/match/room/public-room';
import { assignState } from '../src/platform/colyseus/assign-state';
import { InboxState } from '../src/player/room';
import { Club } from './support/club';
import { beat, matchBetween, newPlayers } from './support/device';
import { Guest } from './support/guest';
import { watchInbox, watchRoom } from './support/live-room';
import { runCli, useServer } from './support/server';
import { until } from './support/wait';
import { expectStateToArriveWhole } from './support/whole-state';

const codesIn = ({ state }) => state.matches.map(({ code }) => code);

describe('with no sweep to help', () => {
  const server = useServer({ SWEEP_SECONDS: '3600' });

  test('an inbox gets a challenge, loses it when it is declined, and follows the turn and the chat', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    await beat(ada, ben);
    const inbox = await watchInbox(ben);
    expect(inbox.state).toMatchObject({ id: ben.id, name: 'Ben', matches: [{ result: 'lost' }], clubs: [] });

    const challenge = await ada.challenge(ben);
    await until(() => inbox.state.matches.length === 2);
    expect(inbox.state.matches[0]).toMatchObject({
      code: challenge,
      challenger: { id: ada.id, name: 'Ada' },
    });
    expect(inbox.state.matches[0].result).toBeUndefined();
    await ben.call('DELETE', `/me/challenges/${challenge}`);
    await until(() => inbox.state.matches.length === 1);
    expect(inbox.state.matches[0].challenger).toBeUndefined();

    const { guests } = await matchBetween([ada, ben]);
    await until(() => inbox.state.matches[0].phase === 'playing');
    expect(inbox.state.matches[0].standing).toBe('waiting');
    while (guests[0].seatToAct === 0) await guests[0].move();
    await until(() => inbox.state.matches[0].standing === 'your-turn');
    guests[0].send('say', { text: 'Your go' });
    await until(() => inbox.state.matches[0].hasUnreadChat);
  });

  test('an inbox gets a new club, and a call to its match', async () => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Di');
    const [cy] = await newPlayers(server, 'Cy');
    const inbox = await watchInbox(cy);
    await cy.call('POST', club.path('/members'));
    await until(() => inbox.state.clubs.length === 1);
    await club.call('POST', '/events', {
      format: 'knockout',
      game: 'table-tank',
      players: [...club.members, cy].map(({ id }) => id),
    });
    await until(() => inbox.state.clubs[0].matches.some(({ part }) => part === 'called'));
  });

  test('an inbox hears of a new device and a new name, and is closed when its device is signed out', async () => {
    const [ada] = await newPlayers(server, 'Ada');
    const other = await ada.pairAnother();
    const [own, others] = [await watchInbox(ada), await watchInbox(other)];
    await other.call('PATCH', '/me', { name: 'Adah' });
    await until(() => own.state.name === 'Adah');
    const { readAt } = own.state;
    await other.signOut();
    await until(() => others.closeCode === 1012 && own.state.readAt > readAt);
    expect(own.closeCode).toBeUndefined();
    await expect(watchInbox(other)).rejects.toMatchObject({ code: 401 });
  });

  test('the public list gains and loses a match, and sends its picture to those who ask', async () => {
    const [plain, pictured] = [
      await watchRoom(server, 'public'),
      await watchRoom(server, 'public', { thumbnails: true }),
    ];
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    await ada.create();
    const { code, guests } = await matchBetween([ada, ben], { public: true });
    await until(() => codesIn(plain).includes(code) && pictured.messages.length > 0);
    expect(codesIn(plain)).toEqual([code]);
    expect(pictured.messages).toEqual([
      { type: 'thumbnail', message: { code, snapshot: guests[0].snapshot } },
    ]);
    expect(plain.messages).toEqual([]);
    guests[0].send('setPublic', { public: false });
    await until(() => plain.state.matches.length === 0);
  });

  test('a room answers a ping, and refuses any other message', async () => {
    const { room, messages } = await watchRoom(server, 'public');
    room.send('ping');
    room.send('act', {});
    await until(() => messages.length === 2);
    expect(messages).toMatchObject([
      { type: 'pong' },
      { type: 'refusal', message: { code: 'unknown-message' } },
    ]);
  });
});

describe('the sweep', () => {
  const server = useServer({ SOCKETS_PER_ADDRESS: '3' });

  test('brings the audience, and what a command has changed', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const { code } = await matchBetween([ada, ben], { public: true });
    const [list, inbox] = [await watchRoom(server, 'public'), await watchInbox(ada)];
    await Guest.join(server, code, {});
    await until(() => list.state.matches[0].spectators === 1);
    expect(runCli(['delete', code], { DATA_DIR: server.dataDir }).status).toBe(0);
    await until(() => codesIn(list).length === 0 && codesIn(inbox).length === 0);
    expect(runCli(['delete-player', ada.id], { DATA_DIR: server.dataDir }).status).toBe(0);
    await until(() => inbox.closeCode === 1012);
  });

  test('each kind of room has its own limit of sockets for an address', async () => {
    const [ada] = await newPlayers(server, 'Ada');
    for (let count = 0; count < 3; count++) await watchInbox(ada);
    await expect(watchInbox(ada)).rejects.toMatchObject({ code: 4429 });
    expect((await watchRoom(server, 'public')).closeCode).toBeUndefined();
  });
});

describe('at its limits, a state arrives whole', () => {
  const many = (length, make) => Array.from({ length }, (_item, index) => make(index));
  const card = (sign, index) => ({
    code: `CODE${index}${sign}`,
    game: 'pencil-battle',
    phase: sign,
    seq: 2 ** 31 + index,
    seats: many(MAX_SEATS, () => ({ kind: 'human', name: sign.repeat(MAX_NAME_LENGTH) })),
  });

  test('the public list', () => {
    const state = new PublicState();
    const fill = (sign, length) => () =>
      assignState(state, { matches: many(length, (index) => ({ ...card(sign, index), spectators: index })) });
    expectStateToArriveWhole(state, [
      fill('🐢', 50),
      fill('🦊', 50),
      fill('🐢', 2),
      fill('🦊', 50),
      fill('🐢', 0),
    ]);
  });

  test('an inbox', () => {
    const state = new InboxState();
    const clubMatches = CLUB_LIMITS.tables + (CLUB_LIMITS.runningEvents * CLUB_LIMITS.entrants) / 2;
    const fill = (sign, challenger) => () =>
      assignState(state, {
        name: sign.repeat(MAX_NAME_LENGTH),
        matches: many(PLAYER_LIMITS.inboxPage + 1, (index) => ({
          ...card(sign, index),
          challenger,
          leftMs: challenger && 2 ** 32,
        })),
        clubs: many(CLUB_LIMITS.clubsOfPlayer, () => ({
          name: sign.repeat(MAX_NAME_LENGTH),
          matches: many(clubMatches, (index) => ({
            code: `${index}${sign}`,
            event: 'E'.repeat(32),
            part: challenger && 'called',
          })),
        })),
      });
    const challenger = { id: 'ID', name: '🐢'.repeat(MAX_NAME_LENGTH) };
    expectStateToArriveWhole(state, [fill('🐢', challenger), fill('🦊', null), fill('🐢', challenger)]);
  });
});
