import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';

/**
 * A socket that follows one match. Each contender's subclass speaks its wire format directly, so that no client
 * library's cost is counted as the server's. Subclasses give `read(data)` and `act(intent)`.
 */
export class Client extends EventEmitter {
  seq = 0;
  state = null;
  /** When the last message came, before it was decoded. */
  heardAt = 0;
  #connection;

  constructor(url) {
    super();
    this.socket = new WebSocket(url)
      .on('upgrade', (response) => (this.#connection = response.socket))
      .on('close', (code) => this.emit('error', new Error(`The server closed a socket with code ${code}`)))
      .on('message', (data) => {
        this.heardAt = performance.now();
        this.read(data);
      });
  }

  /** With frame headers and heartbeats. */
  get bytesRead() {
    return this.#connection.bytesRead;
  }

  /** Waits for the match to have started. */
  async started() {
    if (!this.state) await once(this, 'position');
    return this;
  }

  reach(seq, state) {
    Object.assign(this, { seq, state });
    this.emit('position');
  }

  close() {
    this.socket.removeAllListeners('close').removeAllListeners('message').terminate();
  }
}
