import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { openReplay } from '@tabletop-tanks/shared/files/replay-file';
import { games } from '@tabletop-tanks/shared/games';
import { TestServer } from '../../../server/test/support/server';
import { until } from '../../../server/test/support/wait';

/** Returns a function that starts anything with `start` and `stop` methods, and stops it after the test. */
export function useStarter() {
  const started = [];
  afterEach(() => Promise.all(started.splice(0).map((running) => running.stop())));
  return async (running) => {
    started.push(running);
    await running.start();
    return running;
  };
}

export class PostgresServer extends TestServer {
  constructor(
    public postgres,
    url,
    settings = {},
  ) {
    super({ DATABASE_URL: url, ...settings });
  }

  async fixSeed(code, seed) {
    await this.sql(
      `UPDATE matches SET seed = '${seed.padStart(64, '5')}' WHERE code = '${code}' AND phase = 'lobby'`,
    );
  }

  sql(statement) {
    return this.postgres.query(statement, this.settings.DATABASE_URL);
  }
}

/** Checks that a finished match's replay verifies, and holds every entry that the clients were sent. */
export async function expectIntact(server, code, guests) {
  const file = await expectKept(server, code, guests);
  const module = games[file.header.game];
  expect(verifyReplay(module.rules, unwrap(openReplay(module, file))).ok).toBe(true);
  return file;
}

/** Checks that the replay holds every entry that the clients were sent, unchanged. */
export async function expectKept(server, code, guests) {
  const file = await server.get(`/api/matches/${code}/replay`);
  expect(file).toHaveProperty('entries');
  const seen = guests
    .flatMap(({ received }) => received)
    .filter(({ type }) => type === 'entry')
    .map(({ message }) => message);
  expect(seen.length).toBeGreaterThan(0);
  for (const entry of seen) expect(file.entries[entry.seq - 1]).toMatchObject(entry);
  return file;
}

/** Advances the stored service time by `days`, and waits for a node to pick it up at its next heartbeat. */
export async function serveFor(server, days) {
  await server.sql(`UPDATE heartbeat SET service_time = service_time + ${Math.round(days * 86_400_000)}`);
  const read = async () => Number((await server.sql('SELECT service_time FROM heartbeat'))[0].service_time);
  const stored = await read();
  await until(async () => (await read()) > stored, 'a heartbeat');
}
