import { networkInterfaces } from 'node:os';

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

export function isLoopback(address: string): boolean {
  return address === 'localhost' || address === '::1' || /^(::ffff:)?127\./.test(address);
}

/** The address at which others on the local network reach a server bound to `host`, if they can. */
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
