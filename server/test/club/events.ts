import { Club, NAMES } from '../support/club';
import { Device } from '../support/device';
import { Guest, tokenOf } from '../support/guest';
import { until } from '../support/wait';

export function testEvents(getServer) {
  const clubOf = (size) => Club.of(getServer(), ...NAMES.slice(0, size));

  test('a knockout of five goes from one request to a champion', async () => {
    const club = await clubOf(5);
    const [ada, ben, cy, di, eve] = club.members.map(({ id }) => id);
    const id = await club.start('knockout');
    const code = expect.stringMatching(/^\w{7}$/);
    expect(await club.event(id)).toMatchObject({
      phase: 'playing',
      champion: null,
      matches: [
        { code, round: 1, players: [di, eve] },
        { code: null, round: 2, players: [ada] },
        { code, round: 2, players: [ben, cy] },
        { code: null, round: 3, players: [] },
      ],
    });
    expect(await club.playOut(id)).toMatchObject({ phase: 'finished', champion: ada });
    expect(await club.get('/events')).toMatchObject([
      { id, format: 'knockout', game: 'table-tank', champion: ada },
    ]);
    expect(await getServer().get('/api/matches')).toEqual([]);
  });

  test('nobody can take, free or hand away a reserved seat', async () => {
    const club = await clubOf(3);
    const [ada, ben, cy] = club.members;
    const [{ code }] = (await club.event(await club.start('knockout'))).matches;
    const [owner, rival] = [await ada.join(code), await ben.join(code)];
    owner.send('setMembersOnly', { membersOnly: false });
    await until(() => !owner.roomState.membersOnly);
    const stranger = await Guest.join(getServer(), code, { token: tokenOf('X') });
    for (const guest of [stranger, owner, rival]) {
      expect((await guest.refused('sit', { name: 'X', nonce: 'x', seat: 1 })).code).toBe('seat-taken');
      for (const kind of ['human', 'easy'])
        expect((await guest.refused('setSeat', { seat: 1, kind })).code).toBe('seat-reserved');
    }
    await cy.request('DELETE', `/me/challenges/${code}`);
    await club.attend(code);
    expect((await rival.refused('setSeat', { seat: 0, kind: 'human' })).code).toBe('seat-reserved');
    expect(rival.roomState.seats).toMatchObject([
      { name: 'Ben', reserved: true },
      { name: 'Cy', reserved: true },
    ]);
  });

  test('a player is told of their match in the inbox, and is playing once it starts', async () => {
    const club = await clubOf(3);
    const id = await club.start('knockout', { clock: { secondsPerTurn: 600 } });
    const [{ code }] = (await club.event(id)).matches;
    const parts = () =>
      Promise.all(club.members.map(async (member) => (await member.get('/me/clubs'))[0].matches[0].part));
    expect(await parts()).toEqual([null, 'called', 'called']);
    expect(await club.members[1].inboxEntry(code)).toMatchObject({ yourTurn: true });
    await club.attend(code);
    expect(await parts()).toEqual([null, 'playing', 'playing']);
  });

  test('a walkover calls the match off, and everyone sees who gave it', async () => {
    const club = await clubOf(3);
    const [ada, ben, cy] = club.members;
    const id = await club.start('knockout');
    const [{ code }] = (await club.event(id)).matches;
    const waiting = await ben.join(code);
    await Promise.all([1, 2].map(() => club.act(id, { type: 'rule', pairing: 1, verdict: 1 })));
    await until(() => waiting.closeCode, 'the room to close');
    expect(await ben.inboxEntry(code)).toBeUndefined();
    expect(await ben.get(club.path(`/events/${id}`))).toMatchObject({
      notes: [{ kind: 'walkover', by: ada.id, players: [cy.id, ben.id] }],
      matches: [{ round: 2, players: [ada.id, cy.id] }],
    });
  });

  test('a leg whose match has been deleted gets another', async () => {
    const club = await clubOf(3);
    const id = await club.start('knockout');
    const [{ code }] = (await club.event(id)).matches;
    await getServer().sql(`DELETE FROM matches WHERE code = '${code}'`);
    await until(async () => (await club.event(id)).matches[0].code !== code);
    expect((await club.playOut(id)).champion).toBe(club.owner.id);
  });

  test('a request that is sent twice starts one event', async () => {
    const club = await clubOf(3);
    await Promise.all([1, 2].map(() => club.start('winner-stays', { id: 'sameevent' })));
    expect(await club.get()).toMatchObject({
      events: [{ id: 'sameevent' }],
      matches: [{ event: 'sameevent' }],
    });
  });

  test('a bad request names its cause, and starts nothing', async () => {
    const club = await clubOf(3);
    const players = club.members.map(({ id }) => id);
    const stranger = await Device.ofNewPlayer(getServer(), 'Eve');
    for (const [request, cause] of [
      [{ players: players.slice(1) }, '3 to 32'],
      [{ players: [...players, players[0]] }, 'each player once'],
      [{ players: [...players, stranger.id] }, 'not a member'],
      [{ format: 'swiss' }, 'format'],
      [{ game: 'chess' }, 'chess'],
      [{ preset: 'picnic' }, 'picnic'],
      [{ bestOf: 2 }, 'bestOf'],
      [{ options: { map: 'atlantis' } }, 'atlantis'],
    ]) {
      const { status, body } = await club.owner.request('POST', club.path('/events'), {
        format: 'league',
        game: 'table-tank',
        players,
        ...request,
      });
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
    }
    expect(await club.get()).toMatchObject({ events: [], matches: [] });
  });
}
