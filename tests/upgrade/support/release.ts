// Runs today's server on the data that a past release stored. docs/development.md describes the fixtures.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { runCli, TestServer } from '../../../server/test/support/server';
import { until } from '../../../server/test/support/wait';
import { expectIntact } from '../../faults/support/servers';

export class Release {
  constructor(name) {
    this.folder = join('tests/upgrade/fixtures', name);
    this.served = this.readJson('served.json');
  }

  readJson(name) {
    return JSON.parse(readFileSync(join(this.folder, name), 'utf8'));
  }

  /** A server, not yet started, with the release's DATA_DIR. */
  onDataDir(settings = {}) {
    const server = new TestServer(settings);
    const folder = join(this.folder, 'data-dir');
    for (const name of readdirSync(folder))
      writeFileSync(
        join(server.dataDir, basename(name, '.gz')),
        gunzipSync(readFileSync(join(folder, name))),
      );
    return server;
  }

  /** Restores a backup, by default the release's own, into a server that is not yet started. */
  onBackup(server, file = join(this.folder, 'backup.jsonl')) {
    expect(runCli(['restore', file], { DATA_DIR: server.dataDir, ...server.settings })).toMatchObject({
      stdout: `Matches restored: ${this.served.matches.length}\n`,
    });
    return server;
  }
}

/** Ends the match to reveal its seed, then verifies the dice from before and after the upgrade. */
export async function resignAndVerify(server, code, players) {
  const [player] = players;
  player.send('resign', { seat: player.seats[0] });
  await until(() => player.outcome, 'the end');
  return expectIntact(server, code, players);
}

export function expectQuietLog(server) {
  expect(server.output).not.toMatch(/"level":[456]0|was deleted|WARNING/);
}
