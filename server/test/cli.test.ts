import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, temporaryFolder, useServer } from './support/server';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function expectOneLine({ status, stderr, stdout }, cause) {
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
}

test.each([[[]], [['serve']], [['check']], [['verify']], [['simulate']]])('%j has --help', (command) => {
  expect(runCli([...command, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage: tabletop-tanks'),
  });
});

test('simulate takes a preset and an army for a seat, and names a preset or an army that will not do', () => {
  const giant = { class: 'Super Heavy', move: 6, range: 9, damage: '8D6', armor: '9D6' };
  const run = (preset, tanks) =>
    runCli([
      'simulate',
      '--game',
      'tank-wars',
      '--seats',
      'easy,easy',
      '--matches',
      '2',
      '--json',
      '--preset',
      preset,
      '--loadouts',
      JSON.stringify([{ tanks }, null]),
    ]);
  expect(JSON.parse(run('skirmish', [giant]).stdout).matches).toBe(2);
  expectOneLine(run('skirmish', [giant, giant]), 'over the budget of 50');
  expectOneLine(run('quick', [giant]), 'no preset called “quick”');
});

test('check prints a map’s rows and warnings', () => {
  const { stdout } = runCli([
    'check',
    file('map.txt', '1 . . .\n. ~ % #\n. * . .\n. @ . 2\nnpc b1 level 1 facing west'),
    '--json',
  ]);
  expect(JSON.parse(stdout)).toEqual({
    kind: 'map',
    game: 'table-tank',
    rows: ['1...', '.~%#', '.*..', '.@.2'],
    warnings: ['Base 1 stands in the lane of the NPC at b1.'],
  });
});

test.each([
  ['1...\n..?.\n....\n...2', 'Line 2: “?” is not a map symbol'],
  ['', 'empty'],
  ['\x89PNG\0\0', 'not plain text'],
  ['{"tanks": [', 'not valid JSON'],
  ['// mine\n{"tanks": []}', 'not valid JSON'],
  ['.'.repeat(70_000), 'larger than 64 KB'],
])('check names what is wrong with bad file %#', (content, cause) => {
  expectOneLine(runCli(['check', file('bad.txt', content), '--json']), cause);
});

test('check prints an army’s cost and tanks', () => {
  const tanks = [
    {
      name: 'Pirate Tank',
      class: 'Medium',
      move: 10,
      range: 12,
      damage: '3D6',
      armor: '3D6',
      specialties: ['Rocket'],
    },
    { name: 'Cutlass', class: 'Light', move: 12, damage: 7, specialties: ['Close Combat Weapon'] },
    {
      name: 'Galleon',
      class: 'Super Heavy',
      move: 6,
      range: 12,
      damage: 8,
      armor: 7,
      specialties: ['Explosive Shell', 'Smoke Launcher'],
    },
  ];
  expect(
    JSON.parse(
      runCli(['check', file('army.json', JSON.stringify({ name: 'Pirates', tanks })), '--json']).stdout,
    ),
  ).toEqual({
    kind: 'army',
    cost: 90,
    tanks: [
      { name: 'Pirate Tank', cost: 25, hitPoints: 8, pointsSpent: 10 },
      { name: 'Cutlass', cost: 12, hitPoints: 4, pointsSpent: 8 },
      { name: 'Galleon', cost: 53, hitPoints: 20, pointsSpent: 17 },
    ],
    warnings: ['Pirate Tank has 2 System Points unspent.', 'Galleon has 1 System Point unspent.'],
  });
});

test('simulate repeats for a seed, and swaps places between matches', () => {
  const run = (seed) =>
    JSON.parse(
      runCli([
        'simulate',
        '--game',
        'table-tank',
        '--seats',
        'random,normal',
        '--matches',
        '6',
        '--seed',
        seed,
        '--json',
      ]).stdout,
    );
  const result = run('4');
  expect(result).toMatchObject({
    matches: 6,
    wins: [0, 6],
    winsByPlace: [3, 3],
    draws: 0,
    meanEntries: expect.any(Number),
    pace: {
      firstHarmRound: expect.any(Number),
      longestLullRounds: expect.any(Number),
      minutes: expect.any(Number),
    },
    endedByLimit: 0,
  });
  expect(run('4')).toEqual(result);
  expect(run('5').meanEntries).not.toBe(result.meanEntries);
});

test.each([
  [['check', 'nowhere.txt'], 'no such file'],
  [['simulate', '--game', 'chess'], 'no game called “chess”'],
  [['simulate', '--game', 'table-tank', '--seats', 'normal,human'], '“human” is not a bot'],
  [['simulate', '--game', 'table-tank', '--seats', 'normal'], 'takes 2 players, not 1'],
  [['simulate', '--game', 'table-tank', '--matches', '0'], 'whole number'],
  [['chekc'], 'no command “chekc”'],
])('%j fails with its cause', (args, cause) => {
  expectOneLine(runCli(args), cause);
});

describe('serve', () => {
  const running = useServer();
  const serve = (settings) =>
    runCli(['serve'], { HOST: '127.0.0.1', PORT: '0', DATA_DIR: join(folder, 'data'), ...settings });

  test('a port in use gets one line', () =>
    expectOneLine(serve({ PORT: String(running.port) }), `Port ${running.port} is in use`));
  test('an unwritable DATA_DIR gets one line', () =>
    expectOneLine(serve({ DATA_DIR: join(file('plain', ''), 'data') }), 'Cannot write to DATA_DIR'));
  test('a bad setting gets one line', () =>
    expectOneLine(serve({ PUBLIC_URL: 'tanks.example' }), 'PUBLIC_URL is “tanks.example”'));

  test('a database from a newer version is left alone', async () => {
    await running.kill();
    running.sql("INSERT INTO kysely_migration VALUES ('999-future', '2099-01-01')");
    expectOneLine(serve({ DATA_DIR: running.dataDir }), 'written by a newer version');
  });
});
