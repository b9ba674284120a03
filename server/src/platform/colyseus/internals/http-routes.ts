// A new Colyseus server puts itself in front of the HTTP server's listeners. It then answers any address that
// contains /matchmake, with no body limit and to any origin, and lets clients create rooms. No option turns that off.
import type { RequestListener, Server as HttpServer } from 'node:http';
import { Server, type ServerOptions } from '@colyseus/core';

/** A Colyseus server that answers no plain requests on `http`, which its transport must be using. */
export function createServerWithoutRoutes(http: HttpServer, options: ServerOptions): Server {
  const listeners = http.listeners('request') as RequestListener[];
  const server = new Server(options);
  http.removeAllListeners('request');
  for (const listener of listeners) http.on('request', listener);
  return server;
}
