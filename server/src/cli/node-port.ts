import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Settings } from '../platform/settings';

/** A cluster node that is identified by its port must know it before listening, so resolve `PORT=0` now. */
export async function withNodePort(settings: Settings): Promise<Settings> {
  if (settings.PORT !== 0 || !settings.REDIS_URL || settings.NODE_ADDRESS) return settings;
  // If this fails, the server hits the same error when it listens, and explains it then.
  return { ...settings, PORT: await freePort(settings.HOST).catch(() => 0) };
}

/** Finds a port that is free right now. Rejects if it is impossible to listen on this host. */
export async function freePort(host: string | undefined): Promise<number> {
  const trial = createServer().listen(0, host);
  await once(trial, 'listening');
  const { port } = trial.address() as AddressInfo;
  await once(trial.close(), 'close');
  return port;
}
