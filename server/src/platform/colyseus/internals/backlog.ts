// Colyseus queues for a client without limit, and has no API to measure the queue or drop the socket.
import type { Client } from '@colyseus/core';

interface ClientInternals {
  readonly ref: { readonly bufferedAmount: number; terminate(): void };
  /** Deleted once the client has acknowledged its join. */
  readonly _enqueuedMessages?: readonly Uint8Array[];
}

/** The bytes that wait to be sent: in the socket, or held back until the client acknowledges its join. */
export function backlogOf(client: Client): number {
  const { ref, _enqueuedMessages: heldBack = [] } = client as unknown as ClientInternals;
  return heldBack.reduce((total, message) => total + message.length, ref.bufferedAmount);
}

/** Closes at once. `client.leave` would queue its close frame behind the backlog. */
export function cutOff(client: Client): void {
  (client as unknown as ClientInternals).ref.terminate();
}
