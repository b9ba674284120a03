// Preloaded into every benchmarked server, so that all are measured the same way.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

function collect(): void {
  if (!globalThis.gc) throw new Error('Node needs --expose-gc');
  globalThis.gc();
}

const holds = monitorEventLoopDelay({ resolution: 5 });

const readings = {
  /** The longest event-loop block since the last reading. Monitoring costs CPU, so it starts at the first reading. */
  longestHoldMs() {
    const longest = holds.max / 1e6;
    holds.reset();
    holds.enable();
    return longest;
  },
  cpuMicros() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  async heldBytes() {
    // Collect several times, because Buffers are freed one event-loop turn after they are collected.
    for (let pass = 0; pass < 3; pass++) await new Promise(setImmediate).then(() => collect());
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
  peakResidentBytes: () => process.resourceUsage().maxRSS * 1024,
};

export type Reading = keyof typeof readings;

export interface Answer {
  readonly reading: Reading;
  readonly value: number;
}

async function answer(reading: Reading): Promise<void> {
  process.send?.({ reading, value: await readings[reading]() } satisfies Answer);
}

if (isMainThread && process.send) {
  process.on('message', (reading: Reading) => void answer(reading));
  process.on('disconnect', () => process.exit(1));
}
