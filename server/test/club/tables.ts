import { Club, NAMES } from '../support/club';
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

  test('two who pair everyone up at once make one deal', async () => {
    const club = await Club.of(getServer(), ...NAMES.slice(0, 5));
    const answers = await Promise.all(
      club.members
        .slice(0, 2)
        .map((member) => club.refused('POST', '/deals', { game: 'table-tank' }, member)),
    );
    expect(answers.sort()).toEqual([
      [201, undefined],
      [409, 'too-few-here'],
    ]);
    const seated = (await club.get()).matches.map(({ players }) => players);
    expect(seated.flat().sort()).toEqual(club.members.map(({ id }) => id).sort());
  });

  test('teams are dealt by rating from those who are here, and rated as teams', async () => {
    const club = await Club.of(getServer(), ...NAMES.slice(0, 5));
    const [ada, ben, cy, di, eve] = club.members;
    await club.beat(ada, di);
    await getServer().sql(`UPDATE club_members SET seen_at = 0 WHERE player = '${eve.id}'`);
    const { codes } = await club.call('POST', '/deals', { game: 'table-tank', teams: true });
    const guests = await club.attend(codes[0]);
    for (const seat of [1, 3]) guests[seat].send('resign', { seat });
    const { seats, isRated } = await club.counted(codes[0]);
    expect([isRated, seats.filter(({ result }) => result === 'won').map(({ player }) => player)]).toEqual([
      true,
      [ada.id, di.id],
    ]);
    const { headToHead } = await club.get('/record');
    expect(Object.keys(headToHead[ben.id]).sort()).toEqual([ada.id, di.id].sort());
    expect(headToHead[cy.id][ben.id]).toBeUndefined();
  });

  test('a host clears a table that nobody has come to', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [, ben, cy] = club.members;
    const { code } = await club.call('POST', '/tables', TABLE, ben);
    expect(await club.refused('DELETE', `/tables/${code}`, undefined, cy)).toEqual([403, 'organisers-only']);
    await club.call('DELETE', `/tables/${code}`, undefined, ben);
    expect((await club.get()).matches).toEqual([]);
    expect(await club.refused('POST', '/tables', { ...TABLE, seats: ['easy', 'easy'] })).toEqual([
      400,
      'table-needs-person',
    ]);
  });
}
