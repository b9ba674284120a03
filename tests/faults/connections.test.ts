import { range } from 'es-toolkit';
import { play, startMatch, whoseTurn } from '../../server/test/support/guest';
import { until } from '../../server/test/support/wait';
import { DatabaseLine } from './support/database-line';
import { describeWith, Postgres } from './support/programs';
import { expectKept, PostgresServer, useStarter } from './support/servers';

const POOL_SIZE = 10;
const RECOVERY_MS = 30_000;

const start = useStarter();
const postgres = new Postgres();
afterAll(() => postgres.stop());

describeWith(['initdb', 'postgres'], 'connections to PostgreSQL', () => {
  let line;
  let server;
  beforeAll(() => postgres.start());
  beforeEach(async () => {
    line = await start(new DatabaseLine(postgres));
    server = await start(new PostgresServer(postgres, await line.newDatabase()));
  });

  async function stallMoveAt(statement) {
    const match = await startMatch(server);
    const mover = await whoseTurn(match.players);
    line.stallAt(statement);
    expect((await mover.refused('act', { seq: 0, intent: mover.chooseIntent() })).code).toBe('not-saved');
    return match;
  }

  test('after one stalls at the start of a transaction, every match that is acknowledged is kept', async () => {
    await stallMoveAt('begin');
    line.mend();
    const body = { game: 'table-tank', seats: ['human', 'human'] };
    // The pool hands out its most recently used connection, so these go one by one and then together.
    const create = () => server.request('/api/matches', { body });
    const answers = [];
    while (answers.length < 8) answers.push(await create());
    answers.push(...(await Promise.all(range(POOL_SIZE).map(create))));
    expect(answers.filter(({ status }) => status !== 201)).toEqual([]);
    await server.kill();
    const kept = await server.sql('SELECT code FROM matches WHERE epoch = 0');
    expect(kept.map(({ code }) => code).sort()).toEqual(answers.map(({ body }) => body.code).sort());
  });

  test('one that falls silent before its commit does not keep its match locked', async () => {
    const { code, players } = await stallMoveAt('commit');
    await play(players, 2);
    await expectKept(server, code, players);
  });

  test('when all of them fall silent, the server is back within 30 seconds', async () => {
    const { code, players } = await startMatch(server);
    const checkHealth = () =>
      Promise.all(range(POOL_SIZE).map(async () => (await server.request('/healthz')).status));
    // Requests that wait on a lock each open a connection, until the pool is full.
    const other = await postgres.connect(server.settings.DATABASE_URL);
    await other.query('BEGIN; LOCK matches');
    const waiting = checkHealth();
    await until(() => line.connections.size > POOL_SIZE, 'a full pool');
    await other.end();
    await waiting;

    line.stallAll();
    const stalledAt = performance.now();
    const isWell = async () => (await checkHealth()).every((status) => status === 200);
    await until(isWell, 'the server to recover', RECOVERY_MS);
    await play(players, 2);
    expect(performance.now() - stalledAt).toBeLessThan(RECOVERY_MS);
    await expectKept(server, code, players);
  });
});
