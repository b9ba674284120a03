import { Redis } from 'ioredis';
import { causeOf, OperatorError } from '../operator-error';

/** Colyseus would wait for an absent Redis in silence. */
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
