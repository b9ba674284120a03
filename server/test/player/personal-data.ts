import { hashToken as hashOf } from '@tabletop-tanks/shared/match/secrets';
import { Club } from '../support/club';
import { beat, matchBetween, newPlayers } from '../support/device';
import { Guest, startMatch, tokenOf } from '../support/guest';
import { until } from '../support/wait';

export function testPersonalData(getServer) {
  async function wellUsedPlayer() {
    const [zelda, ben] = await newPlayers(getServer(), 'Zelda', 'Ben');
    const finished = await beat(zelda, ben);
    const { code, guests } = await matchBetween([zelda, ben]);
    guests[0].send('say', { text: 'My own words' });
    await until(() => guests[1].chat.length === 1);
    guests[1].send('say', { text: 'Ben’s words' });
    await until(() => guests[0].chat.length === 2);
    await zelda.keep({ id: 'a', text: 'An army' });
    return { zelda, ben, finished, code, guests };
  }

  test('an export holds all that is theirs, and no secret or word of another', async () => {
    const { zelda, finished, code } = await wellUsedPlayer();
    const exported = await zelda.get('/me/export');
    expect(exported).toMatchObject({
      version: 1,
      id: zelda.id,
      name: 'Zelda',
      devices: [{ isThis: true }],
      matches: [{ code }, { code: finished }],
      results: [{ code: finished, result: 'won' }],
      friends: [{ name: 'Ben' }],
      chat: [{ code, text: 'My own words' }],
      kept: [{ text: 'An army' }],
    });
    expect(JSON.stringify(exported)).not.toMatch(new RegExp(`${zelda.token}|${hashOf(zelda.token)}`));
  });

  test('a deleted player’s matches remain under a neutral name, and nothing else of theirs does', async () => {
    const { zelda, ben, finished, code, guests } = await wellUsedPlayer();
    expect((await zelda.request('DELETE', '/me')).status).toBe(204);
    expect(await zelda.refused('GET', '/me')).toEqual([401, 'no-player']);
    await until(() => guests[0].closeCode, 'the socket to close');
    const { header } = await getServer().get(`/api/matches/${finished}/replay`);
    expect(header.names).toEqual(['Former player', 'Ben']);
    expect(await until(() => guests[1].outcome, 'her resignation')).toMatchObject({
      winner: 1,
      reason: 'resignation',
    });
    expect(guests[1].chat.map(({ text }) => text)).toEqual(['Ben’s words']);
    const back = await ben.join(code);
    await back.settle();
    expect([back.roomState.seats[0].name, back.chat.map(({ text }) => text)]).toEqual([
      'Former player',
      ['Ben’s words'],
    ]);
    expect((await ben.get('/me/profile')).games).toEqual([
      { game: 'table-tank', score: { won: 1, lost: 1, drawn: 0 } },
    ]);
    for (const table of ['players', 'aliases', 'devices', 'kept', 'inbox', 'results', 'alerts', 'matches'])
      expect(JSON.stringify(await getServer().sql(`SELECT * FROM ${table}`))).not.toContain(zelda.id);
  });

  async function say(guest, text, name) {
    guest.send('say', { text, name });
    await until(() => guest.chat.some((line) => line.text === text), 'the line');
  }

  async function allThatIsStored() {
    const tables = [
      'players',
      'aliases',
      'devices',
      'pairings',
      'sign_outs',
      'kept',
      'inbox',
      'results',
      'alerts',
      'matches',
      'chat',
    ];
    const ofClubs = [
      'clubs',
      'club_members',
      'club_chat',
      'club_shelf',
      'club_events',
      'club_results',
      'screens',
    ];
    return JSON.stringify(
      await Promise.all([...tables, ...ofClubs].map((table) => getServer().sql(`SELECT * FROM ${table}`))),
    );
  }

  test('what they said without a seat is exported, and goes with them', async () => {
    const [quinn, ben] = await newPlayers(getServer(), 'Quinn', 'Ben');
    const [watched, earlier] = [await startMatch(getServer()), await startMatch(getServer())];
    const other = await Guest.join(getServer(), watched.code);
    await say(other, 'A namesake’s words', 'Quin');
    await say(await quinn.join(watched.code, { watchOnly: true }), 'Quinn watching', 'Quinn');

    const token = tokenOf('browser');
    await say(await Guest.join(getServer(), earlier.code, { token }), 'Quinn before being a player', 'Quinn');
    await quinn.call('POST', '/me/claims', { claims: [{ code: earlier.code, token, chatOnly: true }] });

    const lobby = await ben.create({ seats: ['human', 'human', 'human'] });
    await say(await Guest.join(getServer(), lobby, { token }), 'Quinn before sitting', 'Quinn');
    const sitter = await quinn.join(lobby, { token });
    sitter.send('sit', { name: 'Quinn', nonce: 'n' });
    await say(sitter, 'Quinn seated');
    sitter.send('setSeat', { seat: 0, kind: 'human' });
    await say(sitter, 'Quinn after leaving', 'Quinn');

    expect((await quinn.get('/me/export')).chat.map(({ text }) => text).sort()).toEqual([
      'Quinn after leaving',
      'Quinn before being a player',
      'Quinn before sitting',
      'Quinn seated',
      'Quinn watching',
    ]);
    expect(JSON.stringify(other.received)).not.toContain(quinn.id);
    await quinn.call('DELETE', '/me');
    await until(() => other.chat.length === 1, 'an open page to lose the line');
    await watched.ada.settle();
    expect(JSON.stringify(watched.ada.audience)).not.toContain('Quinn');
    expect(await allThatIsStored()).not.toMatch(new RegExp(`Quinn|${quinn.id}`));
    expect(other.chat[0].text).toBe('A namesake’s words');
  });

  test('their name and words leave their club, its event and its matches', async () => {
    const club = await Club.of(getServer(), 'Xanthe', 'Ben', 'Cy', 'Di');
    const [xanthe, ben] = club.members;
    const id = await club.start('league');
    await club.call('POST', '/chat', { text: 'Xanthe’s words' });
    const { code } = (await club.event(id)).matches.find(
      (match) => match.code && match.players.includes(xanthe.id),
    );
    await club.decide(code, xanthe);
    await xanthe.call('DELETE', '/me');
    await until(
      async () => (await ben.get(club.path())).members.some(({ role }) => role === 'owner'),
      'a new owner',
    );
    expect(await allThatIsStored()).not.toContain('Xanthe');
  });

  test('they resign in a match that nobody has open, also from a paused one and with a bot standing in', async () => {
    const [zelda, ben, cy] = await newPlayers(getServer(), 'Zelda', 'Ben', 'Cy');
    const paused = await matchBetween([ben, zelda], { clock: { daysPerTurn: 3 } });
    for (const guest of paused.guests) guest.send('offer', { kind: 'pause', agree: true });
    const ofThree = await matchBetween([ben, zelda, cy]);
    ofThree.guests[1].send('setSeat', { seat: 1, kind: 'easy' });
    await until(
      () => paused.guests[0].roomState.paused && ofThree.guests[0].roomState.seats[1].kind === 'easy',
    );
    for (const guest of [...paused.guests, ...ofThree.guests]) guest.drop();
    await until(async () => (await getServer().get('/healthz')).loadedMatches === 0, 'the matches to unload');
    await zelda.call('DELETE', '/me');
    await until(async () => (await ben.inboxEntry(paused.code)).result === 'won', 'the win');
    const { entries } = await until(async () => {
      const replay = await getServer().get(`/api/matches/${ofThree.code}/replay`);
      return replay.entries.length > 0 && replay;
    });
    expect(entries).toMatchObject([{ seat: 1, intent: { type: 'resign' } }]);
  });

  test('their challenges go, one to them is declined, and their seat in a lobby is freed', async () => {
    const [zelda, ben] = await newPlayers(getServer(), 'Zelda', 'Ben');
    await beat(zelda, ben);
    const [sent, received, lobby] = [
      await zelda.challenge(ben),
      await ben.challenge(zelda),
      await ben.create(),
    ];
    await zelda.sit(lobby);
    await zelda.call('DELETE', '/me');
    expect([await ben.inboxEntry(sent), (await ben.request('GET', `/matches/${sent}`)).status]).toEqual([
      undefined,
      404,
    ]);
    expect(await ben.inboxEntry(received)).toMatchObject({ isDeclined: true });
    expect((await ben.inboxEntry(lobby)).seats.map(({ name }) => name)).toEqual(['', '']);
  });

  test('a deletion that was cut off is finished by a sweep', async () => {
    const { zelda, guests } = await wellUsedPlayer();
    await getServer().sql(`UPDATE players SET is_deleted = 1 WHERE id = '${zelda.id}'`);
    await until(
      async () => guests[1].outcome && !(await allThatIsStored()).includes(zelda.id),
      'the deletion',
    );
  });

  test('deleting a player who came by a private link leaves the sitter their seat and their name', async () => {
    const { code, ada } = await startMatch(getServer());
    const [[cy], token] = [await newPlayers(getServer(), 'Cy'), tokenOf('link')];
    ada.send('share', { seat: 0, token });
    await say(ada, 'Her own words');
    await cy.call('POST', '/me/claims', { claims: [{ code, token }] });
    await cy.call('DELETE', '/me');
    await ada.settle();
    expect([ada.seats, ada.roomState.seats[0].name, ada.chat.length]).toEqual([[0], 'Ada', 1]);
  });

  test('a seat’s words and name are its owner’s, and not those of a player who came by its private link', async () => {
    const { zelda, ben, code, guests } = await wellUsedPlayer();
    const [cy] = await newPlayers(getServer(), 'Cy');
    const token = tokenOf('link');
    guests[0].send('share', { seat: 0, token });
    await guests[0].settle();
    await cy.join(code, { token });
    await until(() => cy.inboxEntry(code), 'the seat to be shared');
    expect((await cy.get('/me/export')).chat).toEqual([]);
    await zelda.call('DELETE', '/me');
    expect((await getServer().get(`/api/matches/${code}/replay`)).header.names).toEqual([
      'Former player',
      'Ben',
    ]);
    expect([(await ben.inboxEntry(code)).seats[0].name, await cy.get(`/matches/${code}/seats`)]).toEqual([
      'Former player',
      [0],
    ]);
  });
}
