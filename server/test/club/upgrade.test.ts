// The backup was made by version 0.1.0, and is never regenerated. `club.v4.json` has its codes and tokens.
import { readFileSync } from 'node:fs';
import { Club } from '../support/club';
import { Device } from '../support/device';
import { clockAt } from '../support/preload';
import { runCli, TestServer } from '../support/server';
import { CLUB_SETTINGS } from './every-store';
import { waysInto } from './private-matches';

const { code, members, events, matches } = JSON.parse(
  readFileSync('server/test/fixtures/club.v4.json', 'utf8'),
);
// The server runs on the day of the backup, since the public list shows only recent matches.
const NODE_OPTIONS = clockAt('2027-01-02T12:00Z');
const server = new TestServer({ ...CLUB_SETTINGS, NODE_OPTIONS });
const club = new Club(
  code,
  members.map(({ id, token, name }) => new Device(server, id, token, name)),
);
const [ada, ben, cleo, secondCleo, removed] = club.members;

beforeAll(async () => {
  const restored = runCli(['restore', 'server/test/fixtures/club.v4.backup.jsonl'], {
    DATA_DIR: server.dataDir,
    NODE_OPTIONS,
  });
  expect([restored.stderr, restored.status]).toEqual(['', 0]);
  await server.start();
});
afterAll(() => server.stop());

test('a corrected league has its true champion, and one that nobody came to has none', async () => {
  expect(await club.get('/events')).toMatchObject([
    { id: events.deserted, champion: null },
    { id: events.corrected, champion: ada.id },
  ]);
  expect((await club.get('/record')).headToHead[ada.id][ben.id]).toEqual({ won: 1, drawn: 0, lost: 0 });
  expect((await ada.get('/me/profile')).games[0].score).toEqual({ won: 1, drawn: 0, lost: 1 });
});

test('the Cleo who left keeps her name, and whoever was removed stays out', async () => {
  const { members: current, formerMembers } = await club.get();
  expect([current[2], formerMembers[0]]).toMatchObject([
    { id: secondCleo.id, label: 'Cleo 2' },
    { id: cleo.id, label: 'Cleo' },
  ]);
  expect(await club.refused('POST', '/members', undefined, removed)).toEqual([403, 'removed-from-club']);
});

test('every match is shut to strangers but the one that an organiser made public', async () => {
  for (const [name, match] of Object.entries(matches))
    expect([name, await waysInto(server, match), await waysInto(server, match, ben.token)]).toEqual([
      name,
      name === 'opened' ? 'in' : 'members-only',
      'in',
    ]);
  expect(await server.get('/api/matches')).toMatchObject([{ code: matches.opened }]);
});

test('matches that were under way go on under today’s rules', async () => {
  (await secondCleo.join(matches.helped)).send('resign', { seat: 1 });
  expect(await club.counted(matches.helped)).toMatchObject({
    isRated: false,
    seats: [{ isStandIn: true }, {}],
  });
  const finalist = await ada.join(matches.final);
  expect((await finalist.refused('setSeat', { seat: 0, kind: 'hard' })).code).toBe('no-stand-in');
  expect((await club.playOut(events.running)).champion).toBe(ada.id);
});
