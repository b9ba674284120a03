import type { Socket } from 'node:net';
import {
  ClientState,
  ErrorCode,
  Protocol,
  Room,
  ServerError,
  type Client,
  type ClientPrivate,
} from '@colyseus/core';
import type { Services } from '../services';
import { encodeMessage, frameOf } from './frame';

/** How far past the limit a socket may go, and be told so, before it is closed. */
const FLOOD_FACTOR = 10;

const SOCKET_OPEN = 1;

interface ClientInternals {
  readonly ref: {
    readonly readyState: number;
    readonly bufferedAmount: number;
    readonly _socket: Socket;
    terminate(): void;
  };
  /** Held back until the client acknowledges its join. */
  readonly _enqueuedMessages?: readonly Uint8Array[];
}

interface SerializerInternals {
  readonly encoder: { sharedBuffer: Buffer };
  fullEncodeBuffer: Buffer;
  handshakeCache?: Buffer;
  handshake(): Buffer;
}

/** What describes each kind of state to a client. */
const handshakes = new WeakMap<object, Buffer>();

/** A room that no message can crash or flood. All that leans on Colyseus 0.16's internals is here. */
export abstract class GuardedRoom<State extends object, UserData> extends Room<State, unknown, UserData> {
  private readonly traffic = new WeakMap<Client, { second: number; count: number }>();

  protected abstract readonly services: Services;

  /** Gets every message, whatever its type. */
  protected abstract onRequest(client: Client<UserData>, type: string, payload: unknown): void;

  protected isOverRate(client: Client<UserData>): boolean {
    return (this.traffic.get(client)?.count ?? 0) > this.services.settings.MESSAGES_PER_SECOND;
  }

  protected listen(): void {
    this.onMessage('*', (client, type, payload: unknown) =>
      this.onRequest(client, typeof type === 'string' ? type : '', payload),
    );
    // Colyseus keeps its own fallback under this name, where any client could call it.
    this.onMessage('__no_message_handler', (client) => this.onRequest(client, '', null));
  }

  /**
   * Colyseus keeps three buffers of 8 KB for each room's state. Lowering its `BUFFER_SIZE` would not do: Node cuts
   * small buffers from shared blocks, which they then keep alive.
   */
  protected shrinkStateBuffers(bytes: number): void {
    const { _serializer: serializer } = this as unknown as { _serializer: SerializerInternals };
    const kind = this.state.constructor;
    if (!handshakes.has(kind)) handshakes.set(kind, serializer.handshake());
    serializer.handshakeCache = handshakes.get(kind);
    serializer.encoder.sharedBuffer = Buffer.alloc(bytes);
    serializer.fullEncodeBuffer = Buffer.alloc(bytes).fill(Protocol.ROOM_STATE, 0, 1);
  }

  /** Like `broadcast`, but frames the message once, where `ws` would for each listener. */
  protected sendToAll(clients: readonly Client<UserData>[], type: string, payload: unknown): void {
    if (clients.length === 0) return;
    const message = encodeMessage(type, payload);
    const frame = frameOf(message);
    for (const client of clients) {
      const { ref } = client as unknown as ClientInternals;
      if (client.state === ClientState.JOINING) client.enqueueRaw(message);
      else if (ref.readyState === SOCKET_OPEN) ref._socket.write(frame);
      this.dropIfBehind(client);
    }
  }

  /** Cuts off a socket that has stopped reading, before what waits for it can grow without end. */
  protected dropIfBehind(client: Client<UserData>): void {
    const { ref: socket, _enqueuedMessages: unsent = [] } = client as unknown as ClientInternals;
    const bytes = unsent.reduce((total, message) => total + message.length, socket.bufferedAmount);
    if (bytes > this.services.settings.MAX_BACKLOG_KB * 1024) socket.terminate();
  }

  /** Another node's room may be listed under this id by now, and closing this one must not unlist that. */
  protected disownListing(): void {
    const leaveAlone = (): Promise<void> => Promise.resolve();
    Object.assign(this.listing, { save: leaveAlone, remove: leaveAlone, updateOne: leaveAlone });
  }

  override onUncaughtException(error: Error, method: string): void {
    // These are refusals, which the client is told of.
    if (error.cause instanceof ServerError) return;
    this.services.log.error({ err: error.cause ?? error, code: this.roomId, method }, 'A room failed');
  }

  protected override _onMessage(client: Client & ClientPrivate, buffer: Buffer): void {
    const second = Math.floor(performance.now() / 1000);
    const last = this.traffic.get(client);
    const count = last?.second === second ? last.count + 1 : 1;
    this.traffic.set(client, { second, count });
    try {
      if (count > this.services.settings.MESSAGES_PER_SECOND * FLOOD_FACTOR)
        throw new ServerError(ErrorCode.INVALID_PAYLOAD, 'Flood');
      super._onMessage(client, buffer);
      this.dropIfBehind(client as Client<UserData>);
    } catch (error) {
      this.services.log.debug({ err: error, code: this.roomId }, 'Closed a socket that broke the protocol');
      client.leave(Protocol.WS_CLOSE_WITH_ERROR);
    }
  }
}
