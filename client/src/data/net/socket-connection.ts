import type { Schema } from '@colyseus/schema';
import { computed } from '@preact/signals';
import type { Replay } from '@tabletop-tanks/shared/engine/log';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import type { JoinOptions, Requests, RequestType } from '@tabletop-tanks/shared/protocol/messages';
import { unpackEntry, type Layouts, type PackedEntry } from '@tabletop-tanks/shared/protocol/packed';
import type { RoomState } from '@tabletop-tanks/shared/protocol/room-state';
import { browserId } from '../storage/credentials';
import { api, matchApiWith, type Reply } from './api';
import type { Connection, NoticeHandlers } from './connection';
import { RoomSocket } from './room-socket';

const FINAL_REFUSALS = ['no-such-match', 'closed-to-spectators', 'members-only', 'removed', 'match-damaged'];
/** Refusal codes that mean the server or its proxy is misconfigured. */
const SERVER_PROBLEMS = ['foreign-origin', 'sockets-blocked'];

export class SocketConnection extends RoomSocket implements Connection {
  readonly isLocal = false;
  readonly serverProblem = computed(() => {
    const error = this.error.value;
    return error && SERVER_PROBLEMS.includes(error.code) ? error.message : null;
  });
  private layouts: Layouts = {};

  constructor(
    private readonly code: string,
    private readonly joinOptions: () => JoinOptions,
    private readonly handlers: NoticeHandlers,
  ) {
    super({
      reserve: (isBlocked) =>
        api.join(
          code,
          { ...joinOptions(), browserId: browserId(), packed: true },
          isBlocked ? { sockets: 'failing' } : {},
        ),
      finalRefusals: FINAL_REFUSALS,
      pingAfterMs: 3000,
    });
  }

  get closeReason(): ErrorBody['error'] | null {
    return this.status.peek() === 'gone' ? this.error.peek() : null;
  }

  send<Type extends RequestType>(type: Type, request: Requests[Type]): boolean {
    this.room?.send(type, request);
    return this.room !== null;
  }

  /** Prefers the host token, so that a host with no seat can read a match that is closed to spectators. */
  fetchReplay(): Reply<Replay> {
    const { token, hostToken } = this.joinOptions();
    return matchApiWith(hostToken ?? token).replay(this.code);
  }

  protected onState(state: Schema): void {
    this.handlers.room(state.toJSON() as RoomState);
  }

  protected onMessage(type: string | number, notice: unknown): void {
    const handlers: Partial<Record<string | number, (notice: never) => void>> = this.handlers;
    if (type === 'layouts') this.layouts = notice as Layouts;
    else if (type === 'packed') this.handlers.entry(unpackEntry(notice as PackedEntry, this.layouts));
    else handlers[type]?.(notice as never);
  }
}
