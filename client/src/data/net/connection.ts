import type { ReadonlySignal } from '@preact/signals';
import type { ErrorBody, Notices, Replay, Requests, RequestType, RoomState } from '@tabletop-tanks/shared';
import type { Reply } from './api';

export type ConnectionStatus = 'connecting' | 'online' | 'reconnecting' | 'gone';

/** What a connection hands on. Packing and pings are its own affair. */
export type NoticeHandlers = {
  readonly [Type in Exclude<keyof Notices, 'pong' | 'layouts' | 'packed'>]: (notice: Notices[Type]) => void;
} & {
  readonly room: (state: RoomState) => void;
};

/** A page's line to one match, wherever that runs. */
export interface Connection {
  /** The match runs on this device, so nobody else can join or watch it. */
  readonly isLocal: boolean;
  readonly status: ReadonlySignal<ConnectionStatus>;
  /** Why the status is `gone`. */
  readonly farewell: ErrorBody['error'] | null;
  /** Why it keeps `reconnecting`, when that is something for the operator to mend. */
  readonly obstacle: ReadonlySignal<string | null>;
  /** Returns false if there is no line to send it on just now. */
  send<Type extends RequestType>(type: Type, request: Requests[Type]): boolean;
  fetchReplay(): Reply<Replay>;
  /** Asks for a sign of life now, which also brings the time on the clock. */
  ping(): void;
  /** Joins afresh, as the player that this device has just become. */
  rejoin(): Promise<void>;
  close(): void;
}

/** No handler may be called before this returns. */
export type Connect = (handlers: NoticeHandlers) => Connection;
