// The store in this process, so that a test can put several writes in one turn of the event loop.
import { LeaseLostError } from '@tabletop-tanks/shared/match';
import { range } from 'es-toolkit';
import { openDatabase } from '../src/store/database';
import { SqlStore } from '../src/store/sql-store';
import { TestServer } from './support/server';

let server;
let store;
let matches;

beforeEach(async () => {
  server = await TestServer.start();
  const created = await Promise.all(range(3).map(() => server.createMatch()));
  await server.kill();
  store = new SqlStore(await openDatabase({ DATA_DIR: server.dataDir }));
  matches = await Promise.all(created.map(({ code }) => store.lease(code, 0)));
});

afterEach(async () => {
  await store.close();
  await server.stop();
});

const NO_CONSEQUENCES = { places: [], gone: [], voided: [], alerts: [] };

function append({ lease, record }, seq = 1, change = {}) {
  const entry = { seq, seat: 0, by: 'person', rulesVersion: 1, intent: {}, events: [], at: 0 };
  return store.append(lease, entry, record, { ...record, seq, ...change }, NO_CONSEQUENCES);
}

const appendToAll = () => Promise.allSettled(matches.map((match) => append(match)));
const statusesOf = (results) => results.map(({ status }) => status);
const rowOf = ({ lease }) => server.sql(`SELECT * FROM matches WHERE code = '${lease.code}'`)[0];

/** For each match, its `seq` and its number of entries, as another connection sees them. */
const committed = () =>
  matches.map((match) => [
    rowOf(match).seq,
    server.sql(`SELECT seq FROM entries WHERE code = '${match.lease.code}'`).length,
  ]);

test('writes that come together are all committed by the time that the first is answered', async () => {
  await Promise.race(matches.map((match) => append(match)));
  expect(committed()).toEqual([
    [1, 1],
    [1, 1],
    [1, 1],
  ]);
});

// ABORT undoes one statement, and ROLLBACK the whole transaction, as a full disk may.
test.each(['ABORT', 'ROLLBACK'])(
  'a write that fails by %s leaves nothing, and spares its group',
  async (how) => {
    server.sql(`CREATE TRIGGER broken BEFORE INSERT ON entries WHEN new.code = '${matches[1].lease.code}'
    BEGIN SELECT RAISE(${how}, 'disk full'); END`);
    expect(statusesOf(await appendToAll())).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(committed()).toEqual([
      [1, 1],
      [0, 0],
      [1, 1],
    ]);

    server.sql('DROP TRIGGER broken');
    await Promise.all([append(matches[0], 2), append(matches[1])]);
    expect(committed()).toEqual([
      [2, 2],
      [1, 1],
      [1, 1],
    ]);
  },
);

test('a commit that fails leaves no transaction open for later writes to be lost in', async () => {
  // A deferred foreign key fails at COMMIT, and SQLite then keeps the transaction open.
  server.sql(`CREATE TABLE orphans (code text REFERENCES matches DEFERRABLE INITIALLY DEFERRED);
    CREATE TRIGGER broken AFTER INSERT ON entries BEGIN INSERT INTO orphans VALUES ('none'); END`);
  expect(statusesOf(await appendToAll())).toEqual(['rejected', 'rejected', 'rejected']);
  const { lease } = await store.lease(matches[0].lease.code, 0);
  expect([rowOf({ lease }).epoch, committed()[0]]).toEqual([lease.epoch, [0, 0]]);
});

test('a stale lease writes nothing, and spares its group', async () => {
  await store.lease(matches[0].lease.code, 0);
  const results = await appendToAll();
  expect(results[0].reason).toBeInstanceOf(LeaseLostError);
  expect(statusesOf(results)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
  expect(committed()).toEqual([
    [0, 0],
    [1, 1],
    [1, 1],
  ]);
});

test('a group that meets a lock fails whole, and the next is committed', async () => {
  const other = server.openDatabase();
  other.exec('BEGIN EXCLUSIVE');
  expect(statusesOf(await appendToAll())).toEqual(['rejected', 'rejected', 'rejected']);
  other.exec('ROLLBACK');
  other.close();
  await appendToAll();
  expect(committed()).toEqual([
    [1, 1],
    [1, 1],
    [1, 1],
  ]);
});

test('a move stores a new phase or waking time at once, and its activity within a minute', async () => {
  const [ending, waking, idle] = matches;
  const longAgo = Date.now() - 60_000;
  server.sql(`UPDATE matches SET updated_at = ${longAgo} WHERE code = '${idle.lease.code}'`);
  await append(ending, 1, { phase: 'finished' });
  await append(waking, 1, { wakeAt: 7 });
  await append(await store.lease(idle.lease.code, 0));
  expect([rowOf(ending).phase, rowOf(waking).wake_at]).toEqual(['finished', 7]);
  expect(rowOf(idle).updated_at).toBeGreaterThanOrEqual(longAgo + 60_000);
});
