// Colyseus keeps its Redis connections private and does not listen for their errors, so ioredis prints each one.
import type { RedisDriver, RedisPresence } from 'colyseus';
import { Redis } from 'ioredis';

export function redisConnectionsOf(presence: RedisPresence, driver: RedisDriver): Redis[] {
  return [presence, driver]
    .flatMap((part): unknown[] => Object.values(part))
    .filter((member) => member instanceof Redis);
}
