import { readLog } from '@tabletop-tanks/shared/match/life/read-log';
import { DamagedMatchError } from '@tabletop-tanks/shared/match/stored-data';
import { chunk } from 'es-toolkit';
import { repeat } from '../platform/background';
import { RefusalError } from '../platform/http/errors';
import { Expirer } from './expirer';
import { recheckAllClubSockets } from './room/club-access';
import { codesListedHere, wakeRoom } from './room/directory';
import { localRooms, type MatchRoom } from './room/match-room';
import type { MatchServices } from './services';

const ROOMS_PER_READ = 250;
const WAKES_PER_SWEEP = 500;
const WAKES_AT_ONCE = 4;
/** The share of `MAX_LIVE_MATCHES` that the sweep may fill. */
const SHARE_FOR_WAKING = 0.9;

const epochAtLastSweep = new WeakMap<MatchRoom, number>();

/** A room that has written since the last sweep had its lease then, so this sweep need not check it. */
function hasWritten(room: MatchRoom): boolean {
  const before = epochAtLastSweep.get(room) ?? room.epoch;
  epochAtLastSweep.set(room, room.epoch);
  return room.epoch !== before;
}

/** Closes the rooms that have lost their lease, and renews the listings that Redis has lost. */
async function auditRooms({ store }: MatchServices): Promise<void> {
  const rooms = [...localRooms];
  const listed = await codesListedHere();
  const doubtful = rooms.filter(([code, room]) => !hasWritten(room) || !listed.has(code));
  for (const some of chunk(doubtful, ROOMS_PER_READ)) {
    const batch = some.filter(([code, room]) => localRooms.get(code) === room);
    const epochs = await store.epochs(batch.map(([code]) => code));
    await Promise.all(
      batch
        .filter(([code, room]) => epochs.get(code) !== room.epoch || !listed.has(code))
        .map(([, room]) => room.audit()),
    );
  }
}

async function wake(services: MatchServices, code: string): Promise<void> {
  const { store, settings, log } = services;
  try {
    await wakeRoom(code, settings);
  } catch (error) {
    // This node is full. The match stays due, and wakes when there is room.
    if (error instanceof RefusalError) return;
    log.error({ err: error, code }, 'A match failed to wake');
    try {
      const record = await store.find(code);
      if (record?.header) await readLog(services, record, record.header);
    } catch (cause) {
      if (cause instanceof DamagedMatchError) await store.stopWaking(code);
    }
  }
}

/** Loads due matches a few at a time, so that a backlog after a restore leaves capacity for people who join. */
async function wakeDue(services: MatchServices): Promise<void> {
  const { store, time, settings, bots } = services;
  const due = await store.dueCodes(time.now(), localRooms.size + WAKES_PER_SWEEP);
  const mostLoaded = Math.ceil(settings.MAX_LIVE_MATCHES * SHARE_FOR_WAKING);
  for (const codes of chunk(
    due.filter((code) => !localRooms.has(code)).slice(0, WAKES_PER_SWEEP),
    WAKES_AT_ONCE,
  )) {
    if (localRooms.size >= mostLoaded || bots.waiting >= WAKES_PER_SWEEP) return;
    await Promise.all(codes.map((code) => wake(services, code)));
  }
}

async function sweep(services: MatchServices, expirer: Expirer): Promise<void> {
  await recheckAllClubSockets(services);
  await auditRooms(services);
  await wakeDue(services);
  await expirer.sweep();
}

/** Closes stale rooms, wakes the matches that are due, and deletes old ones. Returns a function that stops it. */
export function startSweeper(services: MatchServices): () => Promise<void> {
  const expirer = new Expirer(services);
  return repeat(services.settings.SWEEP_SECONDS * 1000, () =>
    sweep(services, expirer).catch((error: unknown) => services.log.error({ err: error }, 'A sweep failed')),
  );
}
