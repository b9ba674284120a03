import { ErrorCode, getMessageBytes, Protocol, ServerError, type Client } from '@colyseus/core';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import type { Platform } from '../services';
import { backlogOf, cutOff } from './internals/backlog';
import { onEveryMessage } from './internals/every-message';
import { OverLimitError } from './internals/frame-check';
import { InterceptingRoom } from './internals/intercepting-room';

/** The WebSocket close code for "service restart": the client should join again. */
export const CLOSE_AND_REJOIN = 1012;

/** Messages over the rate limit are refused. At this multiple of the limit, the socket is closed. */
const FLOOD_FACTOR = 10;

/** Encodes a message as `client.send` would, so that the same bytes can go to many clients with `enqueueRaw`. */
export function encodeMessage(type: string, payload: unknown): Buffer {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
}

/** The base class of all rooms. It protects a room from malformed messages, floods and slow clients. */
export abstract class GuardedRoom<State extends object, UserData> extends InterceptingRoom<State, UserData> {
  private readonly traffic = new WeakMap<Client, { second: number; count: number }>();

  /** In bytes. Added to the backlog limit, because one snapshot of a long match can exceed that limit alone. */
  protected largestSnapshot = 0;

  protected abstract readonly services: Platform;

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

  /** Sends a message that may be lost. Clients with a backlog are skipped, so that it never gets them disconnected. */
  protected offerToAll(clients: readonly Client<UserData>[], type: string, payload: unknown): void {
    this.sendToAll(
      clients.filter((client) => backlogOf(client) === 0),
      type,
      payload,
    );
  }

  /** Disconnects a client that has stopped reading, so that its send buffer cannot grow without limit. */
  protected dropIfBehind(client: Client<UserData>): void {
    if (backlogOf(client) > this.services.settings.MAX_BACKLOG_KB * 1024 + this.largestSnapshot)
      cutOff(client);
  }

  override onUncaughtException(error: Error, method: string): void {
    // A ServerError is a deliberate refusal, which Colyseus sends to the client.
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
