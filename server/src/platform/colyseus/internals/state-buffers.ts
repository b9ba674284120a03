// Colyseus keeps three buffers of 8 KB for each room's state. Lowering its `BUFFER_SIZE` would not do: Node cuts
// small buffers from shared blocks, which they then keep alive.
import { Protocol, type Room } from '@colyseus/core';

interface Serializer {
  readonly encoder: { sharedBuffer: Buffer };
  fullEncodeBuffer: Buffer;
  handshakeCache?: Buffer;
  handshake(): Buffer;
}

/** By state class. A handshake describes the class to a client, so all rooms can share one. */
const handshakes = new WeakMap<object, Buffer>();

/** Leaves the room two buffers of `bytes` each, which its whole state must fit. Call it once the state is set. */
export function shrinkStateBuffers(room: Room<object>, bytes: number): void {
  const { _serializer: serializer } = room as unknown as { _serializer: Serializer };
  const stateClass = room.state.constructor;
  if (!handshakes.has(stateClass)) handshakes.set(stateClass, serializer.handshake());
  serializer.handshakeCache = handshakes.get(stateClass);
  serializer.encoder.sharedBuffer = Buffer.alloc(bytes);
  serializer.fullEncodeBuffer = Buffer.alloc(bytes).fill(Protocol.ROOM_STATE, 0, 1);
}
