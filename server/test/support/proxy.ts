import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy to a test server that can add lag, stall or drop its connections. */
export class FaultyLine {
  lagMs = 0;
  /** How long the server's end of a socket outlives the client's. */
  lingerMs = 0;
  /** How many WebSockets have closed late because of `lingerMs`. */
  lingered = 0;
  isCut = false;
  held = null;
  sockets = new Set();
  listener = createServer((client) => this.connect(client));

  static async to(server) {
    const line = new FaultyLine(server);
    await once(line.listener.listen(0, '127.0.0.1'), 'listening');
    return line;
  }

  constructor(public server) {}

  get url() {
    return `http://127.0.0.1:${this.listener.address().port}`;
  }

  connect(client) {
    if (this.isCut) return client.destroy();
    const upstream = connect(this.server.port, '127.0.0.1');
    client.once(
      'data',
      (head) => /^upgrade: websocket/im.test(String(head)) && upstream.on('close', () => this.lingered++),
    );
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      this.sockets.add(from);
      from.on('error', () => undefined);
      from.on('data', (chunk) => {
        const isGoodbye = from === client && chunk[0] === 0x88;
        if (!(isGoodbye && this.lingerMs)) this.pass(() => to.write(chunk));
      });
      from.on('close', () => {
        this.sockets.delete(from);
        setTimeout(() => this.pass(() => to.end()), from === client ? this.lingerMs : 0);
      });
    }
  }

  pass(deliver) {
    if (this.held) this.held.push(deliver);
    else if (this.lagMs) setTimeout(deliver, this.lagMs);
    else deliver();
  }

  silence() {
    this.held = [];
  }

  cut() {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
  }

  mend() {
    const held = this.held ?? [];
    Object.assign(this, { isCut: false, held: null });
    for (const deliver of held) deliver();
  }

  close() {
    this.cut();
    this.listener.close();
  }
}
