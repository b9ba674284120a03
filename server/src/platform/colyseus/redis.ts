import { RedisDriver, RedisPresence } from 'colyseus';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { causeOf, OperatorError } from '../operator-error';
import { redisConnectionsOf } from './internals/redis-connections';

/** Fails at startup if Redis is unreachable. Colyseus would wait for it silently. */
export async function checkRedis(url: string): Promise<void> {
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: () => null });
  let failure: unknown;
  redis.on('error', (error) => (failure ??= error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    throw new OperatorError(`Cannot reach Redis at REDIS_URL: ${causeOf(failure ?? error)}.`);
  } finally {
    redis.disconnect();
  }
}

/** Connects to Redis with unlimited retries, because Colyseus caches a failed request and would never recover. */
export function connectCluster(url: string, log: Logger): { presence: RedisPresence; driver: RedisDriver } {
  const options = {
    ...new Redis(url, { lazyConnect: true }).options,
    lazyConnect: false,
    maxRetriesPerRequest: null,
  };
  const [presence, driver] = [new RedisPresence(options), new RedisDriver(options)];
  for (const connection of redisConnectionsOf(presence, driver))
    connection.on('error', (error) => log.error({ err: error }, 'Redis does not answer'));
  return { presence, driver };
}
