import { hashToken as hashOf } from '@tabletop-tanks/shared/match';
import { beat, matchBetween, newPlayers } from '../support/device';
import { tokenOf } from '../support/guest';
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
    const back = await ben.join(code);
    await back.settle();
    expect([back.roomState.seats[0].name, back.chat.map(({ text }) => text)]).toEqual([
      'Former player',
      ['Ben’s words'],
    ]);
    expect((await ben.get('/me/profile')).games).toEqual([
      { game: 'table-tank', score: { won: 0, lost: 1, drawn: 0 } },
    ]);
    for (const table of ['players', 'aliases', 'devices', 'kept', 'inbox', 'results', 'alerts', 'matches'])
      expect(JSON.stringify(await getServer().sql(`SELECT * FROM ${table}`))).not.toContain(zelda.id);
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
