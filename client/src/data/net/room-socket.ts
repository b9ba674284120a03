import type { Schema } from '@colyseus/schema';
import { signal } from '@preact/signals';
import { JOIN_PAST_LIMIT, type ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import type { SeatReservation } from '@tabletop-tanks/shared/protocol/route';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import { Client, ServerError, type Room, type SeatReservation as ColyseusReservation } from 'colyseus.js';
import { t } from '../../text';
import { say } from '../../text/translate';
import { language } from '../language';
import { noServer, type Reply } from './api';
import type { ConnectionStatus } from './connection';

const PONG_WITHIN_MS = 4000;
const JOIN_WITHIN_MS = 6000;
const RETRY_MS = { first: 200, longest: 3000 };
/** If this many sockets in a row fail after a seat reservation, report them as blocked. A restart can fail one or two. */
const LOST_SOCKETS_TO_REPORT = 3;

interface Options {
  /** Calls the room's join route. Colyseus's client could do that, but it discards the reason for a refusal. */
  readonly reserve: (areSocketsBlocked: boolean) => Reply<SeatReservation>;
  /** The refusal codes that stop further attempts to join. */
  readonly finalRefusals: readonly string[];
  /** How long the socket may be silent before a ping is sent. */
  readonly pingAfterMs: number;
}

/** A socket to a Colyseus room. It rejoins when the socket closes or stops answering pings. */
export abstract class RoomSocket {
  readonly status = signal<ConnectionStatus>('connecting');
  /** Why the last attempt to join failed. Null while online. */
  readonly error = signal<ErrorBody['error'] | null>(null);
  protected room: Room<Schema> | null = null;
  private readonly client = new Client(document.baseURI.replace(/\/$/, ''));
  private readonly heartbeat = setInterval(() => this.checkHeartbeat(), 1000);
  private readonly listening = new AbortController();
  private timer: number | undefined;
  /** Numbers the attempts to join, so that the result of an abandoned attempt can be ignored. */
  private attempt = 0;
  private failures = 0;
  private lostSockets = 0;
  private lastMessageAt = 0;
  private pingedAt: number | null = null;

  constructor(private readonly options: Options) {
    // A page in the back/forward cache would keep its socket open, and its player would still look online.
    const { signal } = this.listening;
    window.addEventListener('pagehide', () => this.suspend(), { signal });
    window.addEventListener('pageshow', ({ persisted }) => void (persisted && this.rejoin()), { signal });
    // The socket may have died while the device was asleep or offline.
    window.addEventListener('online', () => this.ping(), { signal });
    document.addEventListener('visibilitychange', () => this.ping(), { signal });
    void this.join();
  }

  protected abstract onState(state: Schema): void;

  protected abstract onMessage(type: string | number, message: unknown): void;

  rejoin(): Promise<void> {
    this.disconnect();
    return this.join();
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.listening.abort();
    this.disconnect();
  }

  private async join(): Promise<void> {
    const attempt = ++this.attempt;
    this.timer = window.setTimeout(() => this.fail(this.error.peek() ?? noServer(), false), JOIN_WITHIN_MS);
    const isBlocked = this.lostSockets >= LOST_SOCKETS_TO_REPORT;
    const seat = await this.options.reserve(isBlocked);
    if (attempt !== this.attempt) return;
    if (!seat.ok) {
      this.lostSockets = 0;
      this.fail(seat.error, this.options.finalRefusals.includes(seat.error.code));
      return;
    }
    this.error.value = isBlocked
      ? { code: 'sockets-blocked', message: say(phrase('sockets-blocked')) }
      : null;
    // Count the socket as lost until it opens, because a blocked socket may hang instead of failing.
    this.lostSockets++;
    try {
      // Colyseus's reservation type has more fields than its client reads.
      const room = await this.client.consumeSeatReservation<Schema>(
        seat.value as unknown as ColyseusReservation,
      );
      if (attempt === this.attempt) this.attach(room);
      else room.connection.close();
    } catch (error) {
      if (attempt !== this.attempt) return;
      if (error instanceof ServerError && error.code === JOIN_PAST_LIMIT)
        this.fail({ code: 'past-limit', message: language === 'en' ? error.message : t('past-limit') }, true);
      else this.retry();
    }
  }

  private fail(error: ErrorBody['error'], isFinal: boolean): void {
    if (isFinal) this.close();
    else this.retry();
    this.error.value = error;
    if (isFinal) this.status.value = 'gone';
  }

  private attach(room: Room<Schema>): void {
    clearTimeout(this.timer);
    this.room = room;
    this.failures = 0;
    this.lostSockets = 0;
    this.error.value = null;
    this.markAlive();
    room.onMessage('*', (type, message: unknown) => {
      this.markAlive();
      this.onMessage(type, message);
    });
    room.onStateChange((state) => this.onState(state));
    room.onLeave(() => this.retry());
    this.status.value = 'online';
  }

  private ping(): void {
    this.pingedAt ??= performance.now();
    this.room?.send('ping', null);
  }

  private markAlive(): void {
    this.lastMessageAt = performance.now();
    this.pingedAt = null;
  }

  private checkHeartbeat(): void {
    if (!this.room) return;
    const now = performance.now();
    if (this.pingedAt !== null) {
      if (now - this.pingedAt > PONG_WITHIN_MS) this.retry();
    } else if (now - this.lastMessageAt > this.options.pingAfterMs) {
      this.ping();
    }
  }

  private suspend(): void {
    this.disconnect();
    this.status.value = 'reconnecting';
  }

  private retry(): void {
    this.suspend();
    // Back off with jitter, so that clients do not all reconnect at once after a server restart.
    const wait =
      Math.min(RETRY_MS.first * 2 ** this.failures++, RETRY_MS.longest) * (0.5 + Math.random() / 2);
    this.timer = window.setTimeout(() => void this.join(), wait);
  }

  private disconnect(): void {
    this.attempt++;
    clearTimeout(this.timer);
    this.room?.removeAllListeners();
    this.room?.connection.close();
    this.room = null;
  }
}
