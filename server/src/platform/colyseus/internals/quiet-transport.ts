// Colyseus pings every socket every three seconds, however busy it is. This pings only silent ones, through the
// transport's protected `ws` server.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocketTransport, type TransportOptions } from '@colyseus/ws-transport';

const LOOK_EVERY_MS = 2000;
/** A browser on a quiet line speaks up by itself before this. */
const SILENT_LOOKS_TO_PING = 2;
const SILENT_LOOKS_TO_DROP = 4;

interface Line {
  readonly webSocket: { ping(): void; terminate(): void };
  readonly connection: Socket;
  bytesRead: number;
  silentLooks: number;
}

function look(line: Line): void {
  const { bytesRead } = line.connection;
  line.silentLooks = bytesRead === line.bytesRead ? line.silentLooks + 1 : 0;
  line.bytesRead = bytesRead;
  if (line.silentLooks === SILENT_LOOKS_TO_PING) line.webSocket.ping();
  if (line.silentLooks >= SILENT_LOOKS_TO_DROP) line.webSocket.terminate();
}

/** Drops a socket that has sent nothing, not even the answer to a ping, for 8 to 10 seconds. */
export class QuietTransport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    // Compression must stay off for `sendSharedFrame`.
    super({ ...options, pingInterval: 0, perMessageDeflate: false });
    const lines = new Set<Line>();
    this.wss.on('connection', (webSocket, { socket: connection }: IncomingMessage) => {
      const line = { webSocket, connection, bytesRead: 0, silentLooks: 0 };
      lines.add(line);
      webSocket.on('close', () => lines.delete(line));
    });
    // Each look waits for the sockets to be read, so that a stall of ours is not taken for their silence.
    setInterval(() => setImmediate(() => lines.forEach(look)), LOOK_EVERY_MS).unref();
  }
}
