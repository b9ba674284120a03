import { DAY_MS, HOUR_MS } from '@tabletop-tanks/shared/basics/time';
import { chunk } from 'es-toolkit';
import { listedRooms } from './room/directory';
import { localRooms } from './room/match-room';
import type { MatchServices } from './services';
import type { Deleted } from './store/expiry';

/** Kept small, because a match can have thousands of entries, and moves in the same commit wait for the batch. */
const DELETIONS_PER_BATCH = 10;
const MARKS_PER_BATCH = 250;
/** The rest of a backlog waits for the next sweep, so that it never holds up a clock or a shutdown. */
const BATCHES_PER_SWEEP = 50;

async function inBatches(size: number, runBatch: () => Promise<number>): Promise<void> {
  for (let count = 0; count < BATCHES_PER_SWEEP; count++) if ((await runBatch()) < size) return;
}

/** Deletes the matches that nobody has used for too long, counted in service time. */
export class Expirer {
  private readonly keepMs: number;
  /** How often loaded matches get a new `used_at`. Loading sets it too, so it is never further behind than this. */
  private readonly markEveryMs: number;
  private markedAt = -Infinity;

  constructor(private readonly services: MatchServices) {
    const { KEEP_DAYS } = services.settings;
    this.keepMs = KEEP_DAYS > 0 ? KEEP_DAYS * DAY_MS : Infinity;
    this.markEveryMs = Math.min(HOUR_MS, this.keepMs / 10);
  }

  async sweep(): Promise<void> {
    const { settings, store, time } = this.services;
    const { expiry } = store;
    const now = time.now();
    if (now - this.markedAt >= this.markEveryMs) await this.markInUse(now);
    await inBatches(MARKS_PER_BATCH, () => expiry.startAging(now, MARKS_PER_BATCH));

    const createdBefore = Math.floor(now - settings.UNOPENED_HOURS * HOUR_MS);
    await this.delete('UNOPENED_HOURS', () => expiry.deleteUnopened(createdBefore, DELETIONS_PER_BATCH));
    if (this.keepMs === Infinity) return;
    // `used_at` can be behind by up to `markEveryMs`.
    const usedBefore = Math.floor(now - this.keepMs - this.markEveryMs);
    await this.delete('KEEP_DAYS', () => expiry.deleteIdle(usedBefore, DELETIONS_PER_BATCH));
  }

  /** Marks every node's rooms, so that a node that is late cannot have its matches deleted by this one. */
  private async markInUse(now: number): Promise<void> {
    const listed = (await listedRooms()).map(({ roomId }) => roomId);
    const codes = [...new Set([...localRooms.keys(), ...listed])];
    for (const batch of chunk(codes, MARKS_PER_BATCH)) await this.services.store.expiry.markUsed(batch, now);
    this.markedAt = now;
  }

  private delete(setting: string, deleteBatch: () => Promise<Deleted[]>): Promise<void> {
    return inBatches(DELETIONS_PER_BATCH, async () => {
      const deleted = await deleteBatch();
      for (const match of deleted)
        this.services.log.info({ ...match, setting }, 'An expired match was deleted');
      return deleted.length;
    });
  }
}
