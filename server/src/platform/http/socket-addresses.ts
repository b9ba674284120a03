// Where a client finds a node's sockets. A node's address may be only a path or a port, on whatever host name the
// client came by.
import type { SeatReservation } from '@tabletop-tanks/shared';
import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import type { SocketSource } from '../colyseus/socket-check';
import { originOf } from './origin';
import { nodeAddresses } from '../colyseus/node-addresses';
import type { Settings } from '../settings';

/** For a request whose Origin has been checked. That has the port, which a proxy may have cut from Host. */
function socketAddress(address: string, request: Request, { BASE_PATH }: Settings): string {
  const { host, hostname } = originOf(request) ?? request;
  if (address.startsWith('/')) return host + BASE_PATH + address;
  return address.startsWith(':') ? hostname + address : address;
}

/** Where a request for a socket came from. The room checks the socket against it. */
export function socketSourceOf({ ip = '', headers }: Request): SocketSource {
  return { address: ipKeyGenerator(ip), origin: headers.origin ?? null };
}

/** Only what a client needs of a reservation, with an address that it can reach. */
export function publicReservation(
  { sessionId, room: { roomId, name, processId, publicAddress } }: SeatReservation,
  request: Request,
  settings: Settings,
): SeatReservation {
  const address = publicAddress && socketAddress(publicAddress, request, settings);
  return { sessionId, room: { roomId, name, processId, publicAddress: address } };
}

/** A policy cannot spell every host, such as an IPv6 address. Such a one is held only to its port. */
const inPolicy = (hostname: string): string => (/^[a-z\d-]+(\.[a-z\d-]+)*$/i.test(hostname) ? hostname : '*');

/** The sources that a page's security policy needs, besides its own site, to reach every node. */
export function socketSources(request: Request, { PUBLIC_URL }: Settings): string[] {
  return [...nodeAddresses].flatMap((address) => {
    if (address.startsWith('/')) return [];
    const [, named, port = ''] = /^([^/]*?)(:\d+)?(?:\/|$)/.exec(address) ?? [];
    const hostnames = named ? [named] : [request.hostname, PUBLIC_URL && new URL(PUBLIC_URL).hostname];
    return hostnames.flatMap((hostname) =>
      hostname ? ['ws', 'wss'].map((scheme) => `${scheme}://${inPolicy(hostname)}${port}`) : [],
    );
  });
}
