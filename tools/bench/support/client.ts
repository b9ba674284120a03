import { EventEmitter, once } from 'node:events';
import type { Socket } from 'node:net';
import type { AnyIntent, AnyState } from '@tabletop-tanks/shared/engine/game';
import { WebSocket } from 'ws';

export interface Position {
  readonly seq: number;
  readonly state: AnyState;
}

/**
 * A socket that follows one match. Each contender's subclass speaks its wire format directly, so that no client
 * library's cost is counted as the server's.
 */
export abstract class Client extends EventEmitter<{ position: []; error: [Error] }> {
  seq = 0;
  /** When the last message arrived, before it was decoded. */
  heardAt = 0;
  protected readonly socket: WebSocket;
  #state?: AnyState;
  #connection?: Socket;

  constructor(url: string) {
    super();
    this.socket = new WebSocket(url)
      .on('upgrade', (response) => (this.#connection = response.socket))
      .on('close', (code) => this.emit('error', new Error(`The server closed a socket with code ${code}`)))
      .on('message', (data: Buffer) => {
        this.heardAt = performance.now();
        this.read(data);
      });
  }

  abstract act(intent: AnyIntent): void;

  /** Handles one message, and calls `reach` if the message changes the match's state. */
  protected abstract read(data: Buffer): void;

  get state(): AnyState {
    if (!this.#state) throw new Error('The match has not started');
    return this.#state;
  }

  /** Includes WebSocket frame headers and heartbeats. */
  get bytesRead(): number {
    return this.#connection?.bytesRead ?? 0;
  }

  async started(): Promise<this> {
    if (!this.#state) await once(this, 'position');
    return this;
  }

  close(): void {
    this.socket.removeAllListeners('close').removeAllListeners('message').terminate();
  }

  protected reach(seq: number, state: AnyState): void {
    this.seq = seq;
    this.#state = state;
    this.emit('position');
  }
}
