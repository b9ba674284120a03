import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents, foldEntries } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { range } from 'es-toolkit';
import { longBattle } from '../../shared/test/long-battle';
import { Guest, startMatch, tokenOf } from './support/guest';
import { runCli, TestServer, useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const { rules } = games['pencil-battle'];

test('a Pencil Battle of 19,500 entries is rejoined, finished and verified', async () => {
  const { header, entries, seed } = longBattle(19_500);
  const [played, resignation] = [entries.slice(0, -1), entries.at(-1)];
  const { code } = await startMatch(server, { game: rules.id, options: header.options }, 'long');
  await server.kill();
  const database = server.openDatabase();
  const insert = database.prepare(`INSERT INTO entries VALUES ('${code}', ?, ?, 'person', 1, ?, ?, 0)`);
  database.transaction(() => {
    for (const { seq, seat, intent, events } of played)
      insert.run([seq, seat, JSON.stringify(intent), JSON.stringify(events)]);
    database
      .prepare('UPDATE matches SET header = ?, seed = ?, seq = ? WHERE code = ?')
      .run([JSON.stringify(header), seed, played.length, code]);
  })();
  await server.start();

  const player = await Guest.join(server, code, { token: tokenOf(header.names[resignation.seat]) });
  expect([player.seq, player.state.marks.length]).toEqual([19_499, 19_497]);
  player.send('resign', { seat: resignation.seat });
  await until(() => player.outcome);
  const file = join(server.dataDir, 'long.replay.json');
  writeFileSync(file, (await server.request(`/api/matches/${code}/replay`)).text);
  expect(JSON.parse(runCli(['verify', file, '--json']).stdout)).toEqual({ ok: true, entries: 19_500 });
});

test('folding a log never hands the rules more of a trail than one entry’s, and still gives the whole position', () => {
  const { header, entries } = longBattle(300);
  let longest = 0;
  const apply = (state, event) =>
    [(longest = Math.max(longest, state.marks.length)), rules.apply(state, event)][1];
  const whole = applyEvents(
    rules,
    header.state,
    entries.flatMap(({ events }) => events),
  );
  expect([foldEntries({ ...rules, apply }, header.state, entries), longest]).toEqual([whole, 1]);
});

test('a match goes on from a position on a map too large to be sent twice', async () => {
  const ridge = (index) =>
    range(60).map((corner) =>
      [
        90 + (index % 8) * 13 + 4 * Math.cos(corner / 9.55),
        20 + Math.floor(index / 8) * 30 + 4 * Math.sin(corner / 9.55),
      ].map((length) => Number(length.toFixed(2))),
    );
  const options = unwrap(configureGame(rules, { map: { mountains: range(44).map(ridge) } }, 2));
  const position = { ...rules.start(options, ['long', 'long'], seededDice('start')), options: undefined };
  expect(JSON.stringify(options).length).toBeGreaterThan(33_000);
  const { ada } = await startMatch(server, { game: rules.id, options, position });
  expect(ada.state.options).toEqual(options);
});

test('under load a hard bot thinks less, and only then gives way, which is counted and logged', async () => {
  const counted = async (busy, thinking) =>
    (await busy.request('/metrics')).text.includes(`tanks_hard_moves_total{thinking="${thinking}"}`);
  for (const [BOT_SECONDS, expected, absent] of [
    ['200', 'reduced', 'replaced'],
    ['0', 'replaced', 'full'],
  ]) {
    const busy = await TestServer.start({ BOT_WORKERS: '1', BOT_SECONDS });
    try {
      await Promise.all(range(9).map(() => busy.createMatch({ seats: ['hard', 'hard'] })));
      await until(() => counted(busy, expected));
      expect(await counted(busy, absent)).toBe(false);
      if (expected === 'replaced') await until(() => busy.output.includes('Raise BOT_WORKERS'));
    } finally {
      await busy.stop();
    }
  }
});
