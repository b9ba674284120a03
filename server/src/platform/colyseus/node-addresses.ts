// The nodes of a cluster share their socket addresses, because a page's Content Security Policy must list them all.
import { matchMaker } from '@colyseus/core';
import * as z from 'zod';
import { repeat } from '../background';

const TOPIC = 'node-addresses';
/** The announcement repeats, in case a node was disconnected from Redis when another node started. */
const ANNOUNCE_EVERY_MS = 30_000;

const announcementSchema = z.object({ address: z.string(), wantsAnswer: z.boolean() });
const known = new Set<string>();

/** Every known `NODE_ADDRESS`. A stopped node stays listed, so that open pages can reach it after it restarts. */
export const nodeAddresses: ReadonlySet<string> = known;

export async function shareNodeAddress(address: string): Promise<void> {
  const announce = async (wantsAnswer: boolean): Promise<void> => {
    try {
      await matchMaker.presence.publish(TOPIC, { address, wantsAnswer });
    } catch {
      // The Redis connection logs its own failures, and the announcement is repeated later.
    }
  };
  known.add(address);
  await matchMaker.presence.subscribe(TOPIC, (message: unknown) => {
    const { data } = announcementSchema.safeParse(message);
    if (data) known.add(data.address);
    if (data?.wantsAnswer && data.address !== address) void announce(false);
  });
  repeat(ANNOUNCE_EVERY_MS, () => announce(true));
}
