import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Club } from '../support/club';
import { matchBetween, newPlayers } from '../support/device';
import { posixTest } from '../support/platform';
import { runCli, TestServer } from '../support/server';
import { until } from '../support/wait';

let server;
beforeEach(async () => (server = await TestServer.start()));
afterEach(() => server.stop());

function readable(words) {
  const bytes = Buffer.concat(
    readdirSync(server.dataDir).map((name) => readFileSync(join(server.dataDir, name))),
  );
  return words.filter((word) => bytes.includes(word));
}

// The test's device makes its nonce, which the dice need, from the name's letters alone.
const WORDS = [
  'Zebedee Quill',
  'said at the table',
  'said in the club',
  'a kept map',
  'a shared map',
  'myOwnDoodles',
];

async function playerWhoWrote() {
  const club = await Club.of(server, 'Ada', WORDS[0]);
  const [ada, player] = club.members;
  const { guests } = await matchBetween([ada, player]);
  guests[1].send('say', { text: WORDS[1] });
  guests[1].send('setDoodle', { seat: 1, doodle: WORDS[5] });
  await player.call('PATCH', '/me', { doodle: WORDS[5] });
  await until(() => guests[0].chat.length && guests[0].room.state.seats[1].doodle);
  await club.call('POST', '/chat', { text: WORDS[2] }, player);
  await player.keep({ shelf: 'maps', id: 'map', text: WORDS[3] });
  await club.call('POST', '/shelf', { shelf: 'maps', name: 'Map', text: WORDS[4] }, player);
  expect(readable(WORDS)).toEqual(WORDS);
  return player;
}

test('a deleted player’s name and words are in none of the files, even after a kill', async () => {
  await (await playerWhoWrote()).call('DELETE', '/me');
  await server.kill();
  expect(readable([...WORDS, 'Ada'])).toEqual(['Ada']);
});

test('nor after the command deletes them', async () => {
  const { id } = await playerWhoWrote();
  await server.kill();
  expect(runCli(['delete-player', id], { DATA_DIR: server.dataDir }).status).toBe(0);
  expect(readable([...WORDS, 'Ada'])).toEqual(['Ada']);
});

posixTest('copies that SQLite or an earlier version left behind are gone after a stop', async () => {
  const [player] = await newPlayers(server, 'Ada');
  // This connection does not overwrite what it deletes.
  server.sql(
    `INSERT INTO kept VALUES ('${player.id}', 'maps', 'map', '${'a stray copy '.repeat(9000)}', 1); DELETE FROM kept`,
  );
  await player.call('DELETE', '/me');
  expect(readable(['a stray copy'])).toHaveLength(1);
  await server.kill('SIGTERM');
  expect(readable(['a stray copy'])).toEqual([]);
});
