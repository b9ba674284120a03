// The stores in this process, where a lease stands for a room on another node.
import { keyOfPlayer } from '@tabletop-tanks/shared/match/seats/keys';
import { LeaseLostError } from '@tabletop-tanks/shared/match/stored-data';
import { SqlMatchStore } from '../../src/match/store/matches';
import { openDatabase } from '../../src/platform/db/database';
import { mergePlayers } from '../../src/player/store/merge';
import { newPlayers } from '../support/device';
import { TestServer } from '../support/server';

const NO_EFFECTS = { inbox: [], removeFromInbox: [], cancelAlertsOf: [], alerts: [] };
let server, db, store, phone, laptop, codes;

beforeEach(async () => {
  server = await TestServer.start();
  [phone, laptop] = await newPlayers(server, 'Ada', 'Ada L');
  codes = { hosted: await laptop.create(), other: (await server.createMatch()).code };
  await server.kill();
  db = await openDatabase({ DATA_DIR: server.dataDir });
  store = new SqlMatchStore(db, false, {});
});

afterEach(async () => {
  await db.close();
  await server.stop();
});

const merge = () => db.transaction().execute((locked) => mergePlayers(locked, laptop.id, phone.id, []));

test('a merge ends the lease on the player’s match, which then loads with the current id everywhere', async () => {
  const { lease } = await store.lease(codes.hosted, 0);
  await merge();
  await expect(store.replaceChat(lease, [], [])).rejects.toThrow(LeaseLostError);
  const { record } = await store.lease(codes.hosted, 0);
  expect(record.hosts).toEqual([keyOfPlayer(phone.id)]);
  expect(JSON.stringify(record)).not.toContain(laptop.id);
});

test('a merge leaves an unopened match unopened', async () => {
  await merge();
  expect((await store.epochs([codes.hosted])).get(codes.hosted)).toBe(0);
});

test('a spectator whose socket outlives the merge can neither sit nor chat under the old id', async () => {
  const { lease, record } = await store.lease(codes.other, 0);
  await merge();
  const seatedAs = ({ id }) => ({
    ...record,
    seats: record.seats.with(0, { ...record.seats[0], holder: keyOfPlayer(id) }),
  });
  await expect(store.save(lease, seatedAs(laptop), NO_EFFECTS)).rejects.toThrow(LeaseLostError);
  await expect(store.addChat(lease, { number: 1, player: laptop.id }, undefined, [])).rejects.toThrow(
    LeaseLostError,
  );
  await store.save(lease, seatedAs(phone), NO_EFFECTS);
});
