import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** Finds a port that is free right now. Rejects if it is impossible to listen on this host. */
export async function freePort(host: string | undefined): Promise<number> {
  const trial = createServer().listen(0, host);
  await once(trial, 'listening');
  const { port } = trial.address() as AddressInfo;
  await once(trial.close(), 'close');
  return port;
}
