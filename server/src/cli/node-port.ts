import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Settings } from '../settings';

/** A node that is known by its port must name it before it listens, so for `PORT=0` it picks a free one first. */
export async function withNodePort(settings: Settings): Promise<Settings> {
  if (settings.PORT !== 0 || !settings.REDIS_URL || settings.NODE_ADDRESS) return settings;
  const trial = createServer().listen(0, settings.HOST);
  try {
    await once(trial, 'listening');
    return { ...settings, PORT: (trial.address() as AddressInfo).port };
  } catch {
    // The server meets the same fault when it listens, and explains it.
    return settings;
  } finally {
    await once(trial.close(), 'close');
  }
}
