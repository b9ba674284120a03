import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';

const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

export function isLoopback(address: string): boolean {
  return address === 'localhost' || address === '::1' || /^(::ffff:)?127(\.\d+){3}$/.test(address);
}

/**
 * Whether a request was made on this machine, and not relayed by a local proxy. The signs of a proxy are a forwarding
 * header, a Host that is not this machine, `Connection: upgrade`, and HTTP/1.0 (nginx's default).
 */
export function isFromThisMachine({ socket, headers, httpVersion }: IncomingMessage): boolean {
  const isOwn = (address = ''): boolean =>
    isLoopback(address) || [address, `::ffff:${address}`].includes(socket.localAddress ?? '?');
  const host = headers.host?.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  const isRelayed =
    httpVersion === '1.0' ||
    /upgrade/i.test(headers.connection ?? '') ||
    Object.keys(headers).some((name) => PROXY_HEADER.test(name));
  return isOwn(socket.remoteAddress) && isOwn(host) && !isRelayed;
}

/** The URL at which the local network can reach a server bound to `host`, or null if it cannot. */
export function lanUrl(
  host: string | undefined,
  port: number,
  interfaces = networkInterfaces(),
): string | null {
  if (host !== undefined && isLoopback(host)) return null;
  if (host !== undefined && host !== '0.0.0.0' && host !== '::')
    return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  const [best] = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    );
  return best ? `http://${best.address}:${port}` : null;
}
