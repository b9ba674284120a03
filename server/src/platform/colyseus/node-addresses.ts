// The nodes of a cluster tell each other where their sockets are, since a page's security policy must name them all.
import { matchMaker } from '@colyseus/core';
import * as z from 'zod';
import { repeat } from '../repeat';

const TOPIC = 'node-addresses';
/** For a node that was cut off from Redis when another arrived. */
const ANNOUNCE_EVERY_MS = 30_000;

const announcementSchema = z.object({ address: z.string(), wantsAnswer: z.boolean() });
const known = new Set<string>();

/** Every `NODE_ADDRESS` heard of. That of a stopped node stays, so that open pages can reach it when it is back. */
export const nodeAddresses: ReadonlySet<string> = known;

export async function shareNodeAddress(address: string): Promise<void> {
  const announce = async (wantsAnswer: boolean): Promise<void> => {
    try {
      await matchMaker.presence.publish(TOPIC, { address, wantsAnswer });
    } catch {
      // The connection logs its own failures, and the next round makes up for this one.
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
