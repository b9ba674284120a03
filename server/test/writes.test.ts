// The store in this process, so that a test can put several writes in one turn of the event loop.
import { LeaseLostError } from '@tabletop-tanks/shared/match';
import { range } from 'es-toolkit';
import { openDatabase } from '../src/store/database';
import { SqlStore } from '../src/store/sql-store';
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
  store = new SqlStore(db);
  matches = await Promise.all(created.map(({ code }) => store.lease(code, 0)));
});

afterEach(async () => {
  await store.close();
  await server.stop();
});

const NO_CONSEQUENCES = { places: [], gone: [], voided: [], alerts: [] };

function append({ lease, record }, seq = 1, change = {}, consequences = {}) {
  const entry = { seq, seat: 0, by: 'person', rulesVersion: 1, intent: {}, events: [], at: 0 };
  const after = { ...record, seq, ...change };
  return store.append(lease, entry, record, after, { ...NO_CONSEQUENCES, ...consequences });
}

const statusesOf = (results) => results.map(({ status }) => status);
const rowOf = ({ lease }) => server.sql(`SELECT * FROM matches WHERE code = '${lease.code}'`)[0];

/** For each match, its `seq` and its number of entries, as another connection sees them. */
const committed = () =>
  matches.map((match) => [
    rowOf(match).seq,
    server.sql(`SELECT seq FROM entries WHERE code = '${match.lease.code}'`).length,
  ]);

// A plain move is committed by itself, and any other with those that come in the same turn.
describe.each([
  ['plain moves', {}],
  ['moves that set a waking time', { wakeAt: 7 }],
])('%s', (_, change) => {
  const move = (match, seq = 1) => append(match, seq, change);
  const appendToAll = () => Promise.allSettled(matches.map((match) => move(match)));

  test('writes that come together are all committed by the time that the first is answered', async () => {
    await Promise.race(matches.map((match) => move(match)));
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
      await Promise.all([move(matches[0], 2), move(matches[1])]);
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

describe('the shortcut for plain moves', () => {
  const turnOf = (player) => ({ alerts: [{ player, kind: 'turn' }] });

  /** Ann has two devices that take alerts, and one that does not. */
  beforeEach(() => {
    server.sql(`INSERT INTO players VALUES ('ann', 'Ann', 0, 0);
      INSERT INTO aliases VALUES ('ann', 'ann');
      INSERT INTO devices (id, player, token_hash, label, seen_at, push) VALUES
        ('laptop', 'ann', '1', '', 0, '{}'), ('phone', 'ann', '2', '', 0, '{}'), ('tablet', 'ann', '3', '', 0, NULL)`);
  });

  test('stores the same rows as a transaction', async () => {
    const [short, long] = matches;
    const entry = {
      seq: 1,
      seat: 1,
      by: 'bot',
      rulesVersion: 2,
      intent: { to: 'é' },
      events: [{ type: 'x' }],
      at: 1_800_000_000_000,
    };
    const move = ({ lease, record }) => {
      const before = { ...record, phase: 'playing' };
      return store.append(
        lease,
        entry,
        before,
        { ...before, seq: 1, toAct: [1] },
        { ...NO_CONSEQUENCES, ...turnOf('ann') },
      );
    };
    const stored = ({ lease }) => {
      const { epoch, seq, to_act, awaited, outcome, clock, offers } = rowOf({ lease });
      const rows = (table) =>
        server
          .sql(`SELECT * FROM ${table} WHERE code = '${lease.code}'`)
          .map((row) => ({ ...row, code: '' }));
      return {
        lease: lease.epoch,
        epoch,
        seq,
        to_act,
        awaited,
        outcome,
        clock,
        offers,
        entries: rows('entries'),
        alerts: rows('alerts'),
      };
    };
    const commit = jest.spyOn(db, 'commit');
    await move(short);
    expect(commit).not.toHaveBeenCalled();
    jest.spyOn(db, 'tryShortcut').mockReturnValue(false);
    await move(long);
    expect(commit).toHaveBeenCalledTimes(1);
    expect(stored(short)).toEqual(stored(long));
    expect(stored(short)).toMatchObject({
      seq: 1,
      to_act: '[1]',
      awaited: 4,
      alerts: [{ device: 'laptop' }, { device: 'phone' }],
    });
  });

  test.each([
    ['a clock', { clock: { turn: 2 } }, {}],
    ['an offer', { offers: { draw: [0], pause: [] } }, {}],
    ['an outcome', { outcome: { result: 'draw' } }, {}],
    ['an inbox', {}, { gone: ['ann'] }],
    ['a planned alert', {}, { voided: ['ann'] }],
    ['an alert of another kind', {}, { alerts: [{ player: 'ann', kind: 'nudge' }] }],
    ['an alert for later', {}, { alerts: [{ player: 'ann', kind: 'turn', dueAt: 7 }] }],
    ['two alerts', {}, { alerts: [...turnOf('ann').alerts, ...turnOf('bob').alerts] }],
  ])('is not for a move that also writes %s', async (_, change, consequences) => {
    const commit = jest.spyOn(db, 'commit');
    await append(matches[0], 1, change, consequences);
    expect(commit).toHaveBeenCalledTimes(1);
  });

  test('takes four of the moves that come together, and leaves the rest to share a commit', async () => {
    const commit = jest.spyOn(db, 'commit');
    await Promise.all(matches.map((match) => append(match)));
    await Promise.all(matches.map((match) => append(match, 2)));
    expect(commit).toHaveBeenCalledTimes(2);
    await Promise.all(matches.map((match) => append(match, 3)));
    expect(commit).toHaveBeenCalledTimes(2);
    expect(committed()).toEqual(range(3).map(() => [3, 3]));
  });

  test('leaves out no alert to the webhook', async () => {
    store = new SqlStore(db, true);
    await append(await store.lease(matches[0].lease.code, 0), 1, {}, turnOf('ann'));
    expect(server.sql('SELECT device FROM alerts ORDER BY device').map(({ device }) => device)).toEqual([
      '',
      'laptop',
      'phone',
    ]);
  });

  test('does not join a transaction that is then undone', async () => {
    let moved;
    const undone = db.transaction().execute(() => {
      moved = append(matches[0]);
      return Promise.reject(new Error('Undone'));
    });
    await expect(undone).rejects.toThrow('Undone');
    await moved;
    expect(committed()[0]).toEqual([1, 1]);
  });

  test('is tried once against a lock, and again after a commit has worked', async () => {
    const other = server.openDatabase();
    other.exec('BEGIN EXCLUSIVE');
    await expect(append(matches[0])).rejects.toThrow('locked');
    other.exec('ROLLBACK');
    other.close();
    const commit = jest.spyOn(db, 'commit');
    await append(matches[0]);
    expect(commit).toHaveBeenCalledTimes(1);
    await append(matches[0], 2);
    expect(commit).toHaveBeenCalledTimes(1);
    expect(committed()[0]).toEqual([2, 2]);
  });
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
