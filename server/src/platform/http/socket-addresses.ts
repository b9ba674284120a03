// Works out the WebSocket address of a node. If NODE_ADDRESS is only a path or a port, the request supplies the host.
import type { SeatReservation } from '@tabletop-tanks/shared/protocol/route';
import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { nodeAddresses } from '../colyseus/node-addresses';
import type { SocketSource } from '../colyseus/socket-check';
import type { Settings } from '../settings';
import { originOf } from './origin';

/** Takes the host from Origin (already checked), because a proxy may have stripped the port from the Host header. */
function socketAddress(address: string, request: Request, { BASE_PATH }: Settings): string {
  const { host, hostname } = originOf(request) ?? request;
  if (address.startsWith('/')) return host + BASE_PATH + address;
  return address.startsWith(':') ? hostname + address : address;
}

/** The IP address and origin of a join request. They are saved with the seat reservation, to check the socket later. */
export function socketSourceOf({ ip = '', headers }: Request): SocketSource {
  return { address: ipKeyGenerator(ip), origin: headers.origin ?? null };
}

/** Reduces a seat reservation to the fields that a client needs, with a socket address that the client can reach. */
export function publicReservation(
  { sessionId, room: { roomId, name, processId, publicAddress } }: SeatReservation,
  request: Request,
  settings: Settings,
): SeatReservation {
  const address = publicAddress && socketAddress(publicAddress, request, settings);
  return { sessionId, room: { roomId, name, processId, publicAddress: address } };
}

/** A Content Security Policy cannot name some hosts, such as IPv6 addresses, so those become a wildcard. */
const cspHost = (hostname: string): string => (/^[a-z\d-]+(\.[a-z\d-]+)*$/i.test(hostname) ? hostname : '*');

/** The Content Security Policy's `connect-src` entries that let a page open a socket to every node. */
export function socketSources(request: Request, { PUBLIC_URL }: Settings): string[] {
  return [...nodeAddresses].flatMap((address) => {
    if (address.startsWith('/')) return [];
    const [, named, port = ''] = /^([^/]*?)(:\d+)?(?:\/|$)/.exec(address) ?? [];
    const hostnames = named ? [named] : [request.hostname, PUBLIC_URL && new URL(PUBLIC_URL).hostname];
    return hostnames.flatMap((hostname) =>
      hostname ? ['ws', 'wss'].map((scheme) => `${scheme}://${cspHost(hostname)}${port}`) : [],
    );
  });
}
