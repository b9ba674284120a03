import { signal } from '@preact/signals';
import {
  JOIN_PAST_LIMIT,
  phrase,
  unpackEntry,
  type ErrorBody,
  type JoinOptions,
  type Layouts,
  type PackedEntry,
  type Replay,
  type Requests,
  type RequestType,
  type RoomState,
} from '@tabletop-tanks/shared';
import { Client, ServerError, type Room, type SeatReservation } from 'colyseus.js';
import { t } from '../../text';
import { language } from '../language';
import { say } from '../../text/translate';
import { browserId } from '../storage/credentials';
import { api, send, type Reply } from './api';
import type { Connection, ConnectionStatus, NoticeHandlers } from './connection';

const PING_AFTER_MS = 3000;
const PONG_WITHIN_MS = 4000;
const JOIN_WITHIN_MS = 6000;
const RETRY_MS = { first: 200, longest: 3000 };
/** A restart can cost a socket or two. This many in a row, each with its place reserved, are being stopped. */
const LOST_SOCKETS_TO_TELL = 3;
const FINAL_ANSWERS = ['no-such-match', 'closed-to-spectators', 'members-only', 'removed', 'match-damaged'];

type ColyseusRoom = Room<{ toJSON(): RoomState }>;

/** A socket to the server that mends itself, also when the line goes silent without closing. */
export class SocketConnection implements Connection {
  readonly isLocal = false;
  readonly status = signal<ConnectionStatus>('connecting');
  farewell: ErrorBody['error'] | null = null;
  readonly obstacle = signal<string | null>(null);
  private readonly client = new Client(document.baseURI.replace(/\/$/, ''));
  private readonly heartbeat = setInterval(() => this.checkPulse(), 1000);
  private readonly listening = new AbortController();
  private room: ColyseusRoom | null = null;
  private timer: number | undefined;
  /** Tells the current attempt to join from abandoned ones. */
  private attempt = 0;
  private failures = 0;
  private lostSockets = 0;
  private heardAt = 0;
  private pingedAt: number | null = null;

  constructor(
    private readonly code: string,
    private readonly options: () => JoinOptions,
    private readonly handlers: NoticeHandlers,
  ) {
    // A page that the browser keeps for its Back button would hold its socket open, and its player would seem present.
    const { signal } = this.listening;
    window.addEventListener('pagehide', () => this.suspend(), { signal });
    window.addEventListener('pageshow', ({ persisted }) => void (persisted && this.rejoin()), { signal });
    void this.join();
  }

  send<Type extends RequestType>(type: Type, request: Requests[Type]): boolean {
    this.room?.send(type, request);
    return this.room !== null;
  }

  /** A host with no seat gets into a closed match by the host token. */
  fetchReplay(): Reply<Replay> {
    const { hostToken, token } = this.options();
    return api.replay(this.code, hostToken ?? token);
  }

  ping(): void {
    this.pingedAt ??= performance.now();
    this.send('ping', null);
  }

  rejoin(): Promise<void> {
    this.hangUp();
    return this.join();
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.listening.abort();
    this.hangUp();
  }

  private async join(): Promise<void> {
    const attempt = ++this.attempt;
    this.timer = window.setTimeout(() => this.retry(), JOIN_WITHIN_MS);
    const isBlocked = this.lostSockets >= LOST_SOCKETS_TO_TELL;
    // The stock client would reserve the place too, but it drops the reason for a refusal.
    const place = await send<SeatReservation>(
      'POST',
      `matchmake/joinById/${this.code}${isBlocked ? '?sockets=failing' : ''}`,
      { ...this.options(), browserId: browserId(), packed: true },
    );
    if (attempt !== this.attempt) return;
    if (!place.ok) {
      this.takeRefusal(place.error);
      return;
    }
    this.obstacle.value = isBlocked ? say(phrase('sockets-blocked')) : null;
    // Counted beforehand, since a blocked socket may never fail outright.
    this.lostSockets++;
    try {
      const room: ColyseusRoom = await this.client.consumeSeatReservation(place.value);
      if (attempt === this.attempt) this.adopt(room);
      else room.connection.close();
    } catch (error) {
      if (attempt !== this.attempt) return;
      if (error instanceof ServerError && error.code === JOIN_PAST_LIMIT)
        this.giveUp({ code: 'past-limit', message: language === 'en' ? error.message : t('past-limit') });
      else this.retry();
    }
  }

  private takeRefusal(refusal: ErrorBody['error']): void {
    this.lostSockets = 0;
    this.obstacle.value = refusal.code === 'foreign-origin' ? refusal.message : null;
    if (FINAL_ANSWERS.includes(refusal.code)) this.giveUp(refusal);
    else this.retry();
  }

  private giveUp(farewell: ErrorBody['error']): void {
    this.farewell = farewell;
    this.close();
    this.status.value = 'gone';
  }

  private adopt(room: ColyseusRoom): void {
    clearTimeout(this.timer);
    this.room = room;
    this.failures = 0;
    this.lostSockets = 0;
    this.obstacle.value = null;
    this.hear();
    let layouts: Layouts = {};
    const handlers: Partial<Record<string | number, (notice: never) => void>> = {
      ...this.handlers,
      layouts: (given: Layouts) => (layouts = given),
      packed: (entry: PackedEntry) => this.handlers.entry(unpackEntry(entry, layouts)),
    };
    room.onMessage('*', (type, notice) => {
      this.hear();
      handlers[type]?.(notice as never);
    });
    room.onStateChange((state) => this.handlers.room(state.toJSON()));
    room.onLeave(() => this.retry());
    this.status.value = 'online';
  }

  private hear(): void {
    this.heardAt = performance.now();
    this.pingedAt = null;
  }

  private checkPulse(): void {
    if (!this.room) return;
    const now = performance.now();
    if (this.pingedAt !== null) {
      if (now - this.pingedAt > PONG_WITHIN_MS) this.retry();
    } else if (now - this.heardAt > PING_AFTER_MS) {
      this.ping();
    }
  }

  private suspend(): void {
    this.hangUp();
    this.status.value = 'reconnecting';
  }

  private retry(): void {
    this.suspend();
    // The jitter keeps a restarted server from meeting every client in the same instant.
    const wait =
      Math.min(RETRY_MS.first * 2 ** this.failures++, RETRY_MS.longest) * (0.5 + Math.random() / 2);
    this.timer = window.setTimeout(() => void this.join(), wait);
  }

  private hangUp(): void {
    this.attempt++;
    clearTimeout(this.timer);
    this.room?.removeAllListeners();
    this.room?.connection.close();
    this.room = null;
  }
}
