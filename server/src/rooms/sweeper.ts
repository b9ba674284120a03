import { setImmediate as nextTurn } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { DamagedMatchError, readLog } from '@tabletop-tanks/shared/match';
import { repeat } from '../repeat';
import type { Services } from '../services';
import { listedRooms, NodeFullError, wakeRoom } from './directory';
import { Expirer } from './expirer';
import { localRooms } from './match-room';

/** SQLite reads in the thread that serves matches, so moves get their turn between reads. */
const ROOMS_PER_READ = 250;

/** Closes rooms whose match has changed elsewhere, so that nobody waits in a dead one, and lists again those that Redis has lost. */
async function auditRooms({ store }: Services): Promise<void> {
  const rooms = [...localRooms];
  const listed = new Set(
    (await listedRooms())
      .filter(({ processId }) => processId === matchMaker.processId)
      .map(({ roomId }) => roomId),
  );
  for (let start = 0; start < rooms.length; start += ROOMS_PER_READ) {
    const batch = rooms
      .slice(start, start + ROOMS_PER_READ)
      .filter(([code, room]) => localRooms.get(code) === room);
    const epochs = await store.epochs(batch.map(([code]) => code));
    await Promise.all(
      batch
        .filter(([code, room]) => epochs.get(code) !== room.epoch || !listed.has(code))
        .map(([, room]) => room.audit()),
    );
    await nextTurn();
  }
}

async function wake(services: Services, code: string): Promise<void> {
  const { store, settings, log } = services;
  try {
    await wakeRoom(code, settings);
  } catch (error) {
    // It stays due, and wakes when there is room.
    if (error instanceof NodeFullError) return;
    log.error({ err: error, code }, 'A match failed to wake');
    try {
      const record = await store.find(code);
      if (record?.header) await readLog(services, record, record.header);
    } catch (cause) {
      if (cause instanceof DamagedMatchError) await store.stopWaking(code);
    }
  }
}

async function sweep(services: Services, expirer: Expirer): Promise<void> {
  const { store, time } = services;
  await auditRooms(services);
  await Promise.all((await store.dueCodes(time.now())).map((code) => wake(services, code)));
  await expirer.sweep();
}

/** Closes stale rooms, wakes the matches that are due, and deletes old ones. Returns a function that stops it. */
export function startSweeper(services: Services): () => Promise<void> {
  const expirer = new Expirer(services);
  return repeat(services.settings.SWEEP_SECONDS * 1000, () =>
    sweep(services, expirer).catch((error: unknown) => services.log.error({ err: error }, 'A sweep failed')),
  );
}
