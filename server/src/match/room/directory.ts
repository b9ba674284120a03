// Which node has which match. The listing is only a hint: the epoch in the database decides who may write.
import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import { unlist } from '../../platform/colyseus/internals/listing';
import { isNodeAlive } from '../../platform/colyseus/internals/node-health';
import { RefusalError } from '../../platform/http/errors';
import type { Settings } from '../../platform/settings';
import type { Reservation } from './admission';
import { lockLoading } from './load-lock';
import { localRooms, type Listed } from './match-room';

export const ROOM_NAME = 'match';

const POLL_MS = 20;
const LISTING_WAIT_MS = 1000;
const JOIN_ATTEMPTS = 3;

const loading = new Map<string, Promise<IRoomCache>>();

const creating = new Set<string>();

async function listingOf(code: string): Promise<IRoomCache | undefined> {
  return matchMaker.getRoomById(code);
}

async function isLoaded(code: string): Promise<boolean> {
  return Boolean(await listingOf(code));
}

/** Makes sure that the match has a room, and only one: Colyseus does not check room ids for uniqueness. */
function loadRoom(code: string, settings: Settings): Promise<IRoomCache> {
  const load = loading.get(code) ?? findOrCreate(code, settings).finally(() => loading.delete(code));
  loading.set(code, load);
  return load;
}

async function create(code: string, settings: Settings): Promise<IRoomCache> {
  const full = checkLiveMatchLimit(settings);
  if (full) throw new RefusalError(503, full);
  creating.add(code);
  try {
    return await matchMaker.createRoom(ROOM_NAME, { code });
  } finally {
    creating.delete(code);
  }
}

async function findOrCreate(code: string, settings: Settings): Promise<IRoomCache> {
  for (;;) {
    const listed = await listingOf(code);
    if (listed) return listed;
    const unlisted = localRooms.get(code);
    const unlock = unlisted ? null : await lockLoading(code);
    if (unlisted) {
      // Redis has lost the listing, or the room is about to close.
      await unlisted.audit();
      if (!(await isLoaded(code)) && localRooms.get(code) === unlisted)
        throw new Error(`Match ${code} is neither listed nor closed`);
    } else if (unlock) {
      try {
        return (await listingOf(code)) ?? (await create(code, settings));
      } finally {
        unlock();
      }
    } else {
      await delay(POLL_MS);
    }
  }
}

/** Unlists a room whose node does not answer. Returns whether it did. */
async function unlistIfDead({ roomId, processId }: IRoomCache): Promise<boolean> {
  if (processId === matchMaker.processId || (await isNodeAlive(processId))) return false;
  await unlist(roomId, processId);
  return true;
}

/** Like `loadRoom`, but loads the match again if its listing belongs to a dead node. */
export async function wakeRoom(code: string, settings: Settings): Promise<void> {
  if (await unlistIfDead(await loadRoom(code, settings))) await loadRoom(code, settings);
}

/** Makes a Colyseus seat reservation. Retries, because the room may be unloading or its node may be dead. */
export async function reserveSeat(
  code: string,
  reservation: Reservation,
  settings: Settings,
): Promise<{ room: IRoomCache; sessionId: string }> {
  for (let attempt = 1; ; attempt++) {
    const room = await loadRoom(code, settings);
    try {
      if (!(await unlistIfDead(room)))
        return { room, sessionId: (await matchMaker.reserveSeatFor(room, reservation)).sessionId };
    } catch (error) {
      if (attempt >= JOIN_ATTEMPTS) throw error;
    }
  }
}

export async function listedRooms(): Promise<IRoomCache[]> {
  return matchMaker.query({ name: ROOM_NAME });
}

/** The matches whose listing names this node. */
export async function codesListedHere(): Promise<ReadonlySet<string>> {
  const own = (await listedRooms()).filter(({ processId }) => processId === matchMaker.processId);
  return new Set(own.map(({ roomId }) => roomId));
}

/** By code, for the matches that are loaded on any node. */
export async function spectatorCounts(): Promise<ReadonlyMap<string, number>> {
  // While Redis is down, a list without spectator counts is better than none.
  const rooms = await Promise.race([listedRooms(), delay(LISTING_WAIT_MS, [])]);
  return new Map(
    rooms.map(({ roomId, metadata }) => [roomId, (metadata as Listed | undefined)?.spectators ?? 0]),
  );
}

/** The players who have a match on screen, on whichever node. */
export async function lookersAt(code: string): Promise<readonly string[]> {
  const room = await Promise.race([listingOf(code), delay(LISTING_WAIT_MS, undefined)]).catch(
    () => undefined,
  );
  if (!room || (await unlistIfDead(room))) return [];
  return (room.metadata as Listed | undefined)?.lookers ?? [];
}

export function checkLiveMatchLimit({ MAX_LIVE_MATCHES: limit }: Settings): Refusal | null {
  return localRooms.size + [...creating].filter((code) => !localRooms.has(code)).length >= limit
    ? phrase('too-many-matches', { limit })
    : null;
}
