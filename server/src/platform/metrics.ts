import { setTimeout as delay } from 'node:timers/promises';
import type { Meter } from '@tabletop-tanks/shared/match/ports';
import { once } from 'es-toolkit';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** The first report waits this long, because event-loop lag is only sampled every 10 ms. */
const FIRST_SAMPLES_MS = 50;

export interface Metrics extends Meter {
  /** In Prometheus's text format. */
  report(): Promise<string>;
  readonly matches: Gauge;
  readonly sockets: Gauge;
  readonly hardMoves: Counter<'thinking'>;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  // Start at the first scrape, because sampling event-loop lag wakes the process 100 times a second.
  const startNodeMetrics = once(() => {
    collectDefaultMetrics({ register: registry });
    return delay(FIRST_SAMPLES_MS);
  });
  const moveSeconds = new Histogram({
    name: 'tanks_move_seconds',
    help: 'Time to store and send a judged move',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers,
  });
  const refusals = new Counter({
    name: 'tanks_refusals_total',
    help: 'Refused messages and requests',
    labelNames: ['code'],
    registers,
  });
  return {
    report: () => startNodeMetrics().then(() => registry.metrics()),
    matches: new Gauge({ name: 'tanks_matches', help: 'Matches loaded on this node', registers }),
    sockets: new Gauge({ name: 'tanks_sockets', help: 'Sockets in those matches', registers }),
    hardMoves: new Counter({
      name: 'tanks_hard_moves_total',
      help: 'Moves of hard bots, by how much they could think',
      labelNames: ['thinking'],
      registers,
    }),
    startMove() {
      const startedAt = performance.now();
      return () => moveSeconds.observe((performance.now() - startedAt) / 1000);
    },
    countRefusal: (code) => refusals.inc({ code }),
  };
}
