import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, TestServer } from './support/server';
import { until } from './support/wait';

let server;
const folder = temporaryFolder();
afterEach(() => server.stop());
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('the first lines say what is on by default, and warn of nothing', async () => {
  server = await TestServer.start({ BACKUP_DIR: undefined, LOG_LEVEL: 'warn' });
  expect(server.output.split('\n').slice(2)).toEqual([
    `  Matches are kept in ${server.dataDir} (SQLite)`,
    '  Password:         none, so anyone can create a match (CREATE_PASSWORD)',
    '  Public lists:     on',
    `  Backups:          daily in ${join(server.dataDir, 'backups')}, keeping 7`,
    '',
  ]);
});

test('they follow the settings, and never show the password', async () => {
  server = await TestServer.start({ CREATE_PASSWORD: 'sesame', PUBLIC_LISTS: 'off', BACKUP_DIR: folder });
  await until(() => server.output.includes('A backup was made'));
  expect(server.output.split('\n').slice(3, 6)).toEqual([
    '  Password:         needed to create a match',
    '  Public lists:     off',
    `  Backups:          daily in ${folder}, keeping 7`,
  ]);
  expect(server.output).not.toContain('sesame');
});

test.each([
  ['off', 'off (BACKUP_DIR)'],
  ['False', 'off (BACKUP_DIR)'],
  [undefined, `daily in ${folder},`],
  ['/srv/on-the-machine', `daily in ${folder},`],
])(
  'with a BACKUP_VOLUME and BACKUP_DIR=%s, backups go there unless they are off',
  async (BACKUP_DIR, expected) => {
    server = await TestServer.start({ BACKUP_VOLUME: folder, BACKUP_DIR });
    expect(server.output).toContain(`Backups:          ${expected}`);
  },
);

test.each([
  ['/nowhere', ''],
  [`${folder}-beside`, ''],
  [join(folder, 'within'), 'within'],
])('with a DATA_VOLUME, matches are kept on it whatever DATA_DIR is (%#)', async (DATA_DIR, expected) => {
  server = await TestServer.start({ DATA_VOLUME: folder, DATA_DIR });
  expect(server.output).toContain(`Matches are kept in ${join(folder, expected)} (SQLite)`);
});

test.each(['CREATE_PASSWORD', 'METRICS_TOKEN'])('an empty %s is warned of at any LOG_LEVEL', async (name) => {
  server = await TestServer.start({ [name]: '', LOG_LEVEL: 'silent' });
  expect((await until(() => /WARNING: (\w+) is set but empty.*single quotes/.exec(server.output)))[1]).toBe(
    name,
  );
});
