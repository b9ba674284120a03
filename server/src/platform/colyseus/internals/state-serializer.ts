// Colyseus's own serializer gives each room fixed buffers, and sends slices of them. A state with views is cut short
// when it outgrows them, and a message that waits in a slow socket is overwritten by the next one.
import { ClientState, Protocol, type Client, type Serializer } from '@colyseus/core';
import { encode, Encoder, Reflection, registerType, type Schema } from '@colyseus/schema';

export const MAX_STATE_BYTES = 8 * 1024 * 1024;

/** Every room encodes here, then copies its message out. Pages of it that are never written take no memory. */
const scratch = Buffer.allocUnsafeSlow(MAX_STATE_BYTES);

/** A handshake describes a state's class to a client, so rooms of one kind share it. */
const handshakes = new WeakMap<object, Buffer>();

const STRING_WITH_BYTE_LENGTH = 0xd9;
const LONE_SURROGATE = /\p{Cs}/gu;
const encodeString = encode.string;

// Schema writes the wrong length for a string of exactly 255 bytes, and for one with a lone surrogate.
registerType('string', {
  constructor: undefined,
  encode(bytes, text: string | null, cursor) {
    const [buffer, start] = [bytes as Buffer, cursor.offset];
    encodeString(buffer, text?.replace(LONE_SURROGATE, '\uFFFD') ?? '', cursor);
    if (buffer[start] === STRING_WITH_BYTE_LENGTH) buffer[start + 1] = cursor.offset - start - 2;
  },
});

/** Closes the socket if its message did not fit, after which nothing is sent. Schema logs the size it needed. */
function closeIfCutShort(client: Client, cursor: { offset: number }): void {
  if (cursor.offset > MAX_STATE_BYTES) client.leave(Protocol.WS_CLOSE_WITH_ERROR);
}

/** Sends the same bytes as Colyseus's `SchemaSerializer`, for a state of any size up to `MAX_STATE_BYTES`. */
export class StateSerializer implements Serializer<object> {
  readonly id = 'schema';
  private encoder!: Encoder<Schema>;

  reset(state: Schema): void {
    this.encoder = new Encoder(state);
    this.encoder.sharedBuffer = scratch;
  }

  handshake(): Buffer {
    const stateClass = this.encoder.state.constructor;
    const handshake = handshakes.get(stateClass) ?? Reflection.encode(this.encoder);
    handshakes.set(stateClass, handshake);
    return handshake;
  }

  getFullState(client: Client): Buffer {
    scratch[0] = Protocol.ROOM_STATE;
    const cursor = { offset: 1 };
    const common = this.encoder.encodeAll(cursor);
    const { view } = client;
    const message = view ? this.encoder.encodeAllView(view, cursor.offset, cursor) : Buffer.from(common);
    closeIfCutShort(client, cursor);
    return message;
  }

  applyPatches(clients: Client[]): boolean {
    const { hasChanges } = this.encoder;
    scratch[0] = Protocol.ROOM_STATE_PATCH;
    const common = Buffer.from(this.encoder.encode({ offset: 1 }));
    for (const client of clients) {
      const { view } = client;
      if (client.state !== ClientState.JOINED || !(hasChanges || view?.changes.size)) continue;
      const cursor = { offset: common.length };
      const message = view ? this.encoder.encodeView(view, common.length, cursor) : common;
      closeIfCutShort(client, cursor);
      client.raw(message);
    }
    this.encoder.discardChanges();
    return hasChanges;
  }
}
