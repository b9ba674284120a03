import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '@tabletop-tanks/shared/basics/time';
import { clockAhead } from '../../server/test/support/preload';
import { TestServer } from '../../server/test/support/server';
import { useStarter } from '../faults/support/servers';
import * as first from './support/release-1';
import * as second from './support/release-2';

const start = useStarter();

describe.each([
  ['release-1', first],
  ['release-2', second],
])('%s', (_name, { release, expectWhole }) => {
  test('its DATA_DIR opens whole after ten years, and play goes on', async () => {
    await expectWhole(await start(release.onDataDir({ NODE_OPTIONS: clockAhead(3653 * DAY_MS) })));
  });

  test('its backup restores whole, and play goes on', async () => {
    await expectWhole(await start(release.onBackup(new TestServer({}))));
  });

  test('the backup that is made before the upgrade has the lines of its own', async () => {
    const { dataDir } = await start(release.onDataDir({ BACKUP_DIR: undefined }));
    const name = readdirSync(join(dataDir, 'backups')).find((file) => file.includes('upgrade'));
    const linesOf = (...path) =>
      readFileSync(join(...path), 'utf8')
        .split('\n')
        .filter((line) => !line.includes('"heartbeat"'))
        .toSorted();
    expect(linesOf(dataDir, 'backups', name)).toEqual(linesOf(release.folder, 'backup.jsonl'));
  });
});

test('the example bot of release-1 finishes a match, unchanged', async () => {
  const server = await start(first.release.onDataDir());
  const { code } = await server.createMatch({ game: 'pencil-battle', seats: ['human', 'easy'] });
  const bot = spawn(process.execPath, [join(first.release.folder, 'bot.js'), `${server.url}/m/${code}`], {
    timeout: 100_000,
  });
  expect((await once(bot, 'exit'))[0]).toBe(0);
  expect((await server.get(`/api/matches/${code}`)).phase).toBe('finished');
});
