// Change notifications for live rooms, published to every node through Colyseus's presence. An announcement has no data:
// subscribed rooms just read the database again. Announcements can be lost, so a sweep also refreshes all rooms.
import { matchMaker, type Presence } from '@colyseus/core';
import { noop } from 'es-toolkit';

export const TOPICS = {
  player: (id: string): string => `news:player:${id}`,
  /** A player's name or daily challenge results changed. Their clubs show both. */
  profile: (id: string): string => `news:profile:${id}`,
  club: (id: string): string => `news:club:${id}`,
  /** Something changed that only the club's own pages show, such as its chat. Inboxes do not subscribe to this. */
  clubPage: (id: string): string => `news:club-page:${id}`,
  /** A club's members, roles or screens changed. */
  clubAccess: 'news:club-access',
  screen: (code: string): string => `news:screen:${code}`,
  publicList: 'news:public-list',
  /** A device was signed out, or moved to another player. */
  devices: 'news:devices',
};

/** The topics being published now. True if the topic was announced again meanwhile, and must be republished. */
const inFlight = new Map<string, boolean>();

async function publish(presence: Presence, topic: string): Promise<void> {
  do {
    inFlight.set(topic, false);
    // The Redis connection logs its own failures.
    await Promise.resolve(presence.publish(topic, null)).catch(noop);
  } while (inFlight.get(topic));
  inFlight.delete(topic);
}

/** Call after the commit. While Redis is down, repeated announcements of a topic are merged into one. */
export function announce(topic: string): void {
  // There is no presence in the command-line tools, which run without Colyseus.
  const presence = matchMaker.presence as Presence | undefined;
  if (inFlight.has(topic)) inFlight.set(topic, true);
  else if (presence) void publish(presence, topic);
}

/** Also calls the listener once when subscribed, in case it just missed a change. Returns an unsubscribe function. */
export function subscribe(topic: string, listener: () => void): () => void {
  const { presence } = matchMaker;
  Promise.resolve(presence.subscribe(topic, listener)).then(listener, noop);
  return () => void Promise.resolve(presence.unsubscribe(topic, listener)).catch(noop);
}
