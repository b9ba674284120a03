// Colyseus pings every socket every three seconds, however busy it is. This pings only silent ones, through the
// transport's protected `ws` server.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocketTransport, type TransportOptions } from '@colyseus/ws-transport';

const CHECK_EVERY_MS = 2000;
/** An idle page sends its own ping before this. */
const SILENT_CHECKS_TO_PING = 2;
const SILENT_CHECKS_TO_DROP = 4;

interface WatchedSocket {
  readonly webSocket: { ping(): void; terminate(): void };
  readonly connection: Socket;
  bytesRead: number;
  silentChecks: number;
}

function checkSilence(watched: WatchedSocket): void {
  const { bytesRead } = watched.connection;
  watched.silentChecks = bytesRead === watched.bytesRead ? watched.silentChecks + 1 : 0;
  watched.bytesRead = bytesRead;
  if (watched.silentChecks === SILENT_CHECKS_TO_PING) watched.webSocket.ping();
  if (watched.silentChecks >= SILENT_CHECKS_TO_DROP) watched.webSocket.terminate();
}

/** Drops a socket that has sent nothing, not even the answer to a ping, for 8 to 10 seconds. */
export class QuietTransport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    super({ ...options, pingInterval: 0 });
    const sockets = new Set<WatchedSocket>();
    this.wss.on('connection', (webSocket, { socket: connection }: IncomingMessage) => {
      const watched = { webSocket, connection, bytesRead: 0, silentChecks: 0 };
      sockets.add(watched);
      webSocket.on('close', () => sockets.delete(watched));
    });
    // `setImmediate` lets pending data be read first, so that our own stall is not mistaken for silence.
    setInterval(() => setImmediate(() => sockets.forEach(checkSilence)), CHECK_EVERY_MS).unref();
  }
}
