import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { GAMES } from '../../shared/test/games';
import { Guest } from './support/guest';
import { temporaryFolder, TestServer, useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const reaches = (host, code, seq) => until(async () => (await host.get(`/api/matches/${code}`)).seq >= seq);

describe.each(GAMES)('$game', ({ game, rules }) => {
  const options = unwrap(configureGame(rules, {}, 2));
  const { first, entries } = playMatch(games[game], { options, seats: ['easy', 'easy'], seed: 'resumed' });
  const position = foldEntries(rules, first, entries.slice(0, 12));

  test('a person plays on from a position against a hard bot, with no loadout, and the replay verifies', async () => {
    const seats = [0, 1].map((seat) => (rules.toAct(position).includes(seat) ? 'hard' : 'human'));
    const { code } = await server.createMatch({ game, seats, position, hints: true });
    const ada = await Guest.sit(server, code, 'Ada');
    await until(() => ada.seq >= 1, 'the bot to move');
    ada.send('resign', { seat: ada.seats[0] });
    await until(() => ada.roomState.phase === 'finished');
    const replay = await server.get(`/api/matches/${code}/replay`);
    expect(replay.header.state).toMatchObject({ turn: position.turn, active: position.active });
    expect(verifyReplay(rules, replay).value.code).toBe('verified-resumed');
    expect(ada.roomState).toMatchObject({ hints: true, resumed: true });
    expect(server.output).not.toContain('A bot failed');
  });

  test('a position that is malformed, over, or for other seats is refused', async () => {
    const codeFor = async (given) =>
      (await server.request('/api/matches', { body: { game, seats: ['human', 'human'], position: given } }))
        .body.error.code;
    expect(await codeFor({})).toBe('malformed');
    expect(await codeFor({ ...position, turn: Number.MAX_SAFE_INTEGER })).toBe('impossible-position');
    expect(await codeFor(foldEntries(rules, first, entries))).toBe('match-over');
    expect(await codeFor({ ...position, tanks: [], players: [] })).toBe('impossible-position');
  });
});

describe('a failing worker', () => {
  const answering = (reply) =>
    `import { parentPort } from 'node:worker_threads';
     parentPort.on('message', ({ id }) => { ${reply} });
     parentPort.postMessage('ready');`;

  test.each([
    ['throws', answering("parentPort.postMessage({ id, error: { message: 'Broken' } })"), 'Broken', {}],
    ['answers nonsense', answering('parentPort.postMessage({ id, result: 7 })'), 'Unexpected refusal', {}],
    ['dies', answering('process.exit(1)'), 'terminated', {}],
    ['never stops', answering('for (;;);'), 'ran out of time', { BOT_SECONDS: '0.3' }],
  ])('that %s is replaced by a simpler bot, and logged', async (_fault, worker, logged, settings) => {
    const folder = temporaryFolder();
    cpSync('dist/server', join(folder, 'server'), { recursive: true });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    writeFileSync(join(folder, 'server/bot-worker.js'), worker);
    const broken = await TestServer.start(settings, join(folder, 'server/cli.js'));
    try {
      const { code } = await broken.createMatch({ seats: ['hard', 'hard'] });
      await reaches(broken, code, 3);
      expect(broken.output).toMatch(new RegExp(`${logged}.*A bot failed`, 'i'));
    } finally {
      await broken.stop();
      rmSync(folder, { recursive: true });
    }
  });
});
