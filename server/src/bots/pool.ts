import { join } from 'node:path';
import type { BotQuestion, BotRunner } from '@tabletop-tanks/shared/match';
import workerpool, { type Pool } from 'workerpool';
import type { Settings } from '../settings';

const QUEUE_PER_WORKER = 50;
const HEAP_MB = 256;

/** The threads that `hard` bots think in. They start when first needed, and one that dies is replaced. */
export class BotPool implements BotRunner {
  private readonly pool: Pool;

  constructor(private readonly settings: Settings) {
    this.pool = workerpool.pool(join(import.meta.dirname, 'bot-worker.js'), {
      workerType: 'thread',
      maxWorkers: settings.BOT_WORKERS,
      maxQueueSize: settings.BOT_WORKERS * QUEUE_PER_WORKER,
      workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } },
    });
  }

  /** Fails if the queue is full, the worker fails, or waiting and thinking together take too long. */
  async choose(question: BotQuestion): Promise<unknown> {
    const task = this.pool.exec('choose', [question]);
    // The pool's own timeout leaves out the time in the queue. Cancelling ends a worker that is still at it.
    const timer = setTimeout(() => void task.cancel(), this.settings.BOT_SECONDS * 1000);
    try {
      return (await task) as unknown;
    } catch (error) {
      throw error instanceof workerpool.Promise.CancellationError
        ? new Error('The bot ran out of time')
        : error;
    } finally {
      clearTimeout(timer);
    }
  }
}
