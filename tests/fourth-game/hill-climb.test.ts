import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { judgeEndingIntent } from '@tabletop-tanks/shared/engine/referee';
import { games } from '@tabletop-tanks/shared/games';
import { build } from 'esbuild';
import ts from 'typescript';
import { Guest, play } from '../../server/test/support/guest';
import { temporaryFolder, TestServer } from '../../server/test/support/server';
import { testContract } from '../../shared/test/contract';
import { dullDice } from '../../shared/test/support';
import { serverBundle } from '../../tools/scripts/server-bundle';
import { hillClimb } from './hill-climb/module';

describe('the contract', () => testContract(hillClimb));

test('the server plays it over a real socket, with nothing changed but the registry', async () => {
  const folder = temporaryFolder();
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  const alias = { ...serverBundle.alias, '@tabletop-tanks/shared/games': './tests/fourth-game/registry.ts' };
  await build({ ...serverBundle, alias, outdir: folder });
  const server = await TestServer.start({}, join(folder, 'cli.js'));
  try {
    Object.assign(games, { 'hill-climb': hillClimb });
    const { code } = await server.createMatch({ game: 'hill-climb', seats: ['human', 'hard', 'easy'] });
    const ada = await Guest.sit(server, code, 'Ada');
    await play([ada]);
    const replay = await server.get(`/api/matches/${code}/replay`);
    expect([ada.outcome.reason, verifyReplay(hillClimb.rules, replay).value.code]).toEqual([
      'summit',
      'verified',
    ]);
    expect(server.output).not.toContain('failed');
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test('the engine ends it by sides: a team plays on while it has a seat, and wins when its enemies have none', () => {
  const { rules } = hillClimb;
  const resign = (state, seat) =>
    applyEvents(
      rules,
      state,
      unwrap(judgeEndingIntent(rules, state, seat, { type: 'resign' }, dullDice)).events,
    );
  const start = {
    ...rules.start(unwrap(rules.configure({}, 4)), Array(4).fill(null), dullDice),
    sides: [0, 1, 0, 1],
  };
  expect([0, 1].reduce(resign, start)).toMatchObject({ outcome: null, active: 2 });
  expect([0, 2].reduce(resign, start).outcome).toEqual({
    result: 'win',
    winner: 1,
    winners: [1, 3],
    reason: 'resignation',
  });
});

test('its types check, and neither its own rules nor erased ones take a wrong value', () => {
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const problems = ts.getPreEmitDiagnostics(ts.createProgram(['tests/fourth-game/misuses.ts'], options));
  expect(
    problems.map(({ file, messageText }) => [
      file?.fileName,
      ts.flattenDiagnosticMessageText(messageText, ' '),
    ]),
  ).toEqual([]);
});
