import type { Request } from 'express';
import { ipKeyGenerator, MemoryStore, type Options } from 'express-rate-limit';

/** A code is all that hides a private match or a club, so an address that keeps guessing wrong gets no answers for a while. */
export class Misses {
  private readonly store = new MemoryStore();

  constructor(private readonly perMinute: number) {
    this.store.init({ windowMs: 60_000 } as Options);
  }

  async isGuessing({ ip = '' }: Request): Promise<boolean> {
    const tally = await this.store.get(ipKeyGenerator(ip));
    return tally !== undefined && tally.totalHits >= this.perMinute && Date.now() < Number(tally.resetTime);
  }

  async count({ ip = '' }: Request): Promise<void> {
    await this.store.increment(ipKeyGenerator(ip));
  }
}
