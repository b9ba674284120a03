import { Protocol } from '@colyseus/core';
import { Packr } from '@colyseus/msgpackr';

// Colyseus's own settings, except that a small object gets a one-byte heading in place of three.
const packr = new Packr({ useRecords: false, variableMapSize: true });

const WHOLE_BINARY_FRAME = 0x82;
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/** A message as the Colyseus client reads it. */
export function encodeMessage(type: string, payload: unknown): Buffer {
  return Buffer.concat([Buffer.of(Protocol.ROOM_DATA), packr.pack(type), packr.pack(payload)]);
}

/** A WebSocket frame from a server (RFC 6455, section 5.2). It has no mask, so it is the same for every listener. */
export function frameOf(message: Buffer): Buffer {
  const { length } = message;
  const headerLength = length < LENGTH_IN_2_BYTES ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerLength + length);
  frame[0] = WHOLE_BINARY_FRAME;
  if (headerLength === 2) {
    frame[1] = length;
  } else if (headerLength === 4) {
    frame[1] = LENGTH_IN_2_BYTES;
    frame.writeUInt16BE(length, 2);
  } else {
    frame[1] = LENGTH_IN_8_BYTES;
    frame.writeBigUInt64BE(BigInt(length), 2);
  }
  frame.set(message, headerLength);
  return frame;
}
