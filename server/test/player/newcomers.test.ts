import { hashToken as hashOf } from '@tabletop-tanks/shared/match/secrets';
import { countBy, range } from 'es-toolkit';
import { beat, newPlayers } from '../support/device';
import { startMatch } from '../support/guest';
import { useServer } from '../support/server';
import { until } from '../support/wait';

describe('players with no match or club', () => {
  const server = useServer({ NEWCOMER_STORAGE_MB: '1' });
  const text = 'x'.repeat(95 * 1024);
  const keep = (player) =>
    player.refused('POST', '/me/kept', { changes: [{ shelf: 'maps', id: 'a', text, base: null }] });

  test('share one cap, which holds when they write together and keeps nobody else out', async () => {
    const players = await newPlayers(server, ...range(16).map((number) => `Player ${number}`));
    const answers = await Promise.all(players.map(keep));
    expect(countBy(answers, String)).toEqual({ '200,': 10, '409,no-room-to-keep': 6 });

    const [ada, ben, cy] = players.filter((_, index) => answers[index][0] === 409);
    await beat(ada, ben);
    expect([await keep(ada), await keep(cy)]).toEqual([
      [200, undefined],
      [409, 'no-room-to-keep'],
    ]);

    const first = players.find((_, index) => answers[index][0] === 200);
    await first.keep({ shelf: 'maps', id: 'a', text: null, base: hashOf(text) });
    await until(async () => (await keep(cy))[0] === 200, 'the room to be found');
  });
});

describe('once their days are up', () => {
  const server = useServer();

  test('players who have nothing at all expire, and no others do', async () => {
    const players = await newPlayers(server, 'Empty', 'Recent', 'Keeper', 'Host', 'Member', 'Talker');
    const [empty, recent, keeper, host, member, talker] = players;
    await keeper.keep({ id: 'a', text: 'An army' });
    await host.create();
    await member.call('POST', '/clubs', { name: 'Club' });
    const watcher = await talker.join((await startMatch(server)).code);
    watcher.send('say', { text: 'Hello' });
    await until(() => watcher.chat.length === 1, 'the line');
    const days = (count) => `UPDATE players SET used_at = used_at - ${count * 86_400_000}`;
    server.sql(`${days(29)}; ${days(2)} WHERE id <> '${recent.id}'`);
    await until(async () => (await empty.request('GET', '/me')).status === 401, 'the expiry');
    const names = server.sql('SELECT name FROM players ORDER BY name').map(({ name }) => name);
    expect(names).toEqual(['Host', 'Keeper', 'Member', 'Recent', 'Talker']);
  });
});
