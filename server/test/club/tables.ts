import { Club } from '../support/club';
import { until } from '../support/wait';

const TABLE = { game: 'table-tank', seats: ['human', 'human'] };

export function testTables(getServer) {
  test('a table shows to the others, and its rematch counts too', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [, ben, cy] = club.members;
    const { code, guests } = await club.table([ben, cy]);
    expect((await club.get()).matches).toMatchObject([{ code, players: [ben.id, cy.id], host: ben.id }]);
    expect(await club.refused('DELETE', `/tables/${code}`, undefined, ben)).toEqual([403, 'organisers-only']);
    guests[0].send('resign', { seat: 0 });
    await club.counted(code);
    for (const guest of guests) guest.send('rematch');
    await club.decide(await until(() => guests[0].roomState.rematchCode), cy);
    expect((await club.get('/record')).headToHead[cy.id]).toEqual({
      [ben.id]: { won: 2, drawn: 0, lost: 0 },
    });
  });

  test('a host clears a table that nobody has come to', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [, ben, cy] = club.members;
    const { code } = await club.call('POST', '/tables', TABLE, ben);
    expect(await club.refused('DELETE', `/tables/${code}`, undefined, cy)).toEqual([403, 'organisers-only']);
    await club.call('DELETE', `/tables/${code}`, undefined, ben);
    expect((await club.get()).matches).toEqual([]);
  });
}
