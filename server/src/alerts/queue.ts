import { setTimeout as delay } from 'node:timers/promises';
import type { AlertRow } from '../platform/db/schema';
import { deliver } from './deliver';
import type { Delivery, Failure, Pace } from './post';
import type { AlertServices } from './services';
import type { Settlement } from './store';

/** How many alerts are claimed in one database write. */
const BATCH_SIZE = 100;
/** The retry delay doubles up to an hour, so a throttled alert is retried for about a day. */
const MAX_TRIES = { failed: 6, throttled: 32, gone: 1, refused: 1 };
const LONGEST_BACK_OFF_MS = 3_600_000;
const LONGEST_RETRY_AFTER_MS = 86_400_000;
/** Time added to a claim for two database writes: the claim itself, and recording the result. */
const WRITES_MS = 1000;

/** Sends the due alerts of one push service or webhook at its own pace, so that a slow one delays no other. */
export class ServiceQueue {
  private due: AlertRow[] = [];
  private working: Promise<void> | undefined;
  private readonly open = new Set<Promise<void>>();
  /** No request may start before this `performance.now()` time. */
  private resumeAt = 0;
  private throttlesInARow = 0;
  private readonly stopping = new AbortController();
  private readonly timeoutMs: number;

  constructor(
    private readonly services: AlertServices,
    private readonly pace: Pace,
    private readonly settle: (settlement: Settlement) => void,
    private readonly report: (error: unknown) => void,
  ) {
    this.timeoutMs = services.settings.ALERT_SECONDS * 1000;
  }

  /** Replaces the list of alerts to send. Each batch is claimed in the database only when it can be sent. */
  offer(due: readonly AlertRow[]): void {
    this.due = [...due];
    this.working ??= this.work()
      .catch(this.report)
      .finally(() => (this.working = undefined));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.working;
    await Promise.all(this.open);
  }

  private async work(): Promise<void> {
    while (this.due.length > 0 && (await this.waitForCapacity(this.startWindow()))) await this.sendBatch();
  }

  /** The latest time at which a request may start, for a batch that is claimed now. */
  private startWindow(): number {
    return performance.now() + this.timeoutMs;
  }

  /** Claims and sends a batch. If this node dies, the claim expires and the alerts become due again. */
  private async sendBatch(): Promise<void> {
    const { alerts, time } = this.services;
    const claimUntil = time.now() + Math.ceil(3 * this.timeoutMs + WRITES_MS);
    const batch = await alerts.claim(this.due.splice(0, BATCH_SIZE), claimUntil);
    const startBy = this.startWindow();
    for (const alert of batch) {
      if (await this.waitForCapacity(startBy)) {
        const sending: Promise<void> = this.send(alert)
          .catch(this.report)
          .finally(() => this.open.delete(sending));
        this.open.add(sending);
        await time.pause();
      } else this.settle({ alert, retry: { afterMs: 0, tries: alert.tries - 1 } });
    }
  }

  /** Waits until a request may start. Returns false if that would be after `latest`, or if the server is stopping. */
  private async waitForCapacity(latest: number): Promise<boolean> {
    const { signal } = this.stopping;
    while (!signal.aborted && Math.max(performance.now(), this.resumeAt) <= latest) {
      const pauseMs = this.resumeAt - performance.now();
      if (this.open.size >= this.pace.atOnce) await Promise.race(this.open);
      else if (pauseMs > 0) await delay(pauseMs, null, { signal }).catch(() => null);
      else return true;
    }
    return false;
  }

  private async send(alert: AlertRow): Promise<void> {
    // If sending throws, no result is recorded and the alert becomes due again. This limit ends that loop.
    const delivery: Delivery =
      alert.tries > MAX_TRIES.throttled ? { outcome: 'skipped' } : await deliver(this.services, alert);
    if (delivery.outcome !== 'skipped') this.slowDown(delivery);
    const isDone = delivery.outcome === 'sent' || delivery.outcome === 'skipped';
    this.settle({ alert, retry: isDone ? null : this.handleFailure(alert, delivery) });
  }

  private slowDown(delivery: Delivery): void {
    const isThrottled = delivery.outcome === 'throttled';
    this.throttlesInARow = isThrottled ? this.throttlesInARow + 1 : 0;
    const pauseMs = isThrottled
      ? Math.min(this.pace.longestPauseMs, this.waitAfter(delivery, this.throttlesInARow))
      : this.pace.gapMs;
    this.resumeAt = Math.max(this.resumeAt, performance.now() + pauseMs);
  }

  private handleFailure({ device, tries }: AlertRow, failure: Failure): Settlement['retry'] {
    const { outcome, host, status, reason } = failure;
    const retry = tries < MAX_TRIES[outcome] ? { afterMs: this.waitAfter(failure, tries), tries } : null;
    const to = device === '' ? 'webhook' : 'push';
    this.services.log.warn(
      { to, host, outcome, status, reason, tries, retryInMs: retry?.afterMs ?? null },
      'An alert was not taken',
    );
    return retry;
  }

  private waitAfter({ retryAfterMs }: Failure, tries: number): number {
    const backOffMs = Math.min(LONGEST_BACK_OFF_MS, this.timeoutMs * 2 ** (tries - 1));
    return Math.ceil(Math.min(LONGEST_RETRY_AFTER_MS, retryAfterMs ?? backOffMs));
  }
}
