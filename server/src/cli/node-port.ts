import { freePort } from './free-port';
import type { Settings } from '../platform/settings';

/** A node that is known by its port must name it before it listens, so for `PORT=0` it picks a free one first. */
export async function withNodePort(settings: Settings): Promise<Settings> {
  if (settings.PORT !== 0 || !settings.REDIS_URL || settings.NODE_ADDRESS) return settings;
  // Where this fails, the server meets the same fault when it listens, and explains it.
  return { ...settings, PORT: await freePort(settings.HOST).catch(() => 0) };
}
