import type { Result } from '@tabletop-tanks/shared/basics/result';
import type { SetUp, SetUpRequest } from '@tabletop-tanks/shared/match/life/create';
import type { BotQuestion, BotRunner } from '@tabletop-tanks/shared/match/ports';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { clamp } from 'es-toolkit';
import type { Logger } from 'pino';
import workerpool, { type Pool } from 'workerpool';
import { bundledFile } from '../../platform/bundled-file';
import type { Metrics } from '../../platform/metrics';
import type { Settings } from '../../platform/settings';

const HEAP_MB = 256;
/** When more `hard` moves than this are queued per worker, each gets less of its search budget. */
const FULL_EFFORT_QUEUE = 4;
const LEAST_EFFORT = 0.02;
/** However low `BOT_SECONDS` is, light work gets this long. */
const LIGHT_SECONDS = 3;
const WARN_EVERY_MS = 60_000;

type Job = () => Promise<void>;

/** Worker threads for bots and for checking large maps. They start on first use, and are replaced if they die. */
export class BotPool implements BotRunner {
  private readonly pool: Pool;
  /** Light jobs go first. The queues need no limit: a match has one job at a time, and creation is rate-limited. */
  private readonly queues: Record<'light' | 'hard', Job[]> = { light: [], hard: [] };
  private running = 0;
  private warnedAt = -Infinity;

  constructor(
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly log: Logger,
  ) {
    this.pool = workerpool.pool(bundledFile('bot-worker.js'), {
      workerType: 'thread',
      maxWorkers: settings.BOT_WORKERS,
      workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } },
    });
  }

  get waiting(): number {
    return this.queues.light.length + this.queues.hard.length;
  }

  choose(question: BotQuestion): Promise<unknown> {
    if (question.strength !== 'hard') return this.enqueue('light', () => this.run('choose', [question, 1]));
    const askedAt = performance.now();
    return this.enqueue('hard', () => this.thinkHard(question, (performance.now() - askedAt) / 1000));
  }

  async checkSetUp(request: SetUpRequest): Promise<Result<SetUp, Refusal>> {
    return (await this.enqueue('light', () => this.run('checkSetUp', [request]))) as Result<SetUp, Refusal>;
  }

  private thinkHard(question: BotQuestion, waitedSeconds: number): Promise<unknown> {
    const { BOT_SECONDS, BOT_WORKERS } = this.settings;
    if (waitedSeconds >= BOT_SECONDS) return this.useNormalBot(question);
    const effort = clamp((FULL_EFFORT_QUEUE * BOT_WORKERS) / this.queues.hard.length, LEAST_EFFORT, 1);
    this.metrics.hardMoves.inc({ thinking: effort < 1 ? 'reduced' : 'full' });
    return this.run('choose', [question, effort], BOT_SECONDS);
  }

  private useNormalBot(question: BotQuestion): Promise<unknown> {
    this.metrics.hardMoves.inc({ thinking: 'replaced' });
    if (performance.now() - this.warnedAt >= WARN_EVERY_MS) {
      this.warnedAt = performance.now();
      this.log.warn(
        { waiting: this.waiting },
        'Hard bots waited too long, and normal ones play for them. Raise BOT_WORKERS.',
      );
    }
    return this.run('choose', [{ ...question, strength: 'normal' }, 1]);
  }

  /** A timeout terminates the worker. */
  private async run(
    method: string,
    values: unknown[],
    seconds = Math.max(LIGHT_SECONDS, this.settings.BOT_SECONDS),
  ): Promise<unknown> {
    try {
      return (await this.pool.exec(method, values).timeout(seconds * 1000)) as unknown;
    } catch (error) {
      throw error instanceof workerpool.Promise.TimeoutError ? new Error('The bot ran out of time') : error;
    }
  }

  private enqueue(weight: 'light' | 'hard', work: () => Promise<unknown>): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.queues[weight].push(() => work().then(resolve, reject));
      if (this.running < this.settings.BOT_WORKERS) void this.drainQueues();
    });
  }

  private async drainQueues(): Promise<void> {
    const next = (): Job | undefined => this.queues.light.shift() ?? this.queues.hard.shift();
    this.running++;
    for (let job = next(); job; job = next()) await job();
    this.running--;
  }
}
