// The store in this process, so that a test can put several writes in one turn of the event loop.
import { join } from 'node:path';
import { LeaseLostError } from '@tabletop-tanks/shared/match/stored-data';
import { range } from 'es-toolkit';
import { SqlMatchStore } from '../src/match/store/matches';
import { openDatabase } from '../src/platform/db/database';
import { FileLock } from '../src/platform/db/sqlite/file-lock';
import { TestServer } from './support/server';

let server;
let db;
let store;
let matches;

beforeEach(async () => {
  server = await TestServer.start();
  const created = await Promise.all(range(3).map(() => server.createMatch()));
  await server.kill();
  db = await openDatabase({ DATA_DIR: server.dataDir });
  store = new SqlMatchStore(db, false, {});
  matches = await Promise.all(created.map(({ code }) => store.lease(code, 0)));
});

afterEach(async () => {
  await db.close();
  await server.stop();
});

const NO_EFFECTS = { inbox: [], removeFromInbox: [], cancelAlertsOf: [], alerts: [] };

function append({ lease, record }, seq = 1, change = {}) {
  const entry = { seq, seat: 0, by: 'person', rulesVersion: 1, intent: {}, events: [], at: 0 };
  const after = { ...record, seq, ...change };
  return store.append(lease, entry, record, after, NO_EFFECTS);
}

const statusesOf = (results) => results.map(({ status }) => status);
const rowOf = ({ lease }) => server.sql(`SELECT * FROM matches WHERE code = '${lease.code}'`)[0];

/** For each match, its `seq` and its number of entries, as another connection sees them. */
const committed = () =>
  matches.map((match) => [
    rowOf(match).seq,
    server.sql(`SELECT seq FROM entries WHERE code = '${match.lease.code}'`).length,
  ]);

describe('writes that share a commit', () => {
  const appendToAll = () => Promise.allSettled(matches.map((match) => append(match)));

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
});

describe('a transaction that reads as it goes', () => {
  const addKey = (handle, name) => handle.insertInto('server_keys').values({ name, value: '' }).execute();
  const keys = () => server.sql("SELECT name FROM server_keys WHERE value = ''").map(({ name }) => name);

  test('is undone without the writes beside it', async () => {
    const undone = db.transaction().execute(async (handle) => {
      await addKey(handle, 'undone');
      throw new Error('Undone');
    });
    const kept = db.transaction().execute((handle) => addKey(handle, 'kept'));
    expect(statusesOf(await Promise.allSettled([undone, kept, append(matches[0])]))).toEqual([
      'rejected',
      'fulfilled',
      'fulfilled',
    ]);
    expect([keys(), committed()[0]]).toEqual([['kept'], [1, 1]]);
  });

  test('holds no reader, who sees nothing of it until it is committed', async () => {
    const read = () => db.selectFrom('server_keys').select('name').where('value', '=', '').execute();
    await db.transaction().execute(async (handle) => {
      await addKey(handle, 'new');
      expect(await read()).toEqual([]);
    });
    expect(await read()).toEqual([{ name: 'new' }]);
  });

  test('fails if a later one makes SQLite roll both back, and nothing after that is committed by itself', async () => {
    server.sql(`CREATE TRIGGER broken BEFORE INSERT ON server_keys WHEN new.name = 'fatal'
      BEGIN SELECT RAISE(ROLLBACK, 'disk full'); END`);
    const results = await Promise.allSettled([
      db.transaction().execute((handle) => addKey(handle, 'first')),
      db.transaction().execute(async (handle) => {
        await addKey(handle, 'fatal').catch(() => undefined);
        await addKey(handle, 'after');
      }),
    ]);
    expect([statusesOf(results), keys()]).toEqual([['rejected', 'rejected'], []]);
  });
});

test('no process writes or checkpoints while another does either', async () => {
  const command = await openDatabase({ DATA_DIR: server.dataDir });
  const lock = new FileLock(join(server.dataDir, 'tabletop-tanks.sqlite-write-lock'), 0);
  await command.transaction().execute(async () => expect(() => lock.acquire()).toThrow('locked'));
  lock.acquire();
  const results = await Promise.allSettled([append(matches[0]), command.close()]);
  lock.release();
  expect(results).toMatchObject([{ status: 'rejected' }, { value: false }]);
  await append(matches[0]);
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
