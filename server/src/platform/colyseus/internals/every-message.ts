// Colyseus keeps its fallback handler among the room's own, so a client that sends its name gets past `*`.
import type { Client, Room } from '@colyseus/core';

const FALLBACK_TYPE = '__no_message_handler';

/** Sends every message to one handler, whatever its type. */
export function onEveryMessage<UserData>(
  room: Room<object, unknown, UserData>,
  handle: (client: Client<UserData>, type: string | number, payload: unknown) => void,
): void {
  room.onMessage('*', handle);
  room.onMessage(FALLBACK_TYPE, (client, payload: unknown) => handle(client, FALLBACK_TYPE, payload));
}
