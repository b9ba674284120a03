import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import type { PlayerServices } from './services';
import type { Growth, KeptSize } from './store/kept';

/** The approximate size in bytes of a database row, not counting its text. */
const OVERHEAD = { player: 1024, thing: 256 };
const RECOUNT_MS = 60_000;
/** While storage is full, the total is recounted after this many sweep intervals. */
const SWEEPS_WHILE_FULL = 5;

function bytesOf(size: KeptSize, players = Math.min(1, size.things)): number {
  return size.bytes + size.things * OVERHEAD.thing + players * OVERHEAD.player;
}

/** Limits the total stored by newcomers (players with no match or club). Tracks the last count plus later writes. */
export class NewcomerStorage {
  private counted = 0;
  private added = 0;
  private countedAt = -Infinity;
  private isFull = false;
  private counting: Promise<void> | undefined;

  constructor(private readonly services: PlayerServices) {}

  /** Recounts the total if it is stale. Call before a newcomer's write, outside that write's transaction. */
  async refresh(): Promise<void> {
    const lifetime = this.isFull
      ? SWEEPS_WHILE_FULL * this.services.settings.SWEEP_SECONDS * 1000
      : RECOUNT_MS;
    if (performance.now() - this.countedAt < lifetime) return;
    await (this.counting ??= this.count().finally(() => (this.counting = undefined)));
  }

  /** Counts a write against the limit, or refuses it. */
  reserve({ before, after, isNewcomer }: Growth): Refusal | null {
    const { settings, log } = this.services;
    const growth = bytesOf(after) - bytesOf(before);
    if (!isNewcomer || growth <= 0) return null;
    if (this.counted + this.added + growth <= settings.NEWCOMER_STORAGE_MB * 1024 * 1024) {
      this.added += growth;
      return null;
    }
    if (!this.isFull) log.warn('Players with no match or club have used up NEWCOMER_STORAGE_MB');
    this.isFull = true;
    return phrase('no-room-to-keep');
  }

  private async count(): Promise<void> {
    const { added } = this;
    const total = await this.services.newcomers.totalKept();
    this.counted = bytesOf(total, total.players);
    this.added -= added;
    this.countedAt = performance.now();
    this.isFull = false;
  }
}
