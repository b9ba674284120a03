// A listing tells every node where a room is. Colyseus assumes one writer and that room ids are never reused.
// Our room ids are match codes, and a match can move between nodes.
import { matchMaker, type Room } from '@colyseus/core';

/** Lists a room again, after Redis has lost it. */
export async function relist(room: Room): Promise<void> {
  await room.listing.save();
}

/** Removes the listing, unless another node has listed the room since. */
export async function unlist(roomId: string, processId: string): Promise<void> {
  const listing = await matchMaker.getRoomById(roomId);
  if ((listing as typeof listing | undefined)?.processId === processId) await listing.remove();
}

/** Stops a room from writing to its listing, so that closing it does not unlist another node's room of the same id. */
export function disownListing(room: Room): void {
  const leaveAlone = (): Promise<void> => Promise.resolve();
  Object.assign(room.listing, { save: leaveAlone, remove: leaveAlone, updateOne: leaveAlone });
}
