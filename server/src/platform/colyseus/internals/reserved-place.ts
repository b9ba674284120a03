// A room keeps the options of each reserved place in its protected `reservedSeats`, and shows them only to a socket
// that is already open.
import type { Room } from '@colyseus/core';

/** The options that a place was reserved with, or undefined if there is no such place. */
export function reservedOptions(room: Pick<Room, 'roomId'>, sessionId: string): unknown {
  const { reservedSeats } = room as unknown as { reservedSeats: Partial<Record<string, unknown[]>> };
  return reservedSeats[sessionId]?.[0];
}
