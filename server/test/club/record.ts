import { csvParseRows } from 'd3-dsv';
import { Club } from '../support/club';
import { Guest } from '../support/guest';
import { until } from '../support/wait';

export function testRecord(getServer) {
  test('ratings are by game, move with each result, and outlive the matches', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben');
    const [ada, ben] = club.members;
    const results = [await club.beat(ada, ben), await club.beat(ada, ben), await club.beat(ben, ada)];
    for (const { code } of results) await getServer().sql(`DELETE FROM matches WHERE code = '${code}'`);
    const { games } = await club.get('/record');
    expect(games).toMatchObject([
      {
        game: 'table-tank',
        ratings: [{ player: ada.id, won: 2, lost: 1, isProvisional: true }, { player: ben.id }],
      },
    ]);
    const [first, second, third] = games[0].ratings[0].history;
    expect([first > 1500, second > first, third < second]).toEqual([true, true, true]);
    expect(await club.get('/results')).toEqual(results.toReversed());
  });

  test('a match is not rated with a guest, or a winner who let a bot move', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben');
    const [ada, ben] = club.members;
    const { code } = await club.call('POST', '/tables', { game: 'table-tank', seats: ['human', 'human'] });
    const host = await ada.sit(code);
    host.send('setMembersOnly', { membersOnly: false });
    await until(() => !host.roomState.membersOnly);
    await Guest.sit(getServer(), code, 'Visitor');
    await until(() => host.state);
    host.send('resign', { seat: 0 });
    await club.counted(code);

    const helped = await club.table([ada, ben], { options: { first: 0 } });
    helped.guests[0].send('setSeat', { seat: 0, kind: 'hard' });
    await until(() => helped.guests[0].seq > 0);
    helped.guests[0].send('reclaim', { seat: 0 });
    await helped.guests[0].settle();
    helped.guests[1].send('resign', { seat: 1 });
    await club.counted(helped.code);

    expect((await club.get('/results')).map(({ isRated }) => isRated)).toEqual([false, false]);
    expect((await club.get('/record')).games).toEqual([]);
  });

  test('names stay text in the CSV', async () => {
    const names = ['=1+1', '@SUM(A1)', '-2;=3', '007', '1/2', 'TRUE', 'Ann, "Ace"', '李雷'];
    const club = await Club.of(getServer(), ...names);
    const id = await club.start('knockout');
    const { text, headers } = await club.owner.request('GET', club.path(`/events/${id}/standings.csv`));
    const [head, ...rows] = csvParseRows(text);
    expect([headers.get('content-type'), head]).toEqual([
      'text/csv; charset=utf-8',
      ['rank', 'name', 'won', 'drawn', 'lost', 'points'],
    ]);
    expect(rows.map(([, name]) => name)).toEqual([
      "'=1+1",
      "'@SUM(A1)",
      "'-2;'=3",
      "'007",
      "'1/2",
      "'TRUE",
      'Ann, "Ace"',
      '李雷',
    ]);
  });

  test('members see each other’s daily results for one day, and nobody else’s', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [ada, ben, cy] = club.members;
    const note = (member, ...marks) =>
      member.keep(...marks.map((id) => ({ shelf: 'solved', id, text: JSON.stringify(id) })));
    await note(ada, 'daily/2027-01-02/tank-wars/missed/1', 'daily/2027-01-02/tank-wars/solved/2');
    await note(ben, 'daily/2027-01-01/tank-wars/solved/1');
    await note(cy, 'daily/2027-01-02/table-tank/solved/1');
    await club.call('DELETE', `/members/${cy.id}`, undefined, cy);
    const untried = { tries: 0, isSolved: false };
    expect(await club.call('GET', '/daily/2027-01-02', undefined, ben)).toEqual([
      {
        player: ada.id,
        results: {
          'pencil-battle': untried,
          'tank-wars': { tries: 2, isSolved: true },
          'table-tank': untried,
        },
      },
    ]);
    const statusOf = async (member, day) => (await member.request('GET', club.path(`/daily/${day}`))).status;
    expect([await statusOf(ada, '2027-01-0_'), await statusOf(cy, '2027-01-02')]).toEqual([400, 403]);
  });
}
