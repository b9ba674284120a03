import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** A port that nothing listens on just now. Rejects if nothing can listen on this host. */
export async function freePort(host: string | undefined): Promise<number> {
  const trial = createServer().listen(0, host);
  await once(trial, 'listening');
  const { port } = trial.address() as AddressInfo;
  await once(trial.close(), 'close');
  return port;
}
