import { freePort } from './free-port';
import type { Settings } from '../platform/settings';

/** A cluster node that is identified by its port must know it before listening, so resolve `PORT=0` now. */
export async function withNodePort(settings: Settings): Promise<Settings> {
  if (settings.PORT !== 0 || !settings.REDIS_URL || settings.NODE_ADDRESS) return settings;
  // If this fails, the server hits the same error when it listens, and explains it then.
  return { ...settings, PORT: await freePort(settings.HOST).catch(() => 0) };
}
