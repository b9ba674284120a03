import { join } from 'node:path';
import type { Logger } from 'pino';
import workerpool from 'workerpool';
import { repeat } from '../repeat';
import type { SqliteFile } from './sqlite-file';

const LOOK_EVERY_MS = 250;
/** About as often as SQLite would checkpoint by itself, so a power cut can lose no more than it would then. */
const COMMITS_PER_CHECKPOINT = 200;
/** Should the worker fail, the main thread checkpoints at this size, about 200 MB. */
const BACKSTOP_PAGES = 50_000;
const LOG_FILE_BYTES = 64 * 1024 * 1024;

/** A checkpoint takes some 20 ms, so it runs beside the moves and not among them. Returns a function that stops that. */
export function startCheckpoints(file: SqliteFile, log: Logger): () => Promise<void> {
  const pool = workerpool.pool(join(import.meta.dirname, 'checkpoint-worker.js'), {
    workerType: 'thread',
    maxWorkers: 1,
  });
  file.configure(
    `PRAGMA wal_autocheckpoint = ${BACKSTOP_PAGES}; PRAGMA journal_size_limit = ${LOG_FILE_BYTES}`,
  );
  let copiedAt = 0;
  return repeat(LOOK_EVERY_MS, async () => {
    if (file.commits - copiedAt < COMMITS_PER_CHECKPOINT) return;
    copiedAt = file.commits;
    try {
      const isLong: unknown = await pool.exec('checkpoint', [file.path]);
      // The log starts again only once all of it is copied, which steady writes allow only to the writer itself.
      if (isLong) file.copyLog();
    } catch (error) {
      log.error({ err: error }, 'A checkpoint failed');
    }
  });
}
