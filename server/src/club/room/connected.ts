// Who has a club or one of its matches open. Each node shares its own list through Colyseus's presence.
import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { noop } from 'es-toolkit';
import * as z from 'zod';
import { announce, TOPICS } from '../../platform/colyseus/news';
import type { Settings } from '../../platform/settings';

const REDIS_WAIT_MS = 500;
/** A node shares its lists again at every sweep. A dead node's lists expire after this many. */
const SWEEPS_VALID = 5;

const listSchema = z.object({ players: z.array(z.string()), validUntil: z.number() });

/** By club, the player behind each of this node's sockets. */
const local = new Map<string, Map<object, string>>();
/** Set while a call to Redis is overdue, so that no more pile up behind it. */
let isStalled = false;

const keyOf = (club: string): string => `connected:${club}`;
const localPlayers = (club: string): string[] => [...new Set(local.get(club)?.values())];

/** Returns undefined while Redis is down. */
async function withRedis<Value>(call: () => Promise<Value>): Promise<Value | undefined> {
  if (isStalled) return undefined;
  const answer = call().catch(() => undefined);
  if ((await Promise.race([answer, delay(REDIS_WAIT_MS, 'overdue')])) !== 'overdue') return answer;
  isStalled = true;
  void answer.then(() => (isStalled = false));
  return undefined;
}

async function share({ SWEEP_SECONDS }: Settings, club: string): Promise<void> {
  const { presence, processId } = matchMaker;
  const [players, seconds] = [localPlayers(club), Math.ceil(SWEEPS_VALID * SWEEP_SECONDS)];
  const list = JSON.stringify({ players, validUntil: Date.now() + seconds * 1000 });
  await withRedis(async () => {
    await (players.length > 0
      ? presence.hset(keyOf(club), processId, list)
      : presence.hdel(keyOf(club), processId));
  });
}

/** Pass no player when the socket has closed. */
export function setConnected(settings: Settings, club: string, socket: object, player?: string): void {
  const sockets = local.get(club) ?? new Map<object, string>();
  if (player) sockets.set(socket, player);
  else sockets.delete(socket);
  if (sockets.size > 0) local.set(club, sockets);
  else local.delete(club);
  share(settings, club).then(() => announce(TOPICS.clubPage(club)), noop);
}

export async function shareAllConnected(settings: Settings): Promise<void> {
  await Promise.all([...local.keys()].map((club) => share(settings, club)));
}

export async function connectedPlayers(club: string): Promise<Set<string>> {
  const { presence, processId } = matchMaker;
  const lists = (await withRedis(() => presence.hgetall(keyOf(club)))) ?? {};
  const remote = Object.entries(lists).flatMap(([node, list]) => {
    const { players, validUntil } = listSchema.parse(JSON.parse(list));
    if (validUntil < Date.now()) void withRedis(async () => presence.hdel(keyOf(club), node));
    return node === processId || validUntil < Date.now() ? [] : players;
  });
  return new Set([...localPlayers(club), ...remote]);
}
