import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker, type AuthContext } from '@colyseus/core';
import type { JoinOptions } from '@tabletop-tanks/shared';

export const ROOM_NAME = 'match';

const LOCK_SECONDS = 10;
const POLL_MS = 20;
const JOIN_ATTEMPTS = 3;

/** Makes sure that the match has a room, and only one: Colyseus does not check room ids for uniqueness. */
export async function loadRoom(code: string): Promise<void> {
  const lock = `loading:${code}`;
  const deadline = performance.now() + LOCK_SECONDS * 1000;
  while (!(await isLoaded(code))) {
    if ((await matchMaker.presence.hincrbyex(lock, 'claims', 1, LOCK_SECONDS)) === 1) {
      try {
        if (!(await isLoaded(code))) await matchMaker.createRoom(ROOM_NAME, { code });
        return;
      } finally {
        matchMaker.presence.del(lock);
      }
    }
    if (performance.now() > deadline) throw new Error(`Match ${code} did not load in time`);
    await delay(POLL_MS);
  }
}

/** Reserves a place in the match's room. The room may unload at the same moment, so this tries again. */
export async function reservePlace(
  code: string,
  options: JoinOptions,
  context: AuthContext,
): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    await loadRoom(code);
    try {
      return (await matchMaker.controller.invokeMethod('joinById', code, options, context)) as unknown;
    } catch (error) {
      if (attempt === JOIN_ATTEMPTS) throw error;
    }
  }
}

export function loadedRoomCount(): number {
  return matchMaker.stats.local.roomCount;
}

/** By code, for the matches that are loaded. */
export async function spectatorCounts(): Promise<ReadonlyMap<string, number>> {
  const rooms = await matchMaker.query({ name: ROOM_NAME });
  return new Map(
    rooms.map(({ roomId, metadata }) => [
      roomId,
      (metadata as { spectators?: number } | undefined)?.spectators ?? 0,
    ]),
  );
}

async function isLoaded(code: string): Promise<boolean> {
  return Boolean(await matchMaker.getRoomById(code));
}
