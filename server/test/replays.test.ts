import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tallyReplay } from '@tabletop-tanks/shared/analysis/tally';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { decodeFile } from '@tabletop-tanks/shared/files/decode';
import { openReplay, parseReplayFile } from '@tabletop-tanks/shared/files/replay-file';
import { games } from '@tabletop-tanks/shared/games';
import { GAMES } from '../../shared/test/games';
import { Guest, play, startMatch, tokenOf } from './support/guest';
import { runCli, temporaryFolder, TestServer, useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const FIXTURES = 'server/test/fixtures';
const open = (game, text) =>
  unwrap(openReplay(games[game], unwrap(parseReplayFile(decodeFile(Buffer.from(text))))));

function verify(content) {
  const path = join(folder, 'replay.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  const { status, stdout, stderr } = runCli(['verify', path, '--json']);
  return { status, stderr, ...JSON.parse(stdout) };
}

// For each game: the event that holds a roll, a way to alter that roll, and a way to alter an intent.
const FORGERIES = {
  'table-tank': [
    'rolled',
    (event) => (event.roll = (event.roll % 6) + 1),
    (intent) => (intent.route = [...intent.route, 'north']),
  ],
  'pencil-battle': ['flicked', (event) => (event.line[1].x += 0.01), (intent) => (intent.power /= 2)],
  'tank-wars': [
    'aimed',
    (event) => (event.roll = (event.roll % 6) + 1),
    (intent) => (intent.target = intent.tank),
  ],
};

describe.each(GAMES)('$game', ({ game, rules, loadout }) => {
  let text, last;
  beforeAll(async () => {
    const { code, ada, players } = await startMatch(server, { game }, loadout);
    await play(players);
    ({ text } = await server.request(`/api/matches/${code}/replay`));
    last = ada.state;
  });
  const altered = (alter) => {
    const replay = JSON.parse(text);
    alter(replay);
    return verify(replay);
  };

  test('a match played online downloads, verifies, and ends in the live match’s last state', () => {
    const { header, entries } = open(game, text);
    expect(verify(text)).toEqual({ status: 0, stderr: '', ok: true, entries: entries.length });
    expect(foldEntries(rules, header.state, entries)).toEqual(last);
  });

  test('with one roll or one intent altered, verification fails at that entry', () => {
    const [type, alterRoll, alterIntent] = FORGERIES[game];
    const { seq } = JSON.parse(text).entries.filter(({ events }) =>
      events.some((event) => event.type === type),
    )[2];
    const failure = { status: 1, ok: false, seq, stderr: expect.stringContaining(`Entry ${seq} differs`) };
    expect(
      altered(({ entries }) => alterRoll(entries[seq - 1].events.find((event) => event.type === type))),
    ).toMatchObject(failure);
    expect(altered(({ entries }) => alterIntent(entries[seq - 1].intent))).toMatchObject(failure);
  });

  test('the summary counts the kills that happened, and dice near what was to be expected', () => {
    const replay = open(game, text);
    const measures = tallyReplay(games[game], replay);
    const isKill = ({ type, verdict }) => /destroyed/.test(type) || verdict === 'kill';
    const byNpc = ({ type, seat }) => type === 'fired' && seat === null;
    const events = replay.entries.flatMap((entry) => entry.events);
    expect([...measures.get('kills').values()].reduce((total, { got }) => total + got, 0)).toBe(
      events.filter(isKill).length - events.filter(byNpc).length,
    );
    const [luck] = ['steps', 'stray', 'damage'].flatMap((measure) => measures.get(measure)?.get(0) ?? []);
    expect(Math.abs(luck.got / luck.expected - 1)).toBeLessThan(0.5);
  });

  test.each([
    ['another seed', (replay) => (replay.seed = 'a'.repeat(64)), 'does not match the hash'],
    ['entries cut off', (replay) => replay.entries.splice(5), 'cut short: it ends at entry 5'],
    ['an entry missing', (replay) => replay.entries.splice(3, 1), 'damaged at entry 4'],
    ['an unknown event', (replay) => (replay.entries[2].events[0].type = 'teleported'), 'damaged at entry 3'],
    ['a seat that is not there', (replay) => (replay.entries[2].seat = 3), 'damaged at entry 3'],
    ['a newer format', (replay) => (replay.version = 3), 'format version 3'],
    ['no seed', (replay) => (replay.seed = null), 'The seed is secret'],
  ])('a replay with %s names the cause', (_what, alter, cause) => {
    expect(altered(alter)).toMatchObject({ status: 1, ok: false, stderr: expect.stringContaining(cause) });
  });

  test('a replay of other rules still opens, and says that it cannot be judged again', () => {
    const foreign = text.replaceAll('"rulesVersion":1', '"rulesVersion":7');
    expect(open(game, foreign).entries.length).toBeGreaterThan(5);
    expect(verify(foreign).stderr).toContain('cannot be judged again');
  });
});

describe('the stored fixtures, which every later version must open', () => {
  const replays = readdirSync(FIXTURES).filter((name) => name.endsWith('.replay.json'));
  const fixture = (game) => readFileSync(join(FIXTURES, `${game}.v1.replay.json`), 'utf8');

  test.each(replays)('%s plays to its end, and verifies under the rules that it was played by', (name) => {
    const text = readFileSync(join(FIXTURES, name), 'utf8');
    const { game, rulesVersion } = JSON.parse(text).header;
    const { header, entries } = open(game, text);
    const { rules } = games[game];
    expect(rules.outcome(foldEntries(rules, header.state, entries))).toEqual(
      entries.at(-1).events.at(-1).outcome,
    );
    expect(verify(text).error?.code).toBe(rulesVersion === rules.rulesVersion ? undefined : 'other-rules');
  });

  test('a last-digit difference is no difference', () => {
    const replay = JSON.parse(fixture('pencil-battle'));
    for (const event of replay.entries.flatMap(({ events }) => events))
      if (event.type === 'flicked') event.line[1].x += 0.001;
    expect(verify(replay).ok).toBe(true);
  });

  test.each([
    [fixture('table-tank').slice(0, 900), 'may be cut short'],
    [' '.repeat(97 * 1024 * 1024), 'larger than 98,304 KB'],
    ['{"tanks": []}', 'not a replay'],
  ])('bad file %# names the cause', (content, cause) => {
    expect(verify(content)).toMatchObject({ status: 1, ok: false, stderr: expect.stringContaining(cause) });
  });

  test('the database opens whole: finished matches replay, and unfinished ones go on with their chat, clock and secret army', async () => {
    const old = new TestServer({});
    copyFileSync(join(FIXTURES, 'database.v1.sqlite'), join(old.dataDir, 'tabletop-tanks.sqlite'));
    await old.start();
    try {
      const codes = (phase) => old.sql(`SELECT code, game FROM matches WHERE phase = '${phase}'`);
      expect(['finished', 'playing', 'lobby'].map((phase) => codes(phase).length)).toEqual([3, 3, 1]);
      for (const { code, game } of codes('finished'))
        expect(await old.get(`/api/matches/${code}/replay`)).toEqual(JSON.parse(fixture(game)));
      for (const { code } of codes('playing')) {
        const players = await Promise.all(
          ['Ada', 'Ben'].map((name) => Guest.join(old, code, { token: tokenOf(name) })),
        );
        expect([players[0].seq, players[0].chat[0].text, Math.round(players[0].leftMs / 86_400_000)]).toEqual(
          [4, 'See you tomorrow 🙂', 3],
        );
        await play(players, 2);
      }
      const ben = await Guest.sit(old, codes('lobby')[0].code, 'Ben', {
        loadout: { tanks: [{ class: 'Light' }] },
      });
      expect((await until(() => ben.state)).tanks[0].design.name).toBe('Keepsake');
    } finally {
      await old.stop();
    }
  });
});

test('the example bot takes a seat and finishes a match', async () => {
  const { code } = await server.createMatch({ game: 'pencil-battle', seats: ['human', 'easy'] });
  const bot = spawn(process.execPath, ['examples/bot.js', `${server.url}/m/${code}`], { timeout: 100_000 });
  expect((await once(bot, 'exit'))[0]).toBe(0);
  const { entries, seed } = await server.get(`/api/matches/${code}/replay`);
  expect(seed).not.toBeNull();
  expect(entries.filter(({ seat, by }) => seat === 0 && by === 'person').length).toBeGreaterThan(3);
});
