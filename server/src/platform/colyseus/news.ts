// A commit announces what it changed through Colyseus's presence, which reaches every node. News carries no data: the
// database stays the truth, and rooms read it again. News may be lost, so a sweep does the same for all rooms.
import { matchMaker, type Presence } from '@colyseus/core';
import { noop } from 'es-toolkit';

export const TOPICS = {
  player: (id: string): string => `news:player:${id}`,
  /** A player's name or daily results, which their clubs show. */
  profile: (id: string): string => `news:profile:${id}`,
  club: (id: string): string => `news:club:${id}`,
  /** What only the club's own pages show, such as its chat. Inboxes do not follow it. */
  clubPage: (id: string): string => `news:club-page:${id}`,
  /** A club's members, roles or screens changed. */
  clubAccess: 'news:club-access',
  screen: (code: string): string => `news:screen:${code}`,
  publicList: 'news:public-list',
  /** A device was signed out, or moved to another player. */
  devices: 'news:devices',
};

/** The topics that are being published, and whether each must be published once more. */
const inFlight = new Map<string, boolean>();

async function publish(presence: Presence, topic: string): Promise<void> {
  do {
    inFlight.set(topic, false);
    // The Redis connection logs its own failures.
    await Promise.resolve(presence.publish(topic, null)).catch(noop);
  } while (inFlight.get(topic));
  inFlight.delete(topic);
}

/** Call after the commit. While Redis is down, each topic waits once, however often it is announced. */
export function announce(topic: string): void {
  // The operator's commands run without Colyseus.
  const presence = matchMaker.presence as Presence | undefined;
  if (inFlight.has(topic)) inFlight.set(topic, true);
  else if (presence) void publish(presence, topic);
}

/** Also calls the listener once it is subscribed, for a commit that came just before. Returns a function that unsubscribes. */
export function subscribe(topic: string, listener: () => void): () => void {
  const { presence } = matchMaker;
  Promise.resolve(presence.subscribe(topic, listener)).then(listener, noop);
  return () => void Promise.resolve(presence.unsubscribe(topic, listener)).catch(noop);
}
