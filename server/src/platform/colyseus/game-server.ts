import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { format } from 'node:util';
import { matchMaker, type Room } from '@colyseus/core';
import type { Platform } from '../services';
import { CLOSE_AND_REJOIN } from './guarded-room';
import { createServerWithoutRoutes } from './internals/http-routes';
import { QuietTransport } from './internals/quiet-transport';
import { shareNodeAddress } from './node-addresses';
import { connectCluster } from './redis';
import { mayOpenSocket } from './socket-check';

export type RoomClasses = Readonly<Record<string, new () => Room>>;

export interface GameServer {
  listen(): Promise<void>;
  /** Waits for every room to finish its writes, and tells clients to reconnect. */
  close(): Promise<void>;
}

/** Attaches Colyseus to the HTTP server for WebSocket upgrades only. Express handles all other requests. */
export function createGameServer(http: HttpServer, services: Platform, rooms: RoomClasses): GameServer {
  const { settings, log } = services;
  const { REDIS_URL, NODE_ADDRESS } = settings;
  const publicAddress = NODE_ADDRESS ?? `:${settings.PORT}`;
  const verifyClient = ({ req }: { req: IncomingMessage }): boolean => mayOpenSocket(services, req);
  // Colyseus logs clients' mistakes as errors, so lower its logs to debug. Our own errors are logged elsewhere.
  const note = (...parts: unknown[]): void => log.debug(format(...parts));

  const server = createServerWithoutRoutes(http, {
    transport: new QuietTransport({
      server: http,
      maxPayload: settings.MAX_MESSAGE_KB * 1024,
      verifyClient,
    }),
    logger: { debug: note, trace: note, info: note, warn: note, error: note },
    ...(REDIS_URL && {
      ...connectCluster(REDIS_URL, log),
      publicAddress,
    }),
    greet: false,
    gracefullyShutdown: false,
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
  });
  // Turn off Node's listener limit, because every member's inbox subscribes to their club's topic.
  matchMaker.presence.setMaxListeners(0);
  for (const [name, room] of Object.entries(rooms)) server.define(name, room);

  return {
    async listen() {
      if (REDIS_URL) await shareNodeAddress(publicAddress);
      await server.listen(settings.PORT, settings.HOST);
    },
    async close() {
      await Promise.allSettled(matchMaker.disconnectAll(CLOSE_AND_REJOIN));
    },
  };
}
