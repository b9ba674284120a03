// Colyseus's `broadcast` has `ws` frame a message again for each listener. This frames it once and writes it straight
// to each connection, which is safe only while `ws` holds nothing back to compress.
import type { Socket } from 'node:net';
import { ClientState, getMessageBytes, Protocol, type Client } from '@colyseus/core';
import { pack } from '@colyseus/msgpackr';
import { memoize } from 'es-toolkit';

interface WebSocketInternals {
  readonly readyState: number;
  readonly OPEN: number;
  readonly _socket: Socket;
}

const WHOLE_BINARY_FRAME = 0x82;
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/** What comes before a payload. Given the payload too, Colyseus would copy it and read the environment each time. */
const headOf = memoize((type: string) => getMessageBytes.raw(Protocol.ROOM_DATA, type));

/** A WebSocket frame from a server (RFC 6455, section 5.2). It has no mask, so it is the same for every listener. */
function frameOf(head: Buffer, body: Buffer): Buffer {
  const length = head.length + body.length;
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
  frame.set(head, headerLength);
  frame.set(body, headerLength + head.length);
  return frame;
}

/** A message that is encoded and framed once, however many get it. */
export class SharedFrame {
  private readonly frame: Buffer;
  readonly size: number;

  constructor(type: string, payload: unknown) {
    const [head, body] = [headOf(type), pack(payload)];
    this.frame = frameOf(head, body);
    this.size = head.length + body.length;
  }

  /** Gives the client the bytes that `client.send` would. */
  sendTo(client: Client): void {
    const socket = client.ref as unknown as WebSocketInternals;
    if (client.state === ClientState.JOINING) client.enqueueRaw(this.frame.subarray(-this.size));
    else if (socket.readyState === socket.OPEN) socket._socket.write(this.frame);
  }
}
