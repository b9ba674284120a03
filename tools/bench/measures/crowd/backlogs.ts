import { statSync } from 'node:fs';
import { join } from 'node:path';
import { delay } from 'es-toolkit';
import Database from 'libsql';
import { median } from 'simple-statistics';
import { Ours } from '../../contenders/ours';
import { copyMatch } from '../../support/archive';
import { DrivenMatch } from '../../support/driven-match';
import { TABLE_TANK } from '../../support/setups';
import { millisecondsOf, watchingHolds, type Findings } from './case';

const STORED = 20_000;
const WAKING_SECONDS = 15;

/** Makes a data folder with many copies of one public match in progress, then runs the SQL in `change` on it. */
async function storeMany(entries: number, change = ''): Promise<string> {
  const server = await Ours.start();
  const match = await DrivenMatch.open(server, { ...TABLE_TANK, isPublic: true });
  await match.rushTo(entries);
  match.close();
  await server.process.kill();
  copyMatch(server.dataDir, match.id, STORED - 1, change);
  return server.dataDir;
}

export async function expiry(): Promise<Findings> {
  const dataDir = await storeMany(40, 'UPDATE matches SET used_at = -1000000');
  const server = await Ours.start({
    dataDir,
    settings: { KEEP_DAYS: '0.001', SWEEP_SECONDS: '0.1', LOG_LEVEL: 'warn' },
  });
  const file = join(dataDir, 'tabletop-tanks.sqlite');
  const database = new Database(file);
  return watchingHolds(server, async () => {
    let logBytes = 0;
    while (database.prepare('SELECT code FROM matches LIMIT 1').all().length > 0) {
      logBytes = Math.max(logBytes, statSync(`${file}-wal`).size);
      await delay(200);
    }
    return { writeAheadLogMb: logBytes / 1e6 };
  });
}

export async function waking(): Promise<Findings> {
  const clock = {
    turnMs: 86_400_000,
    turn: 11,
    deadline: 0,
    pausedAt: null,
    timeouts: [0, 0],
    isOverrun: false,
  };
  const dataDir = await storeMany(10, `UPDATE matches SET wake_at = 0, clock = '${JSON.stringify(clock)}'`);
  const server = await Ours.start({ dataDir, settings: { MAX_LIVE_MATCHES: '5000' } });
  return watchingHolds(server, async () => {
    const createMs = [];
    const until = performance.now() + WAKING_SECONDS * 1000;
    while (performance.now() < until) {
      createMs.push(await millisecondsOf(() => server.createMatch(TABLE_TANK)));
      await delay(100);
    }
    const [{ left }] = new Database(join(dataDir, 'tabletop-tanks.sqlite'))
      .prepare('SELECT count(*) AS left FROM matches WHERE wake_at = 0')
      .all() as [{ left: number }];
    return {
      wokenPerSecond: (STORED - left) / WAKING_SECONDS,
      slowestCreateMs: Math.max(...createMs),
      peakMb: (await server.process.read('peakResidentBytes')) / 1e6,
    };
  });
}

export async function abandoned(): Promise<Findings> {
  const server = await Ours.start({ dataDir: await storeMany(1, 'UPDATE matches SET updated_at = 0') });
  return watchingHolds(server, async () => {
    const listMs = [];
    for (let count = 0; count < 20; count++) {
      // A new public match makes the server build the list again.
      await server.createMatch({ ...TABLE_TANK, isPublic: true });
      listMs.push(await millisecondsOf(() => server.process.request('/api/matches')));
    }
    return { listMs: median(listMs) };
  });
}
