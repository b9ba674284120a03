import type { ReadonlySignal } from '@preact/signals';
import type { Replay } from '@tabletop-tanks/shared/engine/log';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import type { Notices, Requests, RequestType } from '@tabletop-tanks/shared/protocol/messages';
import type { RoomState } from '@tabletop-tanks/shared/protocol/room-state';
import type { Reply } from './api';

export type ConnectionStatus = 'connecting' | 'online' | 'reconnecting' | 'gone';

/** Handlers for the server's messages. The connection handles pongs and unpacks packed entries itself. */
export type NoticeHandlers = {
  readonly [Type in Exclude<keyof Notices, 'pong' | 'layouts' | 'packed'>]: (notice: Notices[Type]) => void;
} & {
  readonly room: (state: RoomState) => void;
};

/** A page's connection to one match, which runs either on the server or on this device. */
export interface Connection {
  /** The match runs on this device, so nobody else can join or watch it. */
  readonly isLocal: boolean;
  readonly status: ReadonlySignal<ConnectionStatus>;
  /** Why the status is `gone`. */
  readonly closeReason: ErrorBody['error'] | null;
  /** A message for when reconnecting keeps failing because the server or its proxy is misconfigured. */
  readonly serverProblem: ReadonlySignal<string | null>;
  /** Returns false, and sends nothing, while disconnected. */
  send<Type extends RequestType>(type: Type, request: Requests[Type]): boolean;
  fetchReplay(): Reply<Replay>;
  /** Joins again, so that the match sees the player that this device has just signed in as. */
  rejoin(): Promise<void>;
  close(): void;
}

/** Opens a connection. It must not call any handler before it returns. */
export type Connect = (handlers: NoticeHandlers) => Connection;
