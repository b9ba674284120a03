import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy to PostgreSQL that can stall individual connections while new ones still work. */
export class DatabaseLine {
  connections = new Set();
  stallsAt = null;
  listener = createServer((client) => this.connect(client));

  constructor(public postgres) {}

  async start() {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
  }

  /** Creates a database, and returns its URL through this proxy. */
  async newDatabase() {
    const url = await this.postgres.newDatabase();
    return url.replace(`:${this.postgres.port}/`, `:${this.listener.address().port}/`);
  }

  connect(client) {
    const upstream = connect(this.postgres.port, '127.0.0.1');
    const connection = { sockets: [client, upstream], held: null };
    this.connections.add(connection);
    const pass = (deliver) => (connection.held ? connection.held.push(deliver) : deliver());
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      from.setNoDelay().on('error', () => undefined);
      from.on('close', () => pass(() => to.end()));
      from.on('data', (chunk) => {
        if (from === client && this.stallsAt && chunk.includes(`${this.stallsAt}\0`)) {
          this.stallsAt = null;
          connection.held = [];
        }
        pass(() => to.write(chunk));
      });
    }
  }

  /** Stalls the next connection that sends this statement. Neither end then receives anything, not even a close. */
  stallAt(statement) {
    this.stallsAt = statement;
  }

  stallAll() {
    for (const connection of this.connections) connection.held ??= [];
  }

  /** Ends the stalls, and delivers the data that was held back. */
  mend() {
    for (const connection of this.connections) {
      const held = connection.held ?? [];
      connection.held = null;
      for (const deliver of held) deliver();
    }
  }

  stop() {
    for (const { sockets } of this.connections) for (const socket of sockets) socket.destroy();
    this.listener.close();
  }
}
