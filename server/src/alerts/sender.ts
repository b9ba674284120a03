// Periodically reads the due alerts and passes them to one queue per push service. Any node may send any alert.
import { groupBy, memoize, throttle } from 'es-toolkit';
import { repeat } from '../platform/background';
import { pushPace } from './push';
import { pushServiceOf } from './push-hosts';
import { ServiceQueue } from './queue';
import type { AlertServices } from './services';
import type { DueAlert, Settlement } from './store';
import { webhookPace } from './webhook';

/** Results that arrive within this time of each other are recorded in one database write. */
const SETTLE_MS = 50;
const WEBHOOK = 'the webhook';
/** The queue for alerts whose device has since unsubscribed. It only deletes them. */
const NO_SERVICE = 'no service';

/** Starts sending alerts. Returns a function that stops sending and records the remaining results. */
export function startAlerts(services: AlertServices): () => Promise<void> {
  const { alerts, time, settings, log } = services;
  const report = (error: unknown): void => log.error({ err: error }, 'Sending alerts failed');

  const unsettled: Settlement[] = [];
  let writing = Promise.resolve();
  const write = (): void => {
    writing = writing.then(() => alerts.settle(unsettled.splice(0), time.now())).catch(report);
  };
  const writeSoon = throttle(write, SETTLE_MS, { edges: ['trailing'] });
  const settle = (settlement: Settlement): void => {
    unsettled.push(settlement);
    writeSoon();
  };

  const queues = new Map<string, ServiceQueue>();
  const queueOf = memoize(
    (service: string) =>
      new ServiceQueue(services, (service === WEBHOOK ? webhookPace : pushPace)(settings), settle, report),
    { cache: queues },
  );
  const serviceOf = ({ device, endpoint }: DueAlert): string =>
    device === '' ? WEBHOOK : (pushServiceOf(endpoint ?? '', settings.PUSH_HOSTS) ?? NO_SERVICE);
  const offerDue = async (): Promise<void> => {
    const byService = groupBy(await alerts.due(time.now()), serviceOf);
    for (const [service, due] of Object.entries(byService)) queueOf(service).offer(due);
  };

  const stop = repeat(settings.SWEEP_SECONDS * 1000, () => offerDue().catch(report));
  return async () => {
    await stop();
    await Promise.all([...queues.values()].map((queue) => queue.stop()));
    writeSoon.flush();
    await writing;
  };
}
