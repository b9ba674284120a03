// A room keeps each seat reservation's options in its protected `reservedSeats`, with no API to read them.
import type { Room } from '@colyseus/core';

/** Gives undefined if there is no such reservation. */
export function reservedOptions(room: Pick<Room, 'roomId'>, sessionId: string): unknown {
  const { reservedSeats } = room as unknown as { reservedSeats: Partial<Record<string, unknown[]>> };
  return reservedSeats[sessionId]?.[0];
}
