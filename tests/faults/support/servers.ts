import { openReplay, unwrap, verifyReplay } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { TestServer } from '../../../server/test/support/server';
import { until } from '../../../server/test/support/wait';

/** Gives a function that starts whatever has `start` and `stop`, and stops it after the test. */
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

/** The replay of a finished match verifies, and holds all that the guests were sent. */
export async function expectIntact(server, code, guests) {
  const file = await expectKept(server, code, guests);
  const module = games[file.header.game];
  expect(verifyReplay(module.rules, unwrap(openReplay(module, file))).ok).toBe(true);
  return file;
}

/** The replay holds each entry that a guest was sent, as it was sent. */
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

/** Nodes take up the latest stored service time at their next heartbeat. */
export async function serveFor(server, days) {
  await server.sql(`UPDATE heartbeat SET service_time = service_time + ${Math.round(days * 86_400_000)}`);
  const read = async () => Number((await server.sql('SELECT service_time FROM heartbeat'))[0].service_time);
  const stored = await read();
  await until(async () => (await read()) > stored, 'a heartbeat');
}
