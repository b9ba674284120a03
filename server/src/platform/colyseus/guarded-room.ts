import { ErrorCode, getMessageBytes, Protocol, ServerError, type Client } from '@colyseus/core';
import type { Refusal } from '@tabletop-tanks/shared';
import type { Platform } from '../services';
import { backlogOf, cutOff } from './internals/backlog';
import { onEveryMessage } from './internals/every-message';
import { OverLimitError } from './internals/frame-check';
import { InterceptingRoom } from './internals/intercepting-room';

/** The WebSocket close code for "service restart": the client should join again. */
export const CLOSE_AND_REJOIN = 1012;

/** How far past the limit a socket may go, and be told so, before it is closed. */
const FLOOD_FACTOR = 10;

/** The bytes that `client.send` would send, to encode once and pass to each listener's `enqueueRaw`. */
export function encodeMessage(type: string, payload: unknown): Buffer {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
}

/** A room that no message can crash or flood. */
export abstract class GuardedRoom<State extends object, UserData> extends InterceptingRoom<State, UserData> {
  private readonly traffic = new WeakMap<Client, { second: number; count: number }>();

  /** In bytes. A long match's position can pass the limit on a backlog by itself, and must still get through. */
  protected largestSnapshot = 0;

  protected abstract readonly services: Platform;

  /** Gets every message, whatever its type. */
  protected abstract onRequest(client: Client<UserData>, type: string, payload: unknown): void;

  protected abstract refuse(client: Client<UserData>, type: string, refusal: Refusal): void;

  protected isOverRate(client: Client<UserData>): boolean {
    return (this.traffic.get(client)?.count ?? 0) > this.services.settings.MESSAGES_PER_SECOND;
  }

  protected listen(): void {
    onEveryMessage(this, (client, type, payload) =>
      this.onRequest(client, typeof type === 'string' ? type : '', payload),
    );
  }

  protected sendToAll(clients: readonly Client<UserData>[], type: string, payload: unknown): void {
    if (clients.length === 0) return;
    const message = encodeMessage(type, payload);
    for (const client of clients) {
      client.enqueueRaw(message);
      this.dropIfBehind(client);
    }
  }

  /** For messages that may be lost. Skips sockets with a backlog, so that these never get one cut off. */
  protected offerToAll(clients: readonly Client<UserData>[], type: string, payload: unknown): void {
    this.sendToAll(
      clients.filter((client) => backlogOf(client) === 0),
      type,
      payload,
    );
  }

  /** Cuts off a socket that has stopped reading, before what waits for it can grow without end. */
  protected dropIfBehind(client: Client<UserData>): void {
    if (backlogOf(client) > this.services.settings.MAX_BACKLOG_KB * 1024 + this.largestSnapshot)
      cutOff(client);
  }

  override onUncaughtException(error: Error, method: string): void {
    // These are refusals, which the client is told of.
    if (error.cause instanceof ServerError) return;
    this.services.log.error({ err: error.cause ?? error, code: this.roomId, method }, 'A room failed');
  }

  protected override intercept(client: Client<UserData>, deliver: () => void): void {
    const second = Math.floor(performance.now() / 1000);
    const last = this.traffic.get(client);
    const count = last?.second === second ? last.count + 1 : 1;
    this.traffic.set(client, { second, count });
    try {
      if (count > this.services.settings.MESSAGES_PER_SECOND * FLOOD_FACTOR)
        throw new ServerError(ErrorCode.INVALID_PAYLOAD, 'Flood');
      deliver();
      this.dropIfBehind(client);
    } catch (error) {
      if (error instanceof OverLimitError) {
        this.refuse(client, error.type, error.refusal);
        this.dropIfBehind(client);
        return;
      }
      this.services.log.debug({ err: error, code: this.roomId }, 'Closed a socket that broke the protocol');
      client.leave(Protocol.WS_CLOSE_WITH_ERROR);
    }
  }
}
